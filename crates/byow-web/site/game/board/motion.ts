// What the latest action looks like as it plays out. None of it holds up the next action.

import type { Actor, Effect, Position } from "../scene.ts";
import { GREEN, ORANGE, RED, STONE, YELLOW } from "./colours.ts";

const STEP_MS = 110;
const BURST_MS = 480;

const SPARKS = {
  teleport: { colour: GREEN, count: 12, reach: 16 },
  take: { colour: YELLOW, count: 10, reach: 16 },
  dig: { colour: STONE, count: 14, reach: 14 },
  defeat: { colour: ORANGE, count: 16, reach: 20 },
  caught: { colour: RED, count: 24, reach: 32 },
  won: { colour: YELLOW, count: 40, reach: 64 },
};

export function durationOf(effects: Effect[]): number {
  return effects.some((effect) => effect.kind in SPARKS) ? BURST_MS : STEP_MS;
}

/** From 0 to 1, fast at first, so that the very first frame answers the key. */
export function stride(elapsed: number): number {
  return 1 - (1 - Math.min(1, (elapsed + 16) / STEP_MS)) ** 2;
}

export function between(from: Position, to: Position, share: number): Position {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** Where an actor is drawn, in tiles. */
export function placeOf(actor: Actor, effects: Effect[], progress: number): Position {
  if (progress >= 1) return actor.at;
  const bump = actor.id === 0 && effects.find((effect) => effect.kind === "bump");
  if (bump && "at" in bump) return between(actor.at, bump.at, Math.sin(progress * Math.PI) / 5);

  const moves = effects.flatMap((it) => (it.kind === "move" && it.actor === actor.id ? [it] : []));
  const move = moves[Math.floor(progress * moves.length)];
  return move ? between(move.from, move.to, (progress * moves.length) % 1) : actor.at;
}

/** A jolt of the whole board, in art pixels. */
export function shakeOf(effects: Effect[], elapsed: number): number {
  if (elapsed >= BURST_MS || !effects.some((effect) => effect.kind === "caught")) return 0;
  return Math.sin(elapsed / 18) * 3 * (1 - elapsed / BURST_MS);
}

/** The pen is in the world's art pixels. */
export function paintSparks(
  pen: CanvasRenderingContext2D,
  effects: Effect[],
  elapsed: number,
  side: number,
): void {
  const left = 1 - elapsed / BURST_MS;
  if (left <= 0) return;
  pen.globalAlpha = Math.min(1, left * 2);
  for (const effect of effects) {
    if (effect.kind === "move" || effect.kind === "bump") continue;
    const { colour, count, reach } = SPARKS[effect.kind];
    pen.fillStyle = colour;
    for (const [x, y] of effect.kind === "teleport" ? [effect.from, effect.to] : [effect.at]) {
      for (let spark = 0; spark < count; spark++) {
        // The golden angle scatters them evenly, with no need for chance.
        const angle = spark * 2.4;
        const distance = reach * (1 - left ** 3) * (0.4 + (0.6 * spark) / count);
        const [dx, dy] = [Math.cos(angle) * distance, Math.sin(angle) * distance];
        pen.fillRect(Math.round((x + 0.5) * side + dx), Math.round((y + 0.5) * side + dy), 2, 2);
      }
    }
  }
  pen.globalAlpha = 1;
}
