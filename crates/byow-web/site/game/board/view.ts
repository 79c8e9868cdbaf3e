import { reducedMotion } from "../../dom.ts";
import type { Board, Frame, Position, Sketch, Thing } from "../scene.ts";
import { penOf, type Sheet } from "../sheet.ts";
import { glowOf } from "./colours.ts";
import { type Ground, glowLayer, groundLayer } from "./layers.ts";
import { paintHalo, paintMark, paintSleep } from "./marks.ts";
import { between, durationOf, paintSparks, placeOf, shakeOf, stride } from "./motion.ts";
import { signsOf } from "./signs.ts";
import { sketchLayer } from "./sketch.ts";
import type { Room } from "./zoom.ts";

/** In CSS pixels. However small the tiles, those who matter are drawn this large. */
const FINDABLE = 16;
/** The enlargement beyond which they need a halo too. */
const HALO_FROM = 6;
const LANDMARKS: Thing["figure"]["role"][] = ["avatar", "monster", "key", "door", "lock"];

/** Paints a board on a canvas that is exactly as large as its window. */
export class BoardView {
  readonly canvas: HTMLCanvasElement;
  readonly #signs: HTMLElement;
  readonly #pen: CanvasRenderingContext2D;
  readonly #sheet: Sheet;
  #shown?: Ground;
  /** What was shown before the camera's last step. It fills the edge while the camera glides. */
  #behind?: Ground;
  /** The canvas's pixels to a pixel of the art. */
  #scale = 1;
  /** In a sketch, how many times its size a landmark is drawn. */
  #enlargement?: number;
  #started = Number.NEGATIVE_INFINITY;
  #request = 0;

  constructor(canvas: HTMLCanvasElement, signs: HTMLElement, sheet: Sheet) {
    this.#signs = signs;
    this.canvas = canvas;
    this.#pen = penOf(canvas, { alpha: false });
    this.#sheet = sheet;
  }

  /** `tile` is in device pixels. Between whole scales, the art is drawn at the next and shrunk. */
  show(board: Board, sprites: Frame["ground"], tile: number, room: Room): void {
    if (this.#enlargement) this.clear();
    const ground = groundLayer(this.#sheet, board, sprites, this.#shown);
    this.#put(ground, Math.ceil(tile / this.#sheet.side), tile, room);
  }

  showSketch(board: Board, sketch: Sketch, tile: number, room: Room): void {
    this.#enlargement = (FINDABLE * room.density) / tile;
    this.#put(sketchLayer(board, sketch), tile / this.#sheet.side, tile, room);
  }

  clear(): void {
    this.#shown = this.#behind = this.#enlargement = undefined;
  }

  tileAt({ clientX, clientY }: MouseEvent): Position | undefined {
    if (!this.#shown) return undefined;
    const { origin, size } = this.#shown.board;
    const box = this.canvas.getBoundingClientRect();
    const x = Math.floor(((clientX - box.left) / box.width) * size[0]);
    const y = Math.floor(((clientY - box.top) / box.height) * size[1]);
    const inside = x >= 0 && y >= 0 && x < size[0] && y < size[1];
    return inside ? [origin[0] + x, origin[1] + y] : undefined;
  }

  #put(ground: Ground, scale: number, tile: number, room: Room): void {
    const [before, { board }] = [this.#shown, ground];
    const same =
      scale === this.#scale &&
      before?.picture === ground.picture &&
      JSON.stringify(before.board) === JSON.stringify(board);
    this.#shown = ground;
    this.#scale = scale;
    if (before && before.board.serial !== board.serial) {
      this.#started = performance.now();
      this.#behind = before;
    }
    if (!same) this.#signs.replaceChildren(...signsOf(board, tile / room.density));
    // A resized canvas is blank, and may be on screen before the next frame's callbacks.
    if (this.#fit(board.size, tile, room)) this.#paint();
    else if (!same) this.#paintSoon();
  }

  /** Tells whether the canvas has been resized. */
  #fit([columns, rows]: Position, tile: number, room: Room): boolean {
    const { canvas } = this;
    const drawn = this.#scale * this.#sheet.side;
    const [width, height] = [Math.ceil(columns * drawn), Math.ceil(rows * drawn)];
    // Setting either side reallocates the canvas, even to the same value.
    const resized = canvas.width !== width || canvas.height !== height;
    if (resized) Object.assign(canvas, { width, height });
    const css = (devicePixels: number): string => `${Math.floor(devicePixels) / room.density}px`;
    for (const { style } of [canvas, this.#signs]) {
      style.width = css(columns * tile);
      style.height = css(rows * tile);
      style.left = css((room.width - columns * tile) / 2);
      style.top = css((room.height - rows * tile) / 2);
    }
    canvas.style.imageRendering = drawn === tile ? "" : "auto";
    return resized;
  }

  #paintSoon(): void {
    cancelAnimationFrame(this.#request);
    this.#request = requestAnimationFrame(() => this.#paint());
  }

  #paint(): void {
    cancelAnimationFrame(this.#request);
    if (!this.#shown) return;
    const { board } = this.#shown;
    const [pen, sheet] = [this.#pen, this.#sheet];
    const elapsed = reducedMotion.matches ? Infinity : performance.now() - this.#started;
    const progress = stride(elapsed);
    this.#paintGround(this.#shown, progress, shakeOf(board.effects, elapsed));

    const actors = board.actors.map((it) => ({ ...it, at: placeOf(it, board.effects, progress) }));
    // An open door glows twice as brightly as anything else.
    const doors = board.door_open ? board.doors : [];
    const lit = [...board.things, ...actors].filter(({ figure }) => figure.role !== "marker");
    for (const thing of [...doors, ...doors, ...lit]) {
      const glow = glowLayer(glowOf(thing.figure));
      this.#on(thing, board, () => pen.drawImage(glow, -sheet.side, -sheet.side));
    }
    const isMinute = (this.#enlargement ?? 0) > HALO_FROM;
    for (const thing of isMinute ? lit : []) {
      this.#on(thing, board, () => paintHalo(pen, glowOf(thing.figure)));
    }
    for (const thing of board.things) {
      this.#on(thing, board, () => sheet.draw(pen, thing.figure.sprite, 0, 0));
    }
    const crosses = board.marks.filter((mark) => mark.kind === "danger");
    for (const mark of board.marks) this.#at(mark.at, () => paintMark(pen, mark, crosses));
    const avatarX = actors.find((actor) => actor.figure.role === "avatar")?.at[0] ?? Infinity;
    for (const actor of actors) {
      this.#on(actor, board, () => {
        // The art faces right, and monsters face the avatar.
        if (actor.at[0] > avatarX) pen.transform(-1, 0, 0, 1, sheet.side, 0);
        sheet.draw(pen, actor.figure.sprite, 0, 0);
      });
    }
    for (const actor of actors) if (actor.resting) this.#on(actor, board, () => paintSleep(pen));
    paintSparks(pen, board.effects, elapsed, sheet.side);

    if (elapsed < durationOf(board.effects)) this.#paintSoon();
  }

  /** Leaves the pen aimed at the world. */
  #paintGround(shown: Ground, progress: number, shake: number): void {
    const { origin, size } = shown.board;
    const { side } = this.#sheet;
    const from = this.#behind?.board.origin ?? origin;
    const stepped = Math.abs(from[0] - origin[0]) + Math.abs(from[1] - origin[1]) === 1;
    const behind = stepped && progress < 1 ? this.#behind : undefined;
    const [x, y] = behind ? between(from, origin, progress) : origin;
    this.#aim([x + shake / side, y]);
    this.#pen.imageSmoothingEnabled = false;
    if (behind) this.#paintTrailingEdge(behind, origin);
    this.#at(origin, () =>
      this.#pen.drawImage(shown.picture, 0, 0, size[0] * side, size[1] * side),
    );
  }

  /** The one row or column of the last window that the camera is leaving for `origin`. */
  #paintTrailingEdge({ board, picture }: Ground, origin: Position): void {
    const { side } = this.#sheet;
    const edge = (step: number, length: number): Position =>
      step === 0 ? [0, length] : [step > 0 ? 0 : length - side, side];
    const [x, width] = edge(origin[0] - board.origin[0], picture.width);
    const [y, height] = edge(origin[1] - board.origin[1], picture.height);
    this.#at(board.origin, () =>
      this.#pen.drawImage(picture, x, y, width, height, x, y, width, height),
    );
  }

  /** Makes the pen work in the world's art pixels, with this position in the canvas's corner. */
  #aim([x, y]: Position): void {
    const tile = this.#scale * this.#sheet.side;
    this.#pen.setTransform(
      this.#scale,
      0,
      0,
      this.#scale,
      -Math.round(x * tile),
      -Math.round(y * tile),
    );
  }

  /** Paints on a piece's tile. An enlarged one keeps inside the world. */
  #on({ at, figure }: Thing, { world }: Board, paint: () => void): void {
    const times = (LANDMARKS.includes(figure.role) && this.#enlargement) || 1;
    const corner = (axis: 0 | 1): number =>
      Math.max(0, Math.min(at[axis] - (times - 1) / 2, world[axis] - times));
    this.#at(times === 1 ? at : [corner(0), corner(1)], () => {
      this.#pen.scale(times, times);
      paint();
    });
  }

  /** Paints from a position's corner, which falls on a whole device pixel. */
  #at([x, y]: Position, paint: () => void): void {
    const snap = (tiles: number): number =>
      Math.round(tiles * this.#sheet.side * this.#scale) / this.#scale;
    this.#pen.save();
    this.#pen.translate(snap(x), snap(y));
    paint();
    this.#pen.restore();
  }
}
