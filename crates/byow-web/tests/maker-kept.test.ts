// What the maker's page has stored or shared, and what it must never lose.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { button, press, textOf, tileAt } from "./maker.ts";
import { loaded, shows, visitor } from "./site.ts";

const visit = visitor();

/** Never edited. Release 1.1.0 made the links, and stored the work; its files are given as text. */
const RELEASED = JSON.parse(readFileSync("tests/maker-1.json", "utf8"));
const DRAWING = [
  "#########",
  "#.....k.#",
  "#.......#",
  "#.......#",
  "#@.#...&+",
  "#.......#",
  "#.......#",
  "#!.....P#",
  "#.......#",
  "#########",
];
const LEVEL = [
  "    #####",
  "    #.!.#",
  "    #.^.#",
  "#####...#",
  "#...##.##",
  "#.^.&...#",
  "#...#@^.#",
  "##+##...#",
  "    #####",
];

async function newTab(page: Page, tabId?: string): Promise<Page> {
  const tab = await page.context().newPage();
  if (tabId) await tab.addInitScript(`sessionStorage["byow:maker-tab"] ??= "${tabId}"`);
  await tab.goto(new URL("maker.html", page.url()).href);
  await loaded(tab);
  return tab;
}

/** Puts a wall in the blank floor's second row. */
async function wall(page: Page, x: number): Promise<void> {
  await page.mouse.click(...(await tileAt(page, x, 1)));
  await loaded(page);
}

async function secondRow(page: Page): Promise<string | undefined> {
  return (await textOf(page))[1];
}

test("the links of release 1.1.0 open the same floor, plan and level", async (t) => {
  assert.deepEqual(await textOf(await visit(t, RELEASED.links.floor)), DRAWING);
  assert.deepEqual(await textOf(await visit(t, RELEASED.links.plan)), LEVEL);
  await shows(await visit(t, RELEASED.links.level), "#heading", /Level\s+gate/);
});

test("the work that release 1.1.0 stored opens whole", async (t) => {
  const page = await visit(t, "index.html");
  await page.evaluate(async (work) => {
    const request = indexedDB.open("byow-maker", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("work");
    await new Promise((done) => request.addEventListener("success", done));
    const transaction = request.result.transaction("work", "readwrite");
    const files = work.files.map(
      (it: { name: string; text: string }) => new File([it.text], it.name),
    );
    for (const [name, value] of Object.entries({ ...work, files }))
      transaction.objectStore("work").put(value, ["1,2", name]);
    await new Promise((done) => transaction.addEventListener("complete", done));
  }, RELEASED.work);

  const maker = await newTab(page);
  await shows(maker, "#command", "--map hall.txt --title 'The hall' -o hall-");
  await press(maker, "cellar.txt");
  await shows(maker, "#headline", "Winnable, par 3");
  await press(maker, "Seed");
  await shows(maker, "#command", "generate 7 --chase --difficulty easy --size 30x16");
  await press(maker, "Plan");
  assert.deepEqual(await textOf(maker), LEVEL);
  assert(await button(maker, "Plan before").isEnabled());
  await press(maker, "Draw");
  assert.deepEqual(await textOf(maker), DRAWING);
  assert.equal(await maker.locator("#drawn-rest").inputValue(), "2");
  assert(await maker.locator("#open-edges").isChecked());
  assert(await maker.getByLabel("Keys are used up").isChecked());
  await press(maker, "Redo");
  assert.match((await textOf(maker)).join(""), /\^/);
});

test("an open tab keeps its work however many come after it", async (t) => {
  const first = await visit(t, "maker.html#tab=draw");
  await wall(first, 1);
  await secondRow(first);
  for (let count = 0; count < 12; count++) {
    const tab = await newTab(first);
    await press(tab, "Blank");
    await tab.close();
  }
  await first.reload();
  await press(first, "Undo", "Redo");
  assert.equal(await secondRow(first), "##....k.#");
});

test("a duplicate of a tab goes its own way, and a reload makes no work the latest", async (t) => {
  const first = await visit(t, "maker.html#tab=draw");
  await wall(first, 1);
  const id = await first.evaluate(() => sessionStorage.getItem("byow:maker-tab") ?? "");
  const twin = await newTab(first, id);
  await wall(twin, 2);
  await first.reload();
  await loaded(first);
  assert.equal(await secondRow(await newTab(first)), "###...k.#");
  assert.equal(await secondRow(first), "##....k.#");
});

test("a plan of a hundred thousand lines has no number for each", async (t) => {
  const page = await visit(t, "maker.html#tab=plan");
  await page.getByLabel("Text of the file").evaluate((editor: HTMLTextAreaElement) => {
    editor.value += "\n".repeat(100_000);
    editor.dispatchEvent(new Event("input"));
  });
  await loaded(page);
  assert.equal(await page.locator("#lines div").count(), 10_001);
});
