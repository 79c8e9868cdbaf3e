// How large tiles are. A pixel of the art is always a whole number of the screen's.

import type { Position } from "../scene.ts";

/** Sizes of a tile, in CSS pixels. */
const LARGEST = 64;
const COMFORTABLE = 32;
const COMFORTABLE_ON_PHONE = 24;
const READABLE = 14;
const SMALLEST = 5;
/** Worlds up to this wide are puzzles, which have to be seen whole. */
const ARENA = 24;

export interface Room {
  /** The stage, in device pixels. */
  width: number;
  height: number;
  density: number;
}

/** Device pixels to a pixel of the art, whose sprites are `side` wide. */
export function scaleFor(world: Position, room: Room, side: number, swapped: boolean): number {
  const scaleOf = (cssPixels: number): number =>
    Math.max(1, Math.round((cssPixels * room.density) / side));
  const onPhone = Math.min(room.width, room.height) / room.density < 420;
  const close = scaleOf(onPhone ? COMFORTABLE_ON_PHONE : COMFORTABLE);
  const whole = Math.min(scaleToFit(world, room, side), scaleOf(LARGEST));

  const isArena = Math.max(...world) <= ARENA;
  const fits = whole * side * world[0] <= room.width && whole * side * world[1] <= room.height;
  if (fits && whole * side >= (isArena ? READABLE : COMFORTABLE_ON_PHONE) * room.density) {
    if (!swapped) return whole;
    return whole < close ? close : Math.max(1, Math.floor(whole / 2));
  }
  if (!swapped) return close;
  return close > 1 ? Math.max(whole, scaleOf(SMALLEST)) : 2;
}

/** The largest scale that shows the whole world, or 1 if none does. */
export function scaleToFit(world: Position, room: Room, side: number): number {
  return Math.max(1, Math.floor(Math.min(room.width / world[0], room.height / world[1]) / side));
}
