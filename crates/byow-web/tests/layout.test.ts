// Boxes on the page, measured over a table of screens.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import { byowJson, winningKeys } from "./native.ts";
import { follow, shows, visitor } from "./site.ts";

const visit = visitor();

const PHONES = ["320x568", "375x553", "375x629", "390x720", "568x320", "667x331", "844x390"];
const TABLETS = ["768x1024", "1024x768"];
const DESKTOPS = ["1280x800", "1366x768", "1440x900", "1920x1080"];
const WON = readFileSync("../byow/tests/catalogue/expedition-won.txt", "utf8").replace(/\s/g, "");
/** The warden's floor, with items and relics. */
const LAST_FLOOR = WON.slice(0, -12);
/** The same run on a floor with four monsters. */
const CROWDED = WON.slice(0, 236);
/** A run that has come to a floor of 19x11, the largest. */
const WIDEST =
  "E8S11211211111AAWSWWWSWWDWWWDDDDDSDSDSDSAASSWWWWWAWAAAAASSSASAAAA1.W.AA.SWWWWAWWWWAAASSSAAASSAAASAA112561DDDWSD.DDDDDDDDDWWAAWAAWAAAAAWWW121";
const SHORT_RUN = readFileSync("../byow/tests/catalogue/expedition-2-won.txt", "utf8")
  .replace(/\s/g, "")
  .replace("@rules=2", "");
/** The warden's floor under version 2, with two relics. */
const LAIR = `${SHORT_RUN.slice(0, -10)}@rules=2`;
const LARGEST_PUZZLE = "P0S@difficulty=hard";
const SHOP = WIDEST.slice(0, WIDEST.indexOf("561D"));

function device(size: string, deviceScaleFactor: number): BrowserContextOptions {
  const [width = 0, height = 0] = size.split("x").map(Number);
  const hasTouch = !DESKTOPS.includes(size);
  const viewport = { width, height };
  return { viewport, deviceScaleFactor, hasTouch, isMobile: hasTouch, reducedMotion: "reduce" };
}

async function open(page: Page, code: string): Promise<void> {
  await follow(page, code);
  await page.evaluate(SETTLED);
}

async function press(page: Page, key: string): Promise<void> {
  await page.keyboard.press(key);
  await page.evaluate(SETTLED);
}

/** A frame has been drawn with no job under way, and then another. */
const SETTLED = `(async () => {
  do await new Promise(requestAnimationFrame);
  while (document.body.matches("[data-stage=loading], [aria-busy=true]"));
  await new Promise(requestAnimationFrame);
})()`;

/**
 * Nothing is shown only in part, being off the screen or scrolled away, or is too small to tap.
 * It asks the page once, since locators would cost several times what is measured.
 */
async function assertInView(page: Page, selector: string, where: string): Promise<void> {
  const parts = await page.evaluate(
    (selector) =>
      [...document.querySelectorAll(selector)].flatMap((part) => {
        const box = part.getBoundingClientRect();
        if (!box.width || !box.height || !part.checkVisibility({ visibilityProperty: true }))
          return [];
        const rooms = [new DOMRect(0, 0, innerWidth, innerHeight)];
        for (let up = part.parentElement; up; up = up.parentElement) {
          const { overflow, display } = getComputedStyle(up);
          if (overflow !== "visible" && display !== "contents")
            rooms.push(up.getBoundingClientRect());
        }
        const spills = rooms.map((room) =>
          Math.max(
            room.x - box.x,
            room.y - box.y,
            box.right - room.right,
            box.bottom - room.bottom,
          ),
        );
        const isTarget =
          part.matches("button, a, input") && getComputedStyle(part).pointerEvents !== "none";
        const isText = part.matches("#message, #look, #heading span, #bar button");
        const faults = {
          "cut off": Math.max(...spills) > 1,
          overfull:
            isText &&
            Math.max(part.scrollWidth - part.clientWidth, part.scrollHeight - part.clientHeight) >
              3,
          small: isTarget && navigator.maxTouchPoints > 0 && Math.min(box.width, box.height) < 43.9,
        };
        return [
          Object.entries(faults).flatMap(([fault, is]) =>
            is ? [`${part.id || part.textContent}: ${fault}`] : [],
          ),
        ];
      }),
    selector,
  );
  assert(parts.length > 0, `${where}: nothing is ${selector}`);
  assert.deepEqual(parts.flat(), [], where);
}

function boardAndDialog(page: Page): Promise<[place: object, hasDialog: boolean]> {
  return page.evaluate(`[
    document.getElementById("board").getBoundingClientRect().toJSON(),
    document.getElementById("dialog").checkVisibility(),
  ]`);
}

const floors = new Map<string, string[]>();

function rowsOf(code: string): string[] {
  const rows = floors.get(code) ?? byowJson<{ rows: string[] }>("run", code).rows;
  floors.set(code, rows);
  return rows;
}

async function assertWhole(page: Page, code: string, least: number): Promise<void> {
  const rows = rowsOf(code);
  const box = await page.locator("#board").boundingBox();
  assert(box);
  const [across, down] = [box.width / (rows[0]?.length ?? 0), box.height / rows.length];
  assert(Math.abs(across - down) < 0.05 && across >= least, `tiles of ${across}x${down}`);
  assert.equal(await page.locator(".sign").count(), 0);
  await assertInView(page, "#board", "the whole floor");
}

const PLAY = "#board, #more, #heading span, .stat, #message, #look, #panels p, #panels button";
const CONTROLS = "footer :is(button, input)";

for (const size of DESKTOPS) {
  for (const density of [1, 2]) {
    test(`a chase opens whole at ${size}, density ${density}`, async (t) => {
      const page = await visit(t, "#C42S", device(size, density));
      await assertWhole(page, "C42S", 16);
      await shows(page, "#bar", "Zoom");
    });
  }
}

for (const size of [...PHONES, ...TABLETS, ...DESKTOPS.slice(0, 2)]) {
  test(`the board holds still, and nothing is cut off, at ${size}`, async (t) => {
    const page = await visit(t, "", device(size, 2));
    await assertInView(page, "#overlay :is(button, a)", "the menu");
    for (const key of ["m", "a", "Escape", "p", "Escape", "e", "Escape", "?"]) {
      await press(page, key);
      await assertInView(page, "#dialog button:not(.rows *)", `${key} on the menu`);
    }

    const runs = ["E7S1", CROWDED, WIDEST, LAST_FLOOR, "E7S1@rules=2", LAIR];
    for (const code of ["C42S", "P7S", LARGEST_PUZZLE, ...runs]) {
      const name = code.length > 9 ? `${code.length} keys` : code;
      await open(page, code);
      if (code !== "C42S") await assertWhole(page, code, 15);
      const [place] = await boardAndDialog(page);
      for (const key of ["p", "h", ".", "u", "q", "q", "i", "1", "?", "Escape", "Escape"]) {
        await press(page, key);
        const [now, hasDialog] = await boardAndDialog(page);
        const parts = hasDialog ? "#dialog button" : `${PLAY}, ${CONTROLS}`;
        await assertInView(page, parts, `${name}, after ${key}`);
        assert.deepEqual(now, place, `${name}, ${key}`);
      }
    }

    await open(page, "E7S");
    await assertInView(page, `.stop.available, #panels button, ${CONTROLS}`, "the run map");
    if (DESKTOPS.includes(size)) await assertInView(page, ".stop", "the whole run map");
    await open(page, WON);
    await assertInView(page, CONTROLS, "a replay");
  });
}

for (const size of ["320x568", "375x553", "568x320", "1280x800"]) {
  test(`long dialogs keep their buttons in view at ${size}`, async (t) => {
    const page = await visit(t, `#${SHOP}`, device(size, 1));
    await assertInView(page, "#dialog button", "a shop");
    const [gold, shop] = await Promise.all(
      ["#status", "#dialog"].map((it) => page.locator(it).boundingBox()),
    );
    assert(gold && shop && gold.y + gold.height <= shop.y, "the shop hides the gold");
    for (const [code, keys] of [
      [WIDEST, ["i"]],
      [WON.slice(0, -1), [WON.slice(-1), "Enter"]],
      [`C42S${winningKeys("42").slice(0, -1)}`, ["s"]],
      [`${SHORT_RUN.slice(0, -1)}@rules=2`, [SHORT_RUN.slice(-1), "Enter"]],
    ] as const) {
      await open(page, code);
      for (const key of keys) await press(page, key);
      await assertInView(page, "#dialog button", `after ${keys}`);
    }
    for (let seed = 0; seed < 10; seed++) await open(page, `N${seed}S.`);
    for (const key of ["Escape", "m", "o"]) await press(page, key);
    await shows(page, "#dialog", "More");
    await assertInView(page, ".controls button", "the saves");
  });
}

test("the board stays as it is when a chase ends", async (t) => {
  for (const size of ["320x568", "568x320", "1024x768", "1280x800"]) {
    const page = await visit(t, "#C42S", device(size, 1));
    const place = await page.locator("#board").boundingBox();
    await page.keyboard.type(".".repeat(80));
    await shows(page, "#status", "Caught");
    await page.evaluate(SETTLED);
    assert.deepEqual(await page.locator("#board").boundingBox(), place, size);
    await assertInView(page, "#dialog button", size);
  }
});

for (const size of ["320x568", "568x320"]) {
  test(`one tap shows all of a large floor at ${size}`, async (t) => {
    const page = await visit(t, "#C42S", device(size, 2));
    await shows(page, "#signs", /pursuer 25.*key 35.*door 25/);
    await assertInView(page, ".sign", "the signs");
    for (const [code, least] of Object.entries({ C42S: 3.9, "N1S@size=900x600": 0.3 })) {
      await open(page, code);
      await page.getByRole("button", { name: "See all" }).tap();
      await shows(page, "#bar", "Zoom");
      await assertWhole(page, code, least);
    }
  });
}

for (const size of ["320x568", "568x320", "1280x800"]) {
  test(`each lesson's text is whole, and so is a daily's result, at ${size}`, async (t) => {
    const page = await visit(t, "", device(size, 1));
    for (let lesson = 0; lesson < 12; lesson++) {
      const pages = lesson < 9 ? [] : ["Tab"];
      for (const key of ["i", ...pages, String((lesson % 9) + 1)]) await press(page, key);
      await shows(page, "#heading", `Lesson ${lesson + 1}/12`);
      await assertInView(page, `#board, #message, #panels p, ${CONTROLS}`, `lesson ${lesson + 1}`);
      for (const key of ["Escape", "m"]) await press(page, key);
    }
    await open(page, "P20261225S");
    await assertInView(page, "#dialog button", "the invitation");
    await page.keyboard.type(winningKeys("20261225", "--puzzle"));
    await shows(page, "#dialog", "Streak");
    await assertInView(page, "#dialog button", "the result");
  });
}

for (const size of ["375x629", "568x320", "844x390", "1280x800"]) {
  test(`no report or end screen hides the catch at ${size}`, async (t) => {
    const page = await visit(t, "", device(size, 1));
    for (const code of ["X7S1", "X3S2", "X2S1", "C2S@size=17x11", "C22S@size=17x11"]) {
      const rows = rowsOf(code);
      const y = rows.findIndex((row) => row.includes("@"));
      const x = rows[y]?.indexOf("@") ?? 0;
      // Giving up brings the report of a catch, and moves nobody.
      const isRun = code.startsWith("X");
      await open(page, isRun ? `${code}9` : code);
      if (!isRun) await page.keyboard.type(".".repeat(30));
      await shows(page, "#dialog", /Go on|Caught/);
      const [board, dialog] = await Promise.all(
        ["#board", "#dialog"].map((it) => page.locator(it).boundingBox()),
      );
      assert(board && dialog);
      const tile = board.height / rows.length;
      const [left, top] = [board.x + x * tile - dialog.x, board.y + y * tile - dialog.y];
      const isClear =
        left + tile <= 0 || left >= dialog.width || top + tile <= 0 || top >= dialog.height;
      assert(isClear, code);
      await assertInView(page, "#dialog button", code);
    }
  });
}

for (const size of PHONES) {
  test(`the menu's captions can be read at ${size}`, async (t) => {
    const page = await visit(t, "", device(size, 1));
    const sizes = await page
      .locator("#choices small")
      .evaluateAll((all) => all.map((it) => Number.parseFloat(getComputedStyle(it).fontSize)));
    assert(sizes.length > 0 && Math.min(...sizes) >= 12, String(sizes));
    await assertInView(page, "#dialog button, #elsewhere > *", "the menu");
  });
}

for (const size of ["320x568", "568x320", "844x390", "768x1024", "1280x800"]) {
  test(`the maker's picture and messages stay in view at ${size}`, async (t) => {
    const page = await visit(t, "maker.html", device(size, 1));
    const always =
      "#tabs button, #status, #board, #messages :is(p, button), #under > :is(button, a)";
    for (const address of ["tab=draw", "tab=plan", "seed=1", "seed=1&sise=2&size=4x4"]) {
      await open(page, address);
      await assertInView(page, always, address);
      await page.locator("#download").scrollIntoViewIfNeeded();
      await assertInView(page, `${always}, #download`, `${address}, at the download`);
      const spills = "#side, #tools, #results, html";
      const wide = await page
        .locator(spills)
        .evaluateAll((all) =>
          all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.id),
        );
      assert.deepEqual(wide, [], address);
    }
  });
}
