// Phaser loads our TMJ as a game would, and finds the walls and the things of the same map's JSON.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { byow, byowJson, scratch } from "./native.ts";
import { launchChromium } from "./site.ts";

interface Level {
  rows: string[];
  pieces: { at: [number, number] }[];
  markers?: { kind: string; at: [number, number] }[];
}

/** It runs in the page, where Phaser is a global. */
const GAME = `new Promise((done) => new Phaser.Game({ type: Phaser.CANVAS, banner: false, audio: { noAudio: true }, scene: {
  preload() {
    this.load.tilemapTiledJSON("level", "level.tmj");
    this.load.spritesheet("tiles", "byow-tiles.png", { frameWidth: 16 });
  },
  create() {
    const map = this.make.tilemap({ key: "level" });
    const layer = map.createLayer("tiles", map.addTilesetImage("byow", "tiles"));
    const solid = () => layer.filterTiles((tile) => tile.collides).map((tile) => [tile.x, tile.y]);
    layer.setCollisionByProperty({ collides: true });
    const byProperty = solid();
    layer.setCollisionByExclusion([], false).setCollisionFromCollisionGroup();
    const cell = (sprite) => [Math.floor(sprite.x / 16), Math.floor(sprite.y / 16)];
    const sprites = (name) => map.getObjectLayer(name) ? map.createFromObjects(name, {}) : [];
    const kind = (index) => map.getObjectLayer("markers").objects[index].type;
    const markers = sprites("markers").map((sprite, index) => [kind(index), cell(sprite)]);
    done({ byProperty, byShape: solid(), markers, actors: sprites("actors").map(cell) });
  },
}}))`;

test("Phaser finds the walls, the pieces and the markers", async (t) => {
  const browser = await launchChromium();
  t.after(() => browser.close());
  const plan = resolve("../../plans/temple.toml");
  for (const args of [
    ["generate", "42", "--chase"],
    ["generate", "7", "--plan", plan],
  ]) {
    byow(...args, "-o", "level.tmj");
    const page = await browser.newPage();
    const complaints: string[] = [];
    page.on("console", (entry) => complaints.push(entry.text()));
    await page.route("http://localhost/*", (route) => {
      const name = new URL(route.request().url()).pathname;
      return route.fulfill(
        name === "/" ? { contentType: "text/html" } : { path: join(scratch, name) },
      );
    });
    await page.goto("http://localhost/");
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve("phaser") });
    const { actors, ...found } = await page.evaluate<{ actors: number[][] }>(GAME);

    const { rows, pieces, markers = [] } = byowJson<Level>(...args);
    const cells = (glyph: string) =>
      rows.flatMap((row, y) => [...row].flatMap((its, x) => (its === glyph ? [[x, y]] : [])));
    assert.deepEqual(found, {
      byProperty: cells("#"),
      byShape: cells("#"),
      markers: markers.map(({ kind, at }) => [kind, at]),
    });
    assert.deepEqual(actors, [...cells("&"), ...pieces.map(({ at }) => at)]);
    assert.deepEqual(complaints, []);
  }
});
