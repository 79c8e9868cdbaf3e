// Painting on the board, by mouse, touch and keyboard.

import { part } from "../../dom.ts";
import type { Cell, Edit } from "../engine/jobs.ts";
import { current, factsOf, follow, type State, update } from "../state.ts";
import { edited, redo, undo } from "../work.ts";

/** These paint all that they are dragged over. Any other is dragged to its place. */
const SWEEPING = "#.^ ";
const RUBBER = ".";
const STEPS: Record<string, Cell> = {
  ArrowUp: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
};

const board = part("board");

function sizeOf({ tab, pictured }: State): Cell | undefined {
  return tab === "draw" && pictured?.tab === "draw" ? factsOf(pictured)?.size : undefined;
}

function within([width, height]: Cell, x: number, y: number): Cell {
  const clamp = (at: number, side: number): number =>
    Math.min(Math.max(Math.floor(at), 0), side - 1);
  return [clamp(x, width), clamp(y, height)];
}

function cellAt({ clientX, clientY }: PointerEvent, size: Cell): Cell {
  const { left, top, width, height } = board.getBoundingClientRect();
  return within(size, ((clientX - left) / width) * size[0], ((clientY - top) / height) * size[1]);
}

/** Without the first, and with no diagonal step, so that a quick stroke leaves no gap. */
function between([x, y]: Cell, [toX, toY]: Cell): Cell[] {
  const [across, down, cells] = [Math.abs(toX - x), Math.abs(toY - y), [] as Cell[]];
  for (let [i, j] = [0, 0]; i < across || j < down; ) {
    if ((i + 0.5) * down < (j + 0.5) * across) i++;
    else j++;
    cells.push([x + i * Math.sign(toX - x), y + j * Math.sign(toY - y)]);
  }
  return cells;
}

function stroke(glyph: string, cells: Cell[]): Edit {
  return { stroke: { glyph, name: current().keyName, cells } };
}

function listenToPointer(): void {
  board.addEventListener("pointerdown", (event) => {
    const state = current();
    const [size, glyph] = [sizeOf(state), event.button === 2 ? RUBBER : state.brush];
    // A second finger scrolls or zooms, and the first was no stroke.
    if (!event.isPrimary) update({ wet: undefined });
    if (!size || glyph === undefined || !event.isPrimary || event.button === 1) return;
    board.setPointerCapture(event.pointerId);
    update({ wet: stroke(glyph, [cellAt(event, size)]), cursor: cellAt(event, size) });
  });
  board.addEventListener("pointermove", (event) => {
    const state = current();
    const [size, wet] = [sizeOf(state), state.wet && "stroke" in state.wet && state.wet.stroke];
    const cursor = size && cellAt(event, size);
    if (!cursor || !event.isPrimary || String(cursor) === String(state.cursor)) return;
    if (!wet) return update({ cursor });
    const swept = [...wet.cells, ...between(wet.cells.at(-1) ?? cursor, cursor)];
    update({ cursor, wet: stroke(wet.glyph, SWEEPING.includes(wet.glyph) ? swept : [cursor]) });
  });
  board.addEventListener("pointerup", () => {
    const state = current();
    if (state.wet) update({ ...edited(state, state.wet), wet: undefined });
  });
  board.addEventListener("pointercancel", () => update({ wet: undefined }));
  board.addEventListener("pointerleave", () => {
    if (!board.matches(":focus-visible")) update({ cursor: undefined });
  });
  board.addEventListener("contextmenu", (event) => sizeOf(current()) && event.preventDefault());
}

function afterKey({ key, shiftKey }: KeyboardEvent, state: State): Partial<State> | undefined {
  const size = sizeOf(state);
  if (!size) return undefined;
  const [x, y] = state.cursor ?? [1, 1];
  const [right, down] = STEPS[key] ?? [0, 0];
  const cursor = within(size, x + right, y + down);
  const paint = (glyph: string | undefined): Partial<State> => ({
    ...(glyph !== undefined && edited(state, stroke(glyph, [cursor]))),
    cursor,
  });
  if (key in STEPS) return paint(shiftKey ? state.brush : undefined);
  if (key === " " || key === "Enter") return paint(state.brush);
  if (key === "Delete" || key === "Backspace") return paint(RUBBER);
  const glyphs = state.kit?.palette.brushes.map(({ glyph }) => glyph);
  const brush = [key, key.toUpperCase(), key.toLowerCase()].find((it) => glyphs?.includes(it));
  return brush ? { ...paint(brush), brush } : undefined;
}

function listenToKeys(): void {
  board.addEventListener("keydown", (event) => {
    // AltGr, which types `@` and `#` on many keyboards, counts as both Ctrl and Alt.
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    const change = !isShortcut && afterKey(event, current());
    if (!change) return;
    event.preventDefault();
    update(change);
  });
  board.addEventListener("focus", () => {
    if (!current().cursor && board.matches(":focus-visible")) update({ cursor: [1, 1] });
  });
  board.addEventListener("blur", () => update({ cursor: undefined }));
  addEventListener("keydown", (event) => {
    const [state, key] = [current(), event.key.toLowerCase()];
    const isTyping = (event.target as Element).matches(
      "input:not([type]), [type=number], textarea, dialog *",
    );
    if (state.tab !== "draw" || isTyping || !(event.ctrlKey || event.metaKey)) return;
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    update(key === "y" || event.shiftKey ? redo(state) : undo(state));
  });
}

export function listenToPen(): void {
  listenToPointer();
  listenToKeys();
  follow(["tab", "brush"], ({ tab, brush }) => {
    const isDrawing = tab === "draw";
    board.classList.toggle("painting", isDrawing && brush !== undefined);
    board.role = isDrawing ? "application" : null;
    board.ariaLabel = isDrawing ? "The floor. Arrows move, and Space paints" : null;
    if (isDrawing) board.tabIndex = 0;
    else board.removeAttribute("tabindex");
  });
}
