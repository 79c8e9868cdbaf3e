// Saying what a Tiled map means: the order of its legend, and its tiles one by one.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type TestContext, test } from "node:test";
import type { Locator, Page } from "playwright-core";
import { assertAsCommand, button, drop, press, textOf } from "./maker.ts";
import { scratch } from "./native.ts";
import { loaded, shows, visitor } from "./site.ts";

const visit = visitor();

const COLOURS = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
];

function yard(layers: Record<string, string>): string {
  const layer = ([name, ids]: [string, string]): string =>
    `<layer name="${name}"><data encoding="csv">${[...ids.replaceAll(" ", "")]}</data></layer>`;
  return `<map orientation="orthogonal" width="5" height="3" tilewidth="8" tileheight="8">
    <tileset firstgid="1" name="&lt;b>yard" tilewidth="8" tileheight="8" columns="3">
      <image source="../art/Yard.png" width="24" height="16"/>
    </tileset>${Object.entries(layers).map(layer).join("")}</map>`;
}

async function brought(t: TestContext, layers: Record<string, string>): Promise<Page> {
  const page = await visit(t, "maker.html#tab=file");
  writeFileSync(join(scratch, "yard.tmx"), yard(layers));
  await drop(page, { "yard.tmx": yard(layers) });
  await shows(page, "#marks", "a guess");
  assert(await page.locator("#guessed").isVisible());
  return page;
}

function tile(page: Page, id: number): Locator {
  return page.getByRole("button", { name: `Tile ${id} of <b>yard` });
}

function steps(page: Page): Promise<string[]> {
  return page.locator("#order span").allInnerTexts();
}

test("the floor goes first by itself, and any entry can be moved", async (t) => {
  const page = await brought(t, { Walls: "11111 10001 11111", Floor: "22222 22222 22222" });
  const rows = ["#####", "#...#", "#####"];
  assert.deepEqual(await textOf(page), rows);
  await press(page, "Move Layer Floor: Floor down");
  await shows(page, "#problem", "put the floor first");
  // The button keeps the focus, and does nothing at the end of the list.
  await page.keyboard.press("Enter");
  await page.reload();
  await shows(page, "#problem", "put the floor first");
  await button(page, "Move Layer Floor: Floor up").dblclick();
  assert.deepEqual(await steps(page), ["Layer Floor: Floor", "Layer Walls: Wall"]);
  await assertAsCommand(page, "json");

  for (const ours of ["", "floor"])
    await page.locator("[data-theirs='layer:Floor']").selectOption(ours);
  assert.deepEqual(await textOf(page), rows);
});

test("what is typed adds to a guess", async (t) => {
  const page = await brought(t, { Floor: "22222 22222 22222", Walls: "11111 10301 11111" });
  await page.getByLabel("More of the legend").pressSequentially("tile:2=pit");
  assert.deepEqual(await textOf(page), ["#####", "#.^.#", "#####"]);
});

test("a layer's tiles are given meanings, as the command then gives them", async (t) => {
  const page = await brought(t, { Ground: "12321 15446 12321" });
  await tile(page, 0).click();
  await tile(page, 3).click({ modifiers: ["Shift"] });
  await tile(page, 3).click();
  for (const [id, label] of [
    [4, "Player"],
    [5, "Exit"],
  ] as const) {
    await page.getByLabel("Click tiles to make them").selectOption({ label });
    await tile(page, id).click();
  }
  await shows(page, "#headline", "Winnable, par 3");
  assert.deepEqual(await steps(page), [
    "Layer Ground: Floor",
    "3 tiles: Wall",
    "1 tile: Player",
    "1 tile: Exit",
  ]);
  await page.reload();
  assert.deepEqual(await textOf(page), ["#####", "#@..+", "#####"]);
  assert.equal(await tile(page, 0).getAttribute("title"), "Tile 0 of <b>yard ×5: Wall");
  await assertAsCommand(page, "json");
  await shows(page, "#command", "tile:<b>yard:0-2=wall");
});

test("a tile is shown by where it lies, and by its picture once there is an image", async (t) => {
  const page = await brought(t, { Ground: "12333 33333 33333" });
  const pixel = (id: number, kind: string, x: number): Promise<number[]> =>
    tile(page, id)
      .locator(`canvas.${kind}`)
      .evaluate(
        (it: HTMLCanvasElement, at) => [
          ...(it.getContext("2d")?.getImageData(at, 0, 1, 1).data ?? []),
        ],
        x,
      );
  await shows(page, "#lacking", "Add Yard.png");
  assert.deepEqual([(await pixel(1, "sketch", 0))[3], (await pixel(1, "sketch", 8))[3]], [0, 255]);

  const image = await page.evaluate((colours) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 24, height: 16 });
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    for (const [index, colour] of colours.entries()) {
      pen.fillStyle = `rgb(${colour.slice(0, 3)})`;
      pen.fillRect(8 * index, 0, 8, 8);
    }
    return canvas.toDataURL().split(",")[1] ?? "";
  }, COLOURS);
  await drop(page, { "yard.png": Buffer.from(image, "base64") });
  await page.locator("#lacking").waitFor({ state: "hidden" });
  await page.reload();
  await loaded(page);
  for (const [id, colour] of COLOURS.entries()) assert.deepEqual(await pixel(id, "art", 0), colour);
});
