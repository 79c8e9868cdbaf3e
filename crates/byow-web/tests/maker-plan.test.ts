// Writing a plan, and bringing a file.

import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import type { World } from "../package/types.ts";
import {
  assertAsCommand,
  copiedLink,
  drop,
  press,
  savePlan,
  textOf,
  WITH_CLIPBOARD,
} from "./maker.ts";
import { byow, byowJson, scratch, winningKeys } from "./native.ts";
import { downloaded, loaded, shows, visitor } from "./site.ts";

const visit = visitor();

const PLAN = `start = "gate"
goal = "tomb"
consumed = ["small"]
links = [
  { rooms = ["gate", "<b>hall</b>"] },
  { rooms = ["<b>hall</b>", "tomb"], lock = "small" },
]
[rooms]
gate = { keys = ["small"] }
`;
const CAVE = `<map orientation="orthogonal" width="4" height="3" tilewidth="8" tileheight="8">
 <tileset firstgid="1" source="../art/rock.tsx"/>
 <layer name="Ground"><data encoding="csv">1,1,1,1,1,1,1,1,1,1,1,1</data></layer>
 <layer name="Walls"><data encoding="csv">2,2,2,2,2,0,0,0,2,2,2,2</data></layer>
 <objectgroup name="Things"><object type="Spawn" x="12" y="12"/><object type="Stair" x="28" y="12"/></objectgroup>
</map>`;

function editor(page: Page): ReturnType<Page["locator"]> {
  return page.getByLabel("Text of the file");
}

test("each example and a quest has its level, its graph and its keys, as the command has", async (t) => {
  const page = await visit(t, "maker.html#tab=plan&seed=6");
  await press(page, "Next seed");
  for (const start of ["Small", "Temple", "Gauntlet", "Barrow", "Quest"]) {
    await press(page, start);
    await shows(page, "#headline", "no way to get stuck");
    await shows(page, "#marks", start === "Gauntlet" ? "takes no key" : "in order");
    assert((await page.locator("#graph .room").count()) > 3);
    await savePlan(page);
    for (const format of ["json", "svg"]) await assertAsCommand(page, format);
  }
  const quest = byow("generate", "7", "--generator", "quest", "--format", "grid");
  assert.equal((await textOf(page)).join("\n"), String(quest).trimEnd());
});

test("the graph is the one that the seed drew, on the floor that is asked for", async (t) => {
  const page = await visit(t, "maker.html#tab=plan&seed=7", WITH_CLIPBOARD);
  await press(page, "Gauntlet");
  const floor = page.getByRole("textbox", { name: "Floor" });
  await floor.fill("4");
  await shows(page, "#command", "--floor 4");
  await savePlan(page);
  await assertAsCommand(page, "json");
  const { rooms } = byowJson<World>("generate", "7", "--plan", "gauntlet.toml", "--floor", "4");
  assert.equal(await page.locator("#graph .room").count(), rooms.length);
  const rows = await textOf(page);
  assert.deepEqual(await textOf(await visit(t, await copiedLink(page, "edit"))), rows);
  const game = await visit(t, await copiedLink(page, "play"));
  await shows(game, "#status", "wings");
  await floor.fill("6");
  await shows(page, "#problem", "the plan has 5 floors");
});

test("a fault is shown on its line, and a way to get stuck in the graph", async (t) => {
  const page = await visit(t, "maker.html#tab=plan&seed=7");
  await editor(page).fill(PLAN.replace("goal =", "goal"));
  await shows(page, "#problem", "dungeon.toml: line 2");
  assert.equal(await page.locator("#lines .wrong").textContent(), 'goal "tomb"');
  await press(page, "Go to the line");
  await page.keyboard.type('goal = "tomb" # ');
  await shows(page, "#headline", "Winnable");
  await shows(page, "#graph", "<b>hall</b>");

  const closet = '  { rooms = ["gate", "closet"], lock = "small" },\n]';
  await editor(page).fill(PLAN.replace(/^]/m, closet));
  await shows(page, "#problem", /line 7.*softlock.*stuck for good/);
  assert.equal(await page.locator("#graph .fault").count(), 2);
  assert.equal(await page.locator("b").count(), 0);
});

test("templates are added and mended, and a link holds them with the plan", async (t) => {
  const page = await visit(t, "maker.html#tab=plan&seed=7", WITH_CLIPBOARD);
  await editor(page).fill(PLAN);
  const cell = "#######\r\n#.....#\r\n#..?..#\r\n#.....#\r\n#######\r\n";
  await drop(page, { "cell.txt": Buffer.from(`\ufeff${cell}`, "utf16le") }, "#editor");
  await shows(page, "#problem", "cell.txt: line 3");
  await press(page, "Go to the line");
  await editor(page).fill(cell.replace("?", "^"));
  await shows(page, "#headline", "Winnable");
  const rows = await textOf(page);
  assert.equal(rows.join("").split("^").length - 1, 3);
  await savePlan(page);
  await assertAsCommand(page, "json");

  const [play, edit] = [await copiedLink(page, "play"), await copiedLink(page, "edit")];
  assert.deepEqual(await textOf(await visit(t, edit)), rows);
  await shows(await visit(t, edit.slice(0, -5)), "#problem", "cut short");
  const zip = await downloaded(page, "Save");
  const reopened = await visit(t, "maker.html#seed=7");
  await drop(reopened, { [zip.name]: zip.bytes });
  await shows(reopened, "#command", "--plan dungeon.toml");
  assert.deepEqual(await textOf(reopened), rows);
  const game = await visit(t, play);
  await shows(game, "#heading", /Level\s+gate/);
  await game.keyboard.type(winningKeys("7", "--plan", "dungeon.toml"));
  await shows(game, "#dialog", "You escaped!");

  await press(page, "Temple");
  await page.reload();
  await press(page, "Plan before");
  assert.deepEqual(await textOf(page), rows);
});

test("a saved plan runs in the command, wherever its templates look for their tilesets", async (t) => {
  const page = await visit(t, "maker.html#tab=plan&seed=7");
  const tiles = ["floor", "wall"].map((type, id) => ({ id, type }));
  const tileset = JSON.stringify({ name: "rock", tilewidth: 8, tileheight: 8, tiles });
  const data = [..."2222221112211122111222222"].map(Number);
  const room = (source: string): string =>
    JSON.stringify({
      ...{ width: 5, height: 5, tilewidth: 8, tileheight: 8 },
      tilesets: [{ firstgid: 1, source }],
      layers: [{ type: "tilelayer", data }],
    });
  await drop(page, {
    "tiled.toml": `templates = "halls"\n${PLAN}`,
    "near.tmj": room("../tiles/Rock.tsj"),
    "far.tmj": room("../../../art/rock.tsj"),
    "rooted.tmj": room("C:\\art\\moss.json"),
    "rock.tsj": tileset,
    "moss.json": tileset,
  });
  await shows(page, "#command", "--plan tiled.toml");
  await savePlan(page);
  await assertAsCommand(page, "json");

  const [zip, rows] = [await downloaded(page, "Save"), await textOf(page)];
  await press(page, "Barrow");
  await drop(page, { [zip.name]: zip.bytes });
  await shows(page, "#command", "--plan tiled.toml");
  assert.deepEqual(await textOf(page), rows);
});

test("a plan that is saved with a typo runs once that is mended, and drops back in alone", async (t) => {
  const page = await visit(t, "maker.html#tab=plan&seed=7");
  await press(page, "Barrow");
  const [text, rows] = [await editor(page).inputValue(), await textOf(page)];
  await editor(page).fill(text.replace("goal =", "goal"));
  await shows(page, "#problem", "barrow.toml: line");
  rmSync(join(scratch, "barrow"), { recursive: true, force: true });
  await savePlan(page);
  const path = join(scratch, "barrow.toml");
  writeFileSync(path, readFileSync(path, "utf8").replace(/^goal/m, "goal ="));
  const level = byow("generate", "7", "--plan", "barrow.toml", "--format", "grid");
  assert.equal(String(level).trimEnd(), rows.join("\n"));

  await drop(page, { "barrow (1).toml": readFileSync(path) });
  await shows(page, "#command", "barrow (1).toml");
  assert.deepEqual(await textOf(page), rows);
  await drop(page, { "barrow (1).toml": text, "nook.txt": "#####\n#...#\n#...#\n#...#\n#####\n" });
  await shows(page, "#plan-files", /porch.txt.*nook.txt/);
});

test("a Tiled map asks for its tileset, and its layers are picked from a list", async (t) => {
  const page = await visit(t, "maker.html");
  const files = {
    "cave.tmx": CAVE,
    "rock.tsx": '<tileset name="rock" tilewidth="8" tileheight="8"/>',
  };
  await drop(page, { "cave.tmx": CAVE });
  await shows(page, "#problem", /rock.tsx.*add that file/);
  await drop(page, { "rock.tsx": files["rock.tsx"], "rock.png": "unread" });
  await shows(page, "#marks", "a guess");
  assert.equal(await page.getByRole("combobox", { name: "Layer Walls" }).inputValue(), "wall");
  await page.getByRole("combobox", { name: "Type Stair" }).selectOption({ label: "Exit" });
  await shows(page, "#headline", "Winnable, par 2");

  await page.reload();
  await shows(page, "#headline", "Winnable, par 2");
  // It keeps what was picked when it is dropped again after an edit.
  const edited = CAVE.replace('x="12"', 'x="20"').replace("../art/", "");
  await drop(page, { "cave.tmx": edited });
  await shows(page, "#headline", "Winnable, par 1");
  writeFileSync(join(scratch, "cave.tmx"), edited);
  writeFileSync(join(scratch, "rock.tsx"), files["rock.tsx"]);
  await assertAsCommand(page, "tmx");
});

test("a Tiled map gets a verdict only once all of it has a meaning", async (t) => {
  const page = await visit(t, "maker.html");
  const point = (type: string, x: number): object => ({ type, x: 8 * x + 4, y: 4, point: true });
  const objects = [point("Spawn", 0), point("Crate", 1), point("Exit", 2)];
  const size = { width: 3, height: 1, tilewidth: 8, tileheight: 8 };
  const layers = [
    { name: "Ground", type: "tilelayer", data: [1, 1, 1] },
    { name: "Things", objects },
  ];
  await drop(page, { "yard.tmj": JSON.stringify({ ...size, layers }) });
  await shows(page, "#problem", "1 object of the type `Crate`");
  await page.getByLabel("All that has no other meaning").selectOption({ label: "Ignored" });
  await shows(page, "#headline", "Winnable, par 2");

  const members = [{ name: "solid", type: "bool", value: true }];
  const propertyTypes = [{ name: "Crate", useAs: ["object"], members }];
  await drop(page, { "game.tiled-project": JSON.stringify({ propertyTypes }) });
  await page.getByRole("combobox", { name: "Property solid" }).selectOption({ label: "Wall" });
  await shows(page, "#headline", "It cannot be won");
});

test("a text map's glyphs are picked from a list, and what is no map is named", async (t) => {
  const page = await visit(t, "maker.html#tab=file");
  await drop(page, { "my map.txt": "████\r\n█@·E\r\n████\r\n" });
  await shows(page, "#problem", "unknown glyphs");
  assert.equal(await page.locator("#rows .wanting").count(), 3);
  for (const [glyph, label] of Object.entries({ "█": "Wall", "·": "Floor", E: "Exit" })) {
    await page.locator(`[data-theirs="${glyph}"]`).selectOption({ label });
  }
  await shows(page, "#headline", "Winnable, par 2");
  await drop(page, { "data.json": '{ "cells": [] }' });
  await shows(page, "#problem", "another program's JSON");
  assert(!(await page.locator("#board").isVisible()));
  await press(page, "my map.txt");
  await shows(page, "#headline", "Winnable, par 2");
  await page.getByRole("button", { name: "Remove my map.txt" }).dblclick();
  assert.equal(await page.locator("#shelf li").count(), 1);
  await drop(page, { "photo.png": "" });
  await shows(page, "#notice", "a picture is not a map");
  await drop(page, { "tomb.toml": PLAN });
  await loaded(page);
  await shows(page, "#command", "--plan tomb.toml");
});
