// Drawing a floor, sharing it, and finding it again.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type TestContext, test } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import {
  assertAsCommand,
  button,
  copiedLink,
  drop,
  press,
  saved,
  textOf,
  tileAt,
  WITH_CLIPBOARD,
} from "./maker.ts";
import { byow, scratch } from "./native.ts";
import { follow, loaded, PHONE, shows, visitor } from "./site.ts";

const visit = visitor();

function blank(t: TestContext, device: BrowserContextOptions = WITH_CLIPBOARD): Promise<Page> {
  return visit(t, "maker.html#tab=draw", device);
}

async function paint(page: Page, brush: string, ...cells: [number, number][]): Promise<void> {
  await button(page, brush).click();
  for (const [index, cell] of cells.entries()) {
    await page.mouse.move(...(await tileAt(page, ...cell)));
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
  await loaded(page);
}

test("a first visit shows a puzzle with its line, to draw on", async (t) => {
  const page = await visit(t, "maker.html");
  await shows(page, "#headline", /Winnable, par \d+ · \d+ decisions/);
  assert((await page.locator("#overlay circle.decision").count()) > 0);
  await page.getByRole("slider").fill("3");
  await shows(page, "#turn-number", "Turn 3");
  assert.equal(await page.locator("#moves .now").count(), 1);
});

test("each stroke is proven, its faults are marked, and it can be undone", async (t) => {
  const page = await blank(t);
  await shows(page, "#headline", "par 13");
  await paint(page, "Wall", [3, 1], [3, 7]);
  await shows(page, "#headline", "It cannot be won");
  assert.equal(await page.locator("#overlay .fault[x='4'][y='1']").count(), 1);
  await page.mouse.click(...(await tileAt(page, 3, 7)), { button: "right" });
  await shows(page, "#headline", "par 19");
  await paint(page, "Minotaur", [7, 1], [7, 7]);

  const json = await saved(page, "json");
  writeFileSync(join(scratch, json.name), json.bytes);
  assert.equal(JSON.parse(String(json.bytes)).rows[7], "#......M#");
  await shows(page, "#headline", "It cannot be won");
  assert.throws(() => byow("solve", "--map", json.name), { status: 1 });
  for (const format of ["png", "svg", "tmx"]) await assertAsCommand(page, format);

  await press(page, "Undo", "Undo");
  await shows(page, "#headline", "It cannot be won");
  await page.keyboard.press("Control+z");
  await shows(page, "#headline", "par 13");
  await page.keyboard.press("Control+Shift+z");
  await press(page, "Redo");
  await shows(page, "#headline", "par 19");
});

test("a floor is drawn by keyboard alone, faster than it is proven", async (t) => {
  const page = await blank(t);
  await page.locator("#board").focus();
  const keys = "ArrowRight Space Shift+ArrowDown ArrowRight b ArrowRight & ArrowDown ! Delete !";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  await shows(page, "#cell", "Column 5, row 4: Lock key");
  assert.deepEqual((await textOf(page)).slice(1, 4), ["#.#...k.#", "#.#B&...#", "#...!...#"]);
});

test("a floor is drawn by touch, and dragging scrolls when that is asked for", async (t) => {
  const page = await blank(t, PHONE);
  const fingers = await page.context().newCDPSession(page);
  const drag = async (row: number): Promise<void> => {
    for (const [type, column] of [
      ["touchStart", 2],
      ["touchMove", 5],
    ] as const) {
      const [x, y] = await tileAt(page, column, row);
      await fingers.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    }
    await fingers.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await drag(6);
  await press(page, "Scroll");
  await drag(7);
  assert.deepEqual((await textOf(page)).slice(6, 8), ["#.####..#", "#.......#"]);
});

test("a drawing becomes a room of the plan, and is taken out again", async (t) => {
  const page = await blank(t);
  await press(page, "Use it as a room of the plan");
  await shows(page, "#headline", "Winnable");
  await press(page, "Remove");
  await shows(page, "#headline", "Winnable");
  assert.doesNotMatch(await page.locator("#text").inputValue(), /^templates/);
});

test("a generated floor is drawn on, and a large one holds nothing up", async (t) => {
  const page = await visit(t, "maker.html#seed=1&size=400x400&generator=caves");
  await press(page, "Draw on it");
  await shows(page, "#facts", /^400x400$/);
  await page.locator("#board").focus();
  for (const key of "P ArrowRight P ArrowRight + ArrowRight k".split(" "))
    await page.keyboard.press(key);
  await press(page, "Blank");
  await shows(page, "#headline", "par 13");
  await follow(page, "seed=1&size=513x20");
  await shows(page, "#facts", "513x20");
  assert(await button(page, "Draw on it").isDisabled());
});

test("a friend plays the floor, reloads it, and edits it without losing their own", async (t) => {
  const page = await blank(t);
  await paint(page, "Lock", [7, 4]);
  await paint(page, "Lock key", [2, 4]);
  const rows = await textOf(page);
  const [play, edit] = [await copiedLink(page, "play"), await copiedLink(page, "edit")];
  assert(play.length < 250, play);
  assert.equal(edit, play.replace("index", "maker"));

  const friend = await blank(t);
  await paint(friend, "Pit", [4, 6]);
  await friend.goto(new URL(play, friend.url()).href);
  await shows(friend, "#status", "Turn 0");
  await friend.reload();
  await shows(friend, "#status", "Turn 0");
  await friend.keyboard.type("ddddd");
  await shows(friend, "#status", /Keys\s*red/);
  await friend.locator("#more").click();
  await friend.getByRole("link", { name: "Edit this floor" }).click();
  await shows(friend, "#headline", "no way to get stuck");
  await shows(friend, "#notice", "Undo brings back your last");
  assert.deepEqual(await textOf(friend), rows);
  await press(friend, "Undo");
  assert.equal((await textOf(friend))[6], "#...^...#");

  await follow(friend, edit.slice(edit.indexOf("#") + 1, -9));
  await shows(friend, "#problem", "cut short");
  assert(!(await friend.locator("#board").isVisible()));
  assert.equal(await friend.locator("#play").getAttribute("href"), null);
  await press(friend, "Close it");
  assert.equal((await textOf(friend))[6], "#...^...#");
  await shows(await visit(t, play.slice(0, -9)), "#message", "cut short");
});

test("a floor that is too long for a link says so, and still survives a reload", async (t) => {
  const page = await blank(t);
  let bits = 1;
  const glyph = (): string => {
    bits = (bits * 48271) % 2147483647;
    return "#.^ ".charAt(bits % 4);
  };
  const rows = Array.from(
    { length: 500 },
    () => `#${Array.from({ length: 500 }, glyph).join("")}#`,
  );
  await drop(page, { "noise.txt": `${["#@k+", ...rows].join("\n")}\n` });
  await shows(page, "#facts", "502x501");
  await press(page, "Draw on it");
  await page.waitForURL(/#tab=draw$/);
  await page.reload();
  await shows(page, "#shared", "too long for a link");
  assert(await button(page, "Copy a link to edit").isDisabled());
});

test("a size that will not do is named, and stands in the way of no other", async (t) => {
  const page = await blank(t);
  for (const [id, value] of Object.entries({ "#width": "600", "#height": "12" })) {
    await page.locator(id).fill(value);
    await page.keyboard.press("Tab");
    if (id === "#width") await shows(page, "#notice", /Width stays as it was.*512/);
  }
  await shows(page, "#facts", "9x12");
});

test("an answer leaves alone the field that is being typed in", async (t) => {
  const page = await blank(t);
  // The engine hears nothing until it is let go, as if the drawing were large.
  await page.evaluate(`{
    const [post, held] = [Worker.prototype.postMessage, []];
    Worker.prototype.postMessage = function (job) { held.push([this, job]); };
    window.letGo = () => {
      Worker.prototype.postMessage = post;
      for (const [worker, job] of held) worker.postMessage(job);
    };
  }`);
  await page.locator("#width").fill("20");
  await page.keyboard.press("Tab");
  await page.keyboard.type("1");
  await page.evaluate("letGo()");
  await shows(page, "#facts", "20x9");
  await page.keyboard.type("4");
  await page.keyboard.press("Tab");
  await shows(page, "#facts", "20x14");
  // The next field is still selected, so this takes the place of its 3.
  await page.keyboard.type("5");
  assert.equal(await page.locator("#drawn-rest").inputValue(), "5");
});

test("a link keeps that the edges may be open, also by way of the game", async (t) => {
  const page = await blank(t);
  await paint(page, "Floor", [0, 2]);
  await shows(page, "#headline", "fault");
  await page.locator("#open-edges").check();
  await shows(page, "#headline", /par 13$/);
  const friend = await visit(t, await copiedLink(page, "play"));
  await friend.locator("#more").click();
  await friend.getByRole("link", { name: "Edit this floor" }).click();
  for (const opened of [friend, await visit(t, await copiedLink(page, "edit"))]) {
    await shows(opened, "#headline", /par 13$/);
    assert(await opened.locator("#open-edges").isChecked());
  }
});

test("work and its undo survive a reload, and two tabs keep their own", async (t) => {
  const page = await blank(t);
  await paint(page, "Boar", [4, 6]);
  const other = await page.context().newPage();
  await other.goto(page.url().split("#")[0] ?? "");
  await loaded(other);
  await paint(other, "Shade", [4, 6]);
  await press(page, "Plan");
  await press(other, "Seed");
  for (const [tab, row] of [
    [page, "#...B...#"],
    [other, "#...H...#"],
  ] as const) {
    await tab.reload();
    await press(tab, "Draw");
    assert.equal((await textOf(tab))[6], row);
  }
  await press(page, "Undo");
  await shows(page, "#headline", /par 13$/);
});

test("with no storage the page says so, and the address keeps the floor", async (t) => {
  const page = await visit(t, "");
  await page.addInitScript("delete window.indexedDB; delete Window.prototype.indexedDB");
  await page.goto(new URL("maker.html#tab=draw", page.url()).href);
  await shows(page, "#notice", "storage is full or disabled");
  await press(page, "OK");
  await page.waitForURL(/#map=/);
  const before = page.url();
  await paint(page, "Wall", [3, 1], [3, 7]);
  await page.waitForURL((url) => url.href !== before);
  await page.reload();
  await shows(page, "#headline", "It cannot be won");
});
