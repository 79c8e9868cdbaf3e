// The maker's page on a seed: its form, its address, its downloads, and work that takes long.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertAsCommand, button, drop, press, saved } from "./maker.ts";
import { byowJson, scratch, winningKeys } from "./native.ts";
import { follow, loaded, shows, visitor } from "./site.ts";

const visit = visitor();

const SLOW = "seed=1&chase=on&generator=rooms&loops=100000&rest=1&size=128x128";

test("every export is what the command shown writes, byte for byte", async (t) => {
  const page = await visit(t, "maker.html#seed=7&size=30x16&chase=on&difficulty=easy");
  for (const format of ["text", "json", "png", "tmx", "tmj", "uvtt", "svg", "tscn", "grid"]) {
    await assertAsCommand(page, format);
  }
  assert.equal(await page.locator("[name=format] option").count(), 9);
  const { name, bytes } = await saved(page, "text");
  assert.equal(name, "chase-7-difficulty-easy-size-30x16.txt");
  assert(String(bytes).endsWith("\n\nrest: 3\n"));
  await page.getByLabel("Format").selectOption("grid");
  await shows(page, "#export-notes", "--rest 3");

  await page.getByLabel("Format").selectOption("svg");
  await page.getByLabel("For the players").check();
  await page.getByLabel("Title").fill("-Tom's <b>cellar</b> $HOME");
  await assertAsCommand(page, "svg");
  await page.getByLabel("Format").selectOption("png");
  for (const label of ["With the line", "For paper"]) await page.getByLabel(label).check();
  await page.getByLabel("Tile size").fill("9");
  await assertAsCommand(page, "png");
  await shows(page, "#command", "--route --paper --tile-size 9");

  await page.getByLabel("Tile size").fill("");
  await follow(page, "seed=1&size=5000x9");
  await shows(page, "#command", "--tile-size 13");
  await assertAsCommand(page, "png");
});

test("a series and a contact sheet are the command's too", async (t) => {
  const page = await visit(t, "maker.html#seed=7&puzzle=on");
  await page.getByLabel("With the line").check();
  await page.getByLabel("How many seeds").fill("5");
  for (const format of ["png", "text", "json"]) await assertAsCommand(page, format);
  await shows(page, "#command", "--count 5 -o puzzle-7-count-5.jsonl");

  await follow(page, "seed=3&generator=quest");
  for (const format of ["json", "png"]) await assertAsCommand(page, format);
  await page.getByLabel("How many seeds").fill("0");
  await shows(page, "#export-problem", "How many seeds: expected a number from 1 to");
});

test("a question mark in the place of the hash gives what was meant", async (t) => {
  const page = await visit(t, "maker.html?seed=9&generator=caves");
  await shows(page, "#command", "generate 9 --generator caves");
});

test("an export in one's own tileset is the command's too", async (t) => {
  const page = await visit(t, "maker.html#seed=7&size=30x16");
  const sheet = await saved(page, "png");
  const tiles = Array.from({ length: 16 }, (_, tileid) => ({
    tileid,
    wangid: [0, 1, 2, 3].flatMap((side) => [(tileid >> side) & 1, 0]),
  }));
  const wangsets = [{ name: "set", type: "edge", colors: [{ name: "wall" }], wangtiles: tiles }];
  const tileset = { name: "mine", tilewidth: 16, tileheight: 16, image: "art.png", wangsets };
  const floor = [{ id: 20, type: "floor" }];
  const files = {
    "mine.tsj": JSON.stringify({ ...tileset, tiles: floor }),
    "art.png": sheet.bytes,
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(scratch, name), content);
  await drop(page, { "mine.tsj": files["mine.tsj"] }, "#output");
  await shows(page, "#export-problem", /art.png.*add that file/);
  await drop(page, { "art.png": files["art.png"] });
  await shows(page, "#command", "--tileset mine.tsj");
  for (const format of ["png", "tmx", "tscn"]) await assertAsCommand(page, format);
});

test("the world follows the form, and the address keeps it", async (t) => {
  const page = await visit(t, "maker.html");
  await press(page, "Seed");
  await page.getByRole("textbox", { name: "Seed", exact: true }).fill("9223372036854775806");
  await press(page, "Next seed", "Next seed");
  await page.getByLabel("Gap").fill("2");
  await page.getByLabel("Generator").selectOption("split");
  await page.getByLabel("Size", { exact: true }).fill("40x20");
  await page.waitForURL(/#seed=9223372036854775807&generator=split&size=40x20$/);
  const again = await visit(t, `maker.html${new URL(page.url()).hash}`);
  const args = "generate 9223372036854775807 --generator split --size 40x20";
  await shows(again, "#command", args);
  const { rooms } = byowJson<{ rooms: unknown[] }>(...args.split(" "));
  await shows(again, "#facts", `${rooms.length} rooms`);
  await again.waitForFunction(() => document.images.namedItem("picture")?.naturalWidth === 40 * 16);
});

test("an address gives what was meant, or says what it passes over", async (t) => {
  const page = await visit(t, "maker.html#seed=0");
  for (const [address, command, notice] of [
    ["seed=1&generator=Caves", "1 --generator caves -o", ""],
    ["Seed=2&generator=caves.", "2 --generator caves -o", ""],
    ["seed=3&puzzle&difficulty=Hard", "3 --puzzle --difficulty hard -o", ""],
    ["seed=4&chase=false", "4 -o", ""],
    ["seed=5&chase=on&difficulty=normal&route=on", "5 --chase --route -o", ""],
    ["seed=6&sise=20x20", "6 -o", "no setting “sise”"],
    ["seed=7&generator=<b>cave</b>", "7 -o", "not “<b>cave</b>”"],
    ["seed=8&chase=maybe", "8 -o", "on or off"],
    ["seed=9&generator=caves&gap=2", "9 --generator caves -o", "“gap” has no effect"],
    ["seed=12&puzzle=on&chase=on", "12 --puzzle -o", "gives way"],
    ["seed=10&seed=11", "10 -o", "comes twice"],
  ] as const) {
    await follow(page, address);
    await shows(page, "#command", `generate ${command}`);
    const said = (await page.locator("#notice").textContent()) ?? "";
    assert(notice ? said.includes(notice) : said === "", `${address}: ${said}`);
  }
});

test("all that is shown is of one seed, however fast the buttons are pressed", async (t) => {
  const page = await visit(t, "maker.html#seed=1&size=128x128&chase=on&difficulty=hard");
  const href = await page.evaluate(() => {
    for (const id of ["next", "watch"]) document.getElementById(id)?.click();
    return document.getElementById("play")?.getAttribute("href");
  });
  assert.equal(href, null);
  await page.locator("#phases :last-child[aria-pressed=true]").waitFor();
  const par = winningKeys("2", "--size", "128x128", "--difficulty", "hard").length;
  await shows(page, "#phases", `in ${par} turns`);
  await shows(page, "#headline", `par ${par}`);
  await shows(page, "#command", "generate 2 ");
  await page.getByRole("link", { name: "Play it" }).click();
  await shows(page, "#status", `Par ${par}`);
});

test("a puzzle takes only a difficulty, hides its line, and can be played", async (t) => {
  const page = await visit(t, "maker.html#seed=7&size=30x16&chase=on&difficulty=hard");
  await page.locator("[name=mode]").selectOption("puzzle");
  await shows(page, "#command", "generate 7 --puzzle --difficulty hard -o");
  assert(!(await page.getByLabel("Size", { exact: true }).isVisible()));
  await shows(page, "#headline", /par \d+ · \d+ decisions/);
  assert.equal(await page.locator("#overlay .line").count(), 0);
  await page.getByRole("link", { name: "Play it" }).click();
  await shows(page, "#heading", "Puzzle 7 hard");
});

test("a wrong value is named by its label and marked, and nothing of the last world is offered", async (t) => {
  const page = await visit(t, "maker.html#seed=1&room-width=9-3");
  await shows(page, "#problem", /^Room width: 9-3 is backward/);
  await page.locator("[name=room-width][aria-invalid=true]").fill("");
  const size = page.getByLabel("Size", { exact: true });
  await size.fill("8192x8192");
  await shows(page, "#problem", "to 4096x4096");
  assert.equal(await page.locator("#play").getAttribute("href"), null);
  assert(await button(page, "Download").isDisabled());
  const seed = page.getByRole("textbox", { name: "Seed", exact: true });
  await seed.fill("forest");
  await page.locator("[name=seed][aria-invalid=true]").waitFor();
  assert.equal(await page.locator("[aria-invalid=true]").count(), 1);
  await seed.fill("1");
  await size.fill("4096x4096");
  await size.fill("20x10");
  await shows(page, "#facts", "20x10");
  assert(!(await page.locator("#problem").isVisible()));
});

test("a download that ends leaves the message for a wrong value", async (t) => {
  const page = await visit(t, "maker.html#seed=1&size=1000x1000");
  const download = page.waitForEvent("download");
  await button(page, "Download").click();
  await page.getByLabel("Loops").fill("many");
  assert.equal((await download).suggestedFilename(), "world-1-size-1000x1000.png");
  await shows(page, "#problem", "Loops: expected a whole number");
});

test("long work shows its progress, and can be cancelled and tried again", async (t) => {
  const page = await visit(t, "maker.html#seed=1");
  await follow(page, SLOW);
  await shows(page, "#progress", /Trying floor \d+ of/);
  assert.equal(await page.locator("#play").getAttribute("href"), null);
  await press(page, "Cancel");
  await shows(page, "#problem", "Cancelled");
  await button(page, "Try again").click();
  await shows(page, "#progress", /Trying floor/);
  await page.getByLabel("Loops").fill("");
  await shows(page, "#headline", "Winnable");
});

test("an engine that could not be fetched is fetched again", async (t) => {
  const page = await visit(t, "");
  await page.route("**/*.wasm", (route) => route.fulfill({ body: "half a file" }), { times: 1 });
  await page.goto(new URL("maker.html#seed=7", page.url()).href);
  await shows(page, "#problem", "could not be downloaded");
  await press(page, "Next seed");
  await loaded(page);
  await shows(page, "#command", "generate 8 ");
});
