// One of a maker's own tiles: its picture, and a sketch of where it lies on the map.

import { element } from "../../dom.ts";
import type { HeldFile, LayerTile } from "../engine/jobs.ts";

const PICTURE_SIDE = 96;
const SKETCH_COLOUR = "#ffd23f";
const GLOW_COLOUR = "#6b5a1f";
const GLOW = 2;

const decoded = new WeakMap<HeldFile, Promise<ImageBitmap | undefined>>();

/** Nothing, if the browser cannot read it as an image. */
export function bitmapOf(file: HeldFile): Promise<ImageBitmap | undefined> {
  const bitmap =
    decoded.get(file) ?? createImageBitmap(new Blob([file.bytes])).catch(() => undefined);
  decoded.set(file, bitmap);
  return bitmap;
}

function canvasOf(
  kind: string,
  side: number,
): [HTMLCanvasElement, CanvasRenderingContext2D | null] {
  const canvas = Object.assign(element("canvas", kind), { width: side, height: side });
  return [canvas, canvas.getContext("2d")];
}

export function tilePicture({ part }: LayerTile, image: ImageBitmap): HTMLCanvasElement {
  const [canvas, pen] = canvasOf("art", PICTURE_SIDE);
  const [left, top, width, height] = part ?? [0, 0, image.width, image.height];
  const scale = PICTURE_SIDE / Math.max(width, height);
  const [across, down] = [width * scale, height * scale];
  if (pen) pen.imageSmoothingEnabled = scale < 1;
  const [x, y] = [(PICTURE_SIDE - across) / 2, (PICTURE_SIDE - down) / 2];
  pen?.drawImage(image, left, top, width, height, x, y, across, down);
  return canvas;
}

/** Each place has a glow, or a tile that comes once would be a speck. */
export function tileSketch({ sketch }: LayerTile): HTMLCanvasElement {
  const [canvas, pen] = canvasOf("sketch", sketch.length + 2 * GLOW);
  for (const [colour, reach] of [
    [GLOW_COLOUR, GLOW],
    [SKETCH_COLOUR, 0],
  ] as const) {
    if (pen) pen.fillStyle = colour;
    const [inset, side] = [GLOW - reach, 2 * reach + 1];
    for (const [y, row] of sketch.entries()) {
      for (const x of sketch.keys())
        if ((row >>> x) & 1) pen?.fillRect(x + inset, y + inset, side, side);
    }
  }
  return canvas;
}
