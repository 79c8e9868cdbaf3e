// A maker's whole folder, and its level in their own art.

import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import type { Page } from "playwright-core";
import {
  assertAsCommand,
  button,
  copiedLink,
  drop,
  press,
  saved,
  WITH_CLIPBOARD,
} from "./maker.ts";
import { byow, scratch } from "./native.ts";
import { downloaded, loaded, shows, visitor } from "./site.ts";

const visit = visitor();

/** As from a file manager, which alone can drop a folder. */
async function dropFromDisk(page: Page, ...paths: string[]): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: paths.map((it) => join(scratch, it)), dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await browser.send("Input.dispatchDragEvent", { type, x: 720, y: 450, data });
}

test("a newcomer's plan is that of `byow new`, and a link holds it with its images", async (t) => {
  const page = await visit(t, "maker.html#tab=plan&seed=7", WITH_CLIPBOARD);
  byow("new", "fresh");
  const files = Object.entries(unzipSync((await downloaded(page, "Save")).bytes));
  const written = readdirSync(join(scratch, "fresh"), { recursive: true, withFileTypes: true });
  assert.equal(files.length, written.filter((it) => it.isFile()).length);
  for (const [path, bytes] of files)
    assert(readFileSync(join(scratch, "fresh", path)).equals(bytes), path);

  const [link, picture] = [await copiedLink(page, "edit"), await saved(page, "png")];
  await press(page, "Small");
  await page.waitForURL(({ href }) => !href.endsWith(link));
  await page.goto(new URL(link, page.url()).href);
  await shows(page, "#command", "--plan dungeon.toml");
  assert((await saved(page, "png")).bytes.equals(picture.bytes));
});

test("a dropped folder asks for an image that it lacks, keeps it, and exports as the command does", async (t) => {
  byow("new", "levels");
  const [rooms, art] = [join(scratch, "levels/rooms"), join(scratch, "art")];
  mkdirSync(art);
  for (const name of ["tiles", "tall"]) {
    renameSync(join(rooms, `${name}.png`), join(art, `${name}.png`));
    const tileset = readFileSync(join(rooms, `${name}.tsx`), "utf8");
    writeFileSync(join(rooms, `${name}.tsx`), tileset.replace(`${name}.png`, "../../art/$&"));
  }
  const tiles = readFileSync(join(art, "tiles.png"));
  rmSync(join(art, "tiles.png"));

  const page = await visit(t, "maker.html#tab=plan&seed=7");
  await dropFromDisk(page, "levels", "art");
  await shows(page, "#why-plain", "art/tiles.png` is not here");
  await shows(page, "#headline", "Winnable");
  assert(await button(page, "Add images…").isVisible());
  await drop(page, { "tiles.png": tiles });
  writeFileSync(join(art, "tiles.png"), tiles);
  await shows(page, "#command", "--plan levels/dungeon.toml -o");
  await page.reload();
  await loaded(page);
  for (const format of ["tscn", "tmx"]) await assertAsCommand(page, format);
  await page.getByLabel("Painted", { exact: true }).uncheck();
  await shows(page, "#command", "--plain");
  await assertAsCommand(page, "tmj");
});

test("a level of an LDtk project is picked from a list", async (t) => {
  const cellar = JSON.parse(readFileSync("../byow-formats/tests/it/cellar.ldtk", "utf8"));
  cellar.levels.push({ ...cellar.levels[0], identifier: "Attic" });
  const project = JSON.stringify(cellar);
  writeFileSync(join(scratch, "cellar.ldtk"), project);
  const page = await visit(t, "maker.html#tab=file");
  await drop(page, { "cellar.ldtk": project });
  await page.locator("#level").selectOption("Attic");
  await page.getByLabel("All that has no other meaning").selectOption({ label: "Ignored" });
  await shows(page, "#command", "--level Attic");
  await assertAsCommand(page, "json");
});
