import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { byowJson, winningKeys } from "./native.ts";
import { DESKTOP, loaded, PHONE, pause, savedKeys, shows, visitor } from "./site.ts";

const visit = visitor();

const HEADINGS = { W: [0, -1], A: [-1, 0], S: [0, 1], D: [1, 0] } as const;

async function swipe(page: Page, key: keyof typeof HEADINGS): Promise<void> {
  const box = await page.locator("#board").boundingBox();
  assert(box);
  const [dx, dy] = HEADINGS[key];
  const at = (length: number): { x: number; y: number }[] => [
    { x: box.x + box.width / 2 + dx * length, y: box.y + box.height / 2 + dy * length },
  ];
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (const length of [20, 40, 60]) {
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(length) });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

function picture(page: Page): Promise<string> {
  return page.locator("#board").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
}

test("a chase is won by keyboard, from the menu", async (t) => {
  const page = await visit(t, "");
  const keys = winningKeys("42");
  await page.keyboard.type("c42s");
  await shows(page, "#status", `Par ${keys.length}`);
  await page.keyboard.type(keys.toLowerCase());
  await shows(page, "#dialog", "exactly par");

  await page.keyboard.press("Enter");
  await shows(page, "#heading", /Chase \d+ normal \d+x\d+/);
  const code = new URL(page.url()).hash.slice(1);
  await shows(page, "#status", `Par ${byowJson("run", code).par}`);
});

test("an expedition is won by keyboard", async (t) => {
  const run = readFileSync("../byow/tests/catalogue/expedition-won.txt", "utf8").replace(/\s/g, "");
  const page = await visit(t, `#${run.slice(0, -12)}`);
  await page.keyboard.type(run.slice(-12));
  await page.keyboard.press("Enter");
  const { expedition } = byowJson<{ expedition: { score: number } }>("run", run);
  await shows(page, "#dialog", new RegExp(`Score\\s*${expedition.score}`));
  assert.equal(await savedKeys(page), run);
});

test("a phone plays by taps, swipes and the pad", async (t) => {
  const page = await visit(t, "", PHONE);
  for (const name of ["More", /^New world/, "2", "Start"]) {
    await page.getByRole("button", { name, exact: true }).tap();
    // The next may open under the finger.
    await pause(page);
  }
  await loaded(page);
  let moves = "";
  for (const key of ["W", "D", "S", "A"] as const) {
    await swipe(page, key);
    moves += key;
  }
  await page.getByRole("button", { name: "Move right" }).tap();
  await page.getByRole("button", { name: "Wait a turn" }).tap();
  await page.getByRole("button", { name: "Lights" }).tap();
  const { code, turn } = byowJson<{ code: string; turn: number }>("run", `N2S${moves}D.Q`);
  assert.equal(turn, 6, "no wall is in the way");
  assert.equal(await savedKeys(page), code);
});

test("a stop of the run map is entered by tapping it", async (t) => {
  const page = await visit(t, "#E7S", PHONE);
  const stop = page.locator(".stop.available").nth(1);
  await stop.tap();
  if (await stop.isVisible()) await stop.tap();
  await page.locator("#board").waitFor();
  assert.equal(await savedKeys(page), "E7S2");
});

test("the mouse describes a tile, and two clicks walk to it", async (t) => {
  const code = "N1S@size=20x12";
  const { rows, avatar } = byowJson<{ rows: string[]; avatar: number[] }>("run", code);
  const y = rows.findIndex((row, index) => row.includes(".") && index !== avatar[1]);
  const x = rows[y]?.indexOf(".") ?? 0;
  const page = await visit(t, `#${code}`);
  const board = page.locator("#board");
  const tile = ((await board.boundingBox())?.width ?? 0) / 20;

  await board.hover({ position: { x: (x + 0.5) * tile, y: (y - 0.5) * tile } });
  await shows(page, "#look", /wall/i);
  const position = { x: (x + 0.5) * tile, y: (y + 0.5) * tile };
  await board.click({ position });
  await shows(page, "#message", /\d+ steps?/);
  const steps = (await page.locator("#message").innerText()).match(/\d+/)?.[0];
  await board.click({ position });
  await shows(page, "#status", new RegExp(`Turn ${steps}\\b`));
  assert.deepEqual(byowJson("run", `${await savedKeys(page)}@size=20x12`).avatar, [x, y]);
});

test("a dialog takes the focus, and gives it back", async (t) => {
  const page = await visit(t, "#C42S");
  await page.keyboard.press("Escape");
  await shows(page, "#dialog :focus", "Resume");
  await page.keyboard.press("ArrowDown");
  await shows(page, "#dialog :focus", "Retry");
  await page.keyboard.press("Escape");
  await page.locator("#stage:focus").waitFor();
  await page.getByRole("status").filter({ hasText: "Turn 0" }).waitFor();
});

test("with reduced motion, a step is drawn once", async (t) => {
  const page = await visit(t, "#C42S", { ...DESKTOP, reducedMotion: "reduce" });
  const before = await picture(page);
  const drawn = await page.evaluate(async (key) => {
    dispatchEvent(new KeyboardEvent("keydown", { key }));
    await new Promise(requestAnimationFrame);
    return document.querySelector<HTMLCanvasElement>("#board")?.toDataURL();
  }, winningKeys("42")[0]);
  assert.notEqual(drawn, before);
  await page.waitForTimeout(300);
  assert.equal(await picture(page), drawn);
});

test("a board that was built up step by step equals one drawn afresh", async (t) => {
  const device = { ...PHONE, reducedMotion: "reduce" } as const;
  const page = await visit(t, "#C42S", device);
  const keys = winningKeys("42");
  await page.keyboard.type(`${keys.slice(0, 20)}qq${keys.slice(20, 40)}`);
  await page.evaluate("new Promise(requestAnimationFrame)");
  const builtUp = await picture(page);
  await page.keyboard.type("qq");
  await page.evaluate("new Promise(requestAnimationFrame)");
  assert.equal(await picture(page), builtUp);
});

test("the arrows follow the menu's grid", async (t) => {
  // With a game to go on with, so that Load is one of them.
  const page = await visit(t, "#N1S.");
  await page.keyboard.press("Escape");
  await page.keyboard.press("m");
  const corner = async (key: string): Promise<{ x: number; y: number }> => {
    await page.keyboard.press(key);
    const box = await page.locator("#choices :focus").boundingBox();
    assert(box);
    return box;
  };
  const start = await corner("Shift");
  const below = await corner("ArrowDown");
  assert(below.x === start.x && below.y > start.y);
  const beside = await corner("ArrowRight");
  assert(beside.x > below.x && beside.y === below.y);
  const above = await corner("ArrowUp");
  assert(above.x === beside.x && above.y === start.y);
});

test("a phone is told to swipe, and a button walks toward the key", async (t) => {
  const page = await visit(t, "#C42S", PHONE);
  await shows(page, "#message", "by swiping");
  await page.getByRole("button", { name: "To key" }).tap();
  await shows(page, "#status", /Turn ([3-9]|\d\d)/);
});
