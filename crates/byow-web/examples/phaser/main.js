// Walk a painted level with the arrow keys. Its exit leads to the next floor.
// In a copy of this folder: `byow new dungeon`, install vite, phaser and byow, and run `npx vite`.

import { generate, readPlan, tilemap } from "byow/full";
import Phaser from "phaser";

// Vite gives each file by its path from the plan's folder: the maps as text, and the images' addresses.
const files = import.meta.glob("./**/*.{toml,tmx,tmj,tsx,tsj,ldtk}", {
  base: "./dungeon",
  query: "?raw",
  import: "default",
  eager: true,
});
const images = import.meta.glob("./**/*.png", {
  base: "./dungeon",
  query: "?url",
  import: "default",
  eager: true,
});
const plan = readPlan(files["./dungeon.toml"], { files });
const seed = new URLSearchParams(location.search).get("seed") ?? 7;

class Floor extends Phaser.Scene {
  init({ floor = 1 }) {
    this.floor = floor;
    this.tmj = tilemap(seed, { plan, floor });
    this.level = generate(seed, { plan, floor });
  }

  preload() {
    this.load.tilemapTiledJSON(`floor ${this.floor}`, this.tmj);
    for (const { name, image, tilewidth, tileheight, margin, spacing } of this.tmj.tilesets) {
      const frames = { frameWidth: tilewidth, frameHeight: tileheight, margin, spacing };
      this.load.spritesheet(name, images[`./${image}`] ?? image, frames);
    }
  }

  create() {
    const map = this.make.tilemap({ key: `floor ${this.floor}` });
    const tilesets = map.tilesets.map(({ name }) => map.addTilesetImage(name));
    const layers = map.layers.map(({ name, visible }) =>
      map.createLayer(name, tilesets).setVisible(visible),
    );
    // As in Tiled, an object with no type has that of its tile.
    const typeOf = ({ type, gid }) =>
      type || tilesets.find((it) => it.containsTileIndex(gid)).getTileData(gid)?.type;
    const things = map.objects.flatMap(({ name, objects }) =>
      objects
        .filter(({ gid }) => gid)
        .map((it) => map.createFromObjects(name, { id: it.id })[0].setData("kind", typeOf(it))),
    );
    for (const thing of things) thing.setDepth(thing.getBottomCenter().y);
    const all = (...kinds) => things.filter((thing) => kinds.includes(thing.getData("kind")));

    // byow's own object is hidden where a room has one in its place.
    this.hero = this.physics.add.existing(all("avatar").find(({ visible }) => visible));
    this.hero.body.setSize(10, 8).setOffset(3, this.hero.height - 8);
    // The hidden layer `tiles` is the ground that was proven. Walls and pits stop the hero.
    const ground = layers.find(({ layer }) => layer.name === "tiles");
    ground.forEachTile((tile) => tile.setCollision("#^".includes(this.level.rows[tile.y][tile.x])));
    this.physics.add.collider(this.hero, ground);
    this.physics.add.collider(this.hero, this.furniture(map));

    const locks = this.physics.add.staticGroup(all("lock"));
    const held = new Set(this.level.brought);
    this.physics.add.overlap(
      this.hero,
      this.physics.add.staticGroup(all("lock-key", "key")),
      (_, key) => {
        held.add(key.name);
        key.destroy();
      },
    );
    this.physics.add.collider(this.hero, locks, (_, lock) => held.has(lock.name) && lock.destroy());
    this.physics.add.overlap(this.hero, this.physics.add.staticGroup(all("door")), () => {
      this.scene.restart({ floor: this.floor === plan.floors ? 1 : this.floor + 1 });
    });

    this.cameras.main.setBackgroundColor(this.tmj.backgroundcolor).startFollow(this.hero, true);
    this.add.text(4, 4, `Floor ${this.floor}`).setScrollFactor(0).setDepth(map.heightInPixels);
    this.arrows = this.input.keyboard.createCursorKeys();
  }

  /** No way is blocked, though every marker that is not walkable is solid. */
  furniture({ tileWidth, tileHeight }) {
    const solid = this.level.markers.filter(({ properties }) => !properties.walkable);
    const zone = ([x, y], [width, height] = [1, 1]) =>
      this.add
        .zone(x * tileWidth, y * tileHeight, width * tileWidth, height * tileHeight)
        .setOrigin(0);
    const zones = solid.flatMap(
      ({ cells, corner, size }) => cells?.map((it) => zone(it)) ?? zone(corner, size),
    );
    return this.physics.add.staticGroup(zones);
  }

  update() {
    const { left, right, up, down } = this.arrows;
    this.hero.body.setVelocity(right.isDown - left.isDown, down.isDown - up.isDown);
    this.hero.body.velocity.setLength(110);
    this.hero.setDepth(this.hero.getBottomCenter().y);
  }
}

window.game = new Phaser.Game({
  width: 400,
  height: 300,
  pixelArt: true,
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  physics: { default: "arcade" },
  scene: Floor,
});
