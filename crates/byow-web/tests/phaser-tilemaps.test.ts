// Phaser draws a tilemap as the PNG shows it, by the README's own code, for each kind of room that Tiled has.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import type { Plan, Tilemap } from "../package/full.ts";
import { installed } from "./project.ts";
import { launchChromium } from "./site.ts";
import { filesOf } from "./static-host.ts";

const byow = await installed("byow/full");
const STARTER = Object.fromEntries(filesOf("../byow-formats/starter"));
const SCENE = readFileSync("package/README.md", "utf8").match(/```js\n(preload.*?)```/s)?.[1];
const PLAN: Plan = {
  version: 2,
  templates: "rooms",
  start: "a",
  goal: "c",
  links: [{ rooms: ["a", "b", "c"] }],
  spawn: "loot",
};
const TURNED = { ...PLAN, turn: true, mirror: true };

const SCENERY = '<properties><property name="scenery" type="bool" value="true"/></properties>';
const TALL = '<image source="tall.png" width="96" height="32"/>';
const tall = (more = "", inner = "") =>
  `<tileset firstgid="1000" name="more" tilewidth="16" tileheight="32" ${more}>${inner}${TALL}</tileset>`;
const COLLECTION = `<tileset firstgid="1000" name="more" tilewidth="96" tileheight="32"><tile id="2">${TALL}</tile></tileset>`;
const object = (gid: number, more = "") =>
  `<objectgroup name="more">${SCENERY}<object gid="${gid}" x="48" y="80" ${more}/></objectgroup>`;

function layer(name: string, gid: (x: number, y: number) => number, more = ""): string {
  const ids = Array.from({ length: 63 }, (_, index) => gid(index % 9, Math.floor(index / 9)));
  const inner = `${name === "more" ? SCENERY : ""}<data encoding="csv">${ids}</data>`;
  return `<layer name="${name}" width="9" height="7" ${more}>${inner}</layer>`;
}

const one = (gid: number, more = "") =>
  layer("more", (x, y) => (x === 3 && y === 4 ? gid : 0), more);

/** A room that is cut from the starter's sheet in any way, with more tilesets and layers. */
function room(tilesets: string, layers: string, side = 16, cut = ""): Record<string, Buffer> {
  const isEdge = (x: number, y: number) => x % 8 === 0 || y % 6 === 0;
  const text = `<map orientation="orthogonal" width="9" height="7" tilewidth="${side}" tileheight="${side}">
    <tileset firstgid="1" name="tiles" tilewidth="${side}" tileheight="${side}" ${cut}>
      <image source="tiles.png" width="256" height="288"/><tile id="0" type="wall"/><tile id="2" type="floor"/>
    </tileset>${tilesets}${layer("ground", (x, y) => (isEdge(x, y) ? 1 : 3))}${layers}</map>`;
  const images = Object.entries(STARTER).filter(([path]) => path.endsWith(".png"));
  return { ...Object.fromEntries(images), "rooms/room.tmx": Buffer.from(text) };
}

const CASES: Record<string, [Plan, Record<string, Buffer>]> = {
  "the starter's rooms, turned": [TURNED, STARTER],
  "tiles of 32 pixels": [TURNED, room("", "", 32)],
  "a margin and spacing": [PLAN, room("", one(5), 16, 'margin="8" spacing="16"')],
  "a layer's offset, turned": [TURNED, room("", one(5, 'offsetx="5" offsety="-6"'))],
  "tall tiles in a layer, turned": [TURNED, room(tall(), one(1002))],
  "a tileset's offset": [PLAN, room(tall("", '<tileoffset x="3" y="-2"/>'), one(1002))],
  "objects that stand on their middle": [
    TURNED,
    room(tall('objectalignment="bottom"'), object(1002, 'width="16" height="32"')),
  ],
  "a collection of images": [
    PLAN,
    room(COLLECTION, object(1002, 'width="96" height="32"') + one(1002)),
  ],
  "an image layer": [
    PLAN,
    room("", `<imagelayer name="more" offsetx="16" offsety="32">${TALL}</imagelayer>`),
  ],
  "a tileset with no image, as LDtk's IntGrid is": [
    PLAN,
    room(
      '<tileset firstgid="1000" name="more" tilewidth="16" tileheight="16"><tile id="1" type="mud"/></tileset>',
      one(1001, 'visible="0"'),
    ),
  ],
};

/** It runs in the page. It gives how many pixels differ from the PNG's, and the size of what collides. */
function game(map: Tilemap, png: string): string {
  return `new Promise((done) => {
    const [plan, tilemap] = [null, () => (${JSON.stringify(map)})];
    class Scene extends Phaser.Scene { ${SCENE} }
    const game = new Phaser.Game({ type: Phaser.CANVAS, banner: false, audio: { noAudio: true }, antialias: false, scene: Scene,
      width: ${map.width * map.tilewidth}, height: ${map.height * map.tileheight}, backgroundColor: "${map.backgroundcolor}" });
    game.events.on("postrender", async () => {
      const layers = game.scene.scenes[0].children.list.filter((it) => it.layer?.name === "tiles");
      if (layers.length === 0) return;
      game.loop.stop();
      const pixels = () => game.context.getImageData(0, 0, game.canvas.width, game.canvas.height).data;
      const ours = pixels();
      game.context.drawImage(await createImageBitmap(await (await fetch("data:image/png;base64,${png}")).blob()), 0, 0);
      const wall = layers[0].findTile((it) => it.properties.collides);
      done([pixels().filter((it, index) => Math.abs(it - ours[index]) > 8).length, wall.width]);
    });
  })`;
}

test("Phaser draws each kind of room as the PNG shows it", async (t) => {
  const browser = await launchChromium();
  t.after(() => browser.close());
  for (const [name, [plan, files]] of Object.entries(CASES)) {
    await t.test(name, async () => {
      const [page, complaints] = [await browser.newPage(), [] as string[]];
      page.on(
        "console",
        (entry) => /willReadFrequently/.test(entry.text()) || complaints.push(entry.text()),
      );
      await page.route("http://localhost/**", (route) =>
        route.fulfill({
          body: files[new URL(route.request().url()).pathname.slice(1)] ?? "<html>",
        }),
      );
      await page.goto("http://localhost/");
      await page.addScriptTag({ path: createRequire(import.meta.url).resolve("phaser") });
      const map = byow.tilemap(7, { plan, files });
      const png = Buffer.from(byow.exportFile(7, "png", { plan, files }).bytes).toString("base64");
      const failure = new Promise((_, fail) => page.on("pageerror", fail));
      const found = await Promise.race([page.evaluate(game(map, png)), failure]);
      assert.deepEqual([found, complaints], [[0, map.tilewidth], []]);
    });
  }
});

test("a transparent colour gets a warning", () => {
  const files = room(tall().replace("<image", '<image trans="ff00ff"'), one(1002));
  assert.match(
    byow.tilemap(7, { plan: PLAN, files }).warnings?.join() ?? "",
    /`more` has a transparent colour/,
  );
});
