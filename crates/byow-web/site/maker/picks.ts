// What a maker has picked for the parts of a map, in the order of its legend.

import type { Choices } from "./engine/jobs.ts";
import { type State, shown } from "./state.ts";

/** The two sides of a legend's entry. */
export type Entry = [theirs: string, ours: string];

/** These mean the same wherever they come in a legend. */
const UNORDERED = ["empty", "others"];

export function choicesOf(state: State): Choices | undefined {
  return state.tab === "file" ? shown(state)?.seen?.sight.choices : undefined;
}

/** The maker's own, or else the guess that is in view. */
export function picksOf(state: State): Entry[] {
  return state.reading.picks ?? choicesOf(state)?.guess ?? [];
}

export function isTile(theirs: string): boolean {
  return theirs.startsWith("tile:");
}

/**
 * A row keeps its place. A new one goes before the first that is likely to be an exception to it: a
 * layer's floor before all but floors, and any other before the rows below it and before single tiles.
 */
export function withRow(picks: Entry[], [theirs, ours]: Entry, { rows }: Choices): Entry[] {
  const old = picks.findIndex((it) => it[0] === theirs);
  if (!ours) return picks.filter((_, index) => index !== old);
  if (old >= 0) return picks.with(old, [theirs, ours]);
  const below = rows.slice(rows.findIndex((row) => row.theirs === theirs));
  const isFloor = ours === "floor" && theirs.startsWith("layer:");
  const next = picks.findIndex(
    ([other, its]) =>
      isTile(other) || (isFloor && its !== "floor") || below.some((row) => row.theirs === other),
  );
  return picks.toSpliced(next < 0 ? picks.length : next, 0, [theirs, ours]);
}

/** They join the tiles that have that meaning, or else come last. With no meaning, they lose theirs. */
export function withTiles(picks: Entry[], tiles: string[], ours: string): Entry[] {
  const given = new Set(tiles);
  const left = picks.filter(([theirs]) => !given.has(theirs));
  const last = left.findLastIndex(([theirs, its]) => isTile(theirs) && its === ours);
  const added = ours ? [...given].map((theirs): Entry => [theirs, ours]) : [];
  return left.toSpliced(last < 0 ? left.length : last + 1, 0, ...added);
}

/** Those whose order counts. Tiles that follow one another with one meaning are one step. */
export function stepsOf(picks: Entry[], { rows, layers }: Choices): Entry[][] {
  const named = rows.filter(({ theirs, count }) => count === null && !UNORDERED.includes(theirs));
  const known = new Set([...named, ...layers.flatMap((it) => it.tiles)].map((it) => it.theirs));
  const steps: Entry[][] = [];
  for (const entry of picks.filter(([theirs]) => known.has(theirs))) {
    const [theirs = "", ours] = steps.at(-1)?.[0] ?? [];
    if (isTile(theirs) && isTile(entry[0]) && ours === entry[1]) steps.at(-1)?.push(entry);
    else steps.push([entry]);
  }
  return steps;
}

/** Swaps the step that starts with this entry and its neighbour. */
export function withStepMoved(
  picks: Entry[],
  theirs: string,
  by: 1 | -1,
  choices: Choices,
): Entry[] {
  const steps = stepsOf(picks, choices);
  const from = steps.findIndex(([first]) => first?.[0] === theirs);
  const [moved, passed] = [steps[from], steps[from + by]];
  if (!moved || !passed) return picks;
  const ordered = new Set(
    steps
      .with(from, passed)
      .with(from + by, moved)
      .flat(),
  );
  return [...ordered, ...picks.filter((entry) => !ordered.has(entry))];
}

export function picked({ reading }: State, picks: Entry[]): Partial<State> {
  return { reading: { ...reading, picks } };
}
