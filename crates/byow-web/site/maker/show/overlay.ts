// What is drawn over the picture, in units of a tile: the line, the faults, names and wet paint.

import { part } from "../../dom.ts";
import type { Cell, Edit, Kit, Mark, Proof, Turn } from "../engine/jobs.ts";
import { factsOf, follow, type State } from "../state.ts";
import { shape, spriteAt, spriteOf } from "./sprites.ts";

/** The line keeps this far to its right, so that a way back lies beside the way there. */
const LANE = 0.1;

function sizeOf({ pictured }: State): Cell {
  return factsOf(pictured)?.size ?? [1, 1];
}

/** So that text can be read on a large map. */
function textSize(state: State): number {
  const [width, height] = sizeOf(state);
  return Math.max(0.45, Math.max(width, height) / 48 / Math.sqrt(state.zoom));
}

/** That of the picture in view. */
function proofOf({ answer, pictured, phase }: State): Proof | undefined {
  return (answer?.edition === pictured?.edition && !phase && answer?.proven?.proof) || undefined;
}

function square([x, y]: Cell, kind: string): SVGElement {
  return shape("rect", { x, y, width: 1, height: 1, class: kind });
}

function lineShapes(line: Turn[], last: number): SVGElement[] {
  const [points, dots] = [[] as string[], [] as SVGElement[]];
  let [laneX, laneY, isBroken] = [0, 0, true];
  for (const [before, { way, is_decision, is_trap }] of line.slice(1, last + 1).entries()) {
    const [[x, y], [toX, toY]] = [line[before]?.way[1] ?? way[0], way[0]];
    const kind = is_trap ? "trap" : is_decision && "decision";
    if (kind) dots.push(shape("circle", { cx: x + 0.5, cy: y + 0.5, r: 0.13, class: kind }));
    if (x === toX && y === toY) continue;
    const [nextX, nextY] = [(y - toY) * LANE, (toX - x) * LANE];
    // At a corner the two lanes meet in one point.
    const isCorner = !isBroken && laneX * nextX + laneY * nextY === 0;
    if (isCorner) points.pop();
    const [cornerX, cornerY] = isCorner ? [laneX, laneY] : [0, 0];
    points.push(`${isBroken ? "M" : "L"}${x + 0.5 + nextX + cornerX},${y + 0.5 + nextY + cornerY}`);
    points.push(`L${toX + 0.5 + nextX},${toY + 0.5 + nextY}`);
    [laneX, laneY, isBroken] = [nextX, nextY, String(way[0]) !== String(way[1])];
  }
  const d = points.join("");
  return [shape("path", { d, class: "casing" }), shape("path", { d, class: "line" }), ...dots];
}

function showLine(state: State): SVGElement[] {
  const { kit, turn } = state;
  const line = proofOf(state)?.line ?? [];
  if (!kit || !line.length) return [];
  if (turn === 0) return state.hasLine[state.tab] ? lineShapes(line, line.length) : [];
  // The picture has everything where it starts.
  const left = line[0]?.actors.map(([, at]) => at) ?? [];
  const cleared = line.slice(0, turn + 1).flatMap((it) => it.cleared);
  // Our floor would be a patch on a maker's, so there what has gone is only dimmed.
  const isPainted = factsOf(state.pictured)?.looks.is_painted;
  const gone = (at: Cell): SVGElement =>
    isPainted ? square(at, "gone") : spriteAt(kit, spriteOf(kit, ".", ""), at);
  return [
    ...[...left, ...cleared].map(gone),
    ...lineShapes(line, turn),
    ...(line[turn]?.actors ?? []).map(([sprite, at]) => spriteAt(kit, sprite, at)),
  ];
}

function markShapes({ at, trail, is_fault, kind }: Mark, size: number): SVGElement[] {
  const tone = is_fault ? "fault" : "note";
  const numbers = trail.map(([x, y], index) => {
    const [cx, cy] = [x + 0.5 + size * 0.7, y + 0.5 - size * 0.7];
    const number = shape("text", { x: cx, y: cy, "font-size": size }, String(index + 1));
    return shape(
      "g",
      { class: `step ${tone}` },
      shape("circle", { cx, cy, r: size * 0.65 }),
      number,
    );
  });
  // It is about the whole map, and not about the tile that it is given.
  return kind === "key_order" ? numbers : [square(at, tone), ...numbers];
}

function showMarks(state: State): SVGElement[] {
  const size = textSize(state);
  const labels = state.phase ? [] : (factsOf(state.pictured)?.labels ?? []);
  return [
    ...labels.map(([name, [x, y]]) =>
      shape("text", { x: x + 0.5, y: y + 1 + size / 2, "font-size": size, class: "name" }, name),
    ),
    ...(proofOf(state)?.marks ?? []).flatMap((mark) => markShapes(mark, size)),
  ];
}

function paintShapes(kit: Kit, edit: Edit): SVGElement[] {
  if (!("stroke" in edit)) return [];
  const { glyph, name, cells } = edit.stroke;
  const sprites = [...(glyph === "#" ? [] : ["."]), glyph].map((it) => spriteOf(kit, it, name));
  return cells.flatMap((at) => sprites.map((sprite) => spriteAt(kit, sprite, at)));
}

/** Strokes show at once, and stay until the picture has them. */
function showPaint({ kit, tab, edits, dry, wet }: State): SVGElement[] {
  if (!kit || tab !== "draw") return [];
  const drying = edits[dry.length - 1] === dry.at(-1) ? edits.slice(dry.length) : [];
  const strokes = drying.every((edit) => "stroke" in edit) ? drying : [];
  return [...strokes, ...(wet ? [wet] : [])].flatMap((edit) => paintShapes(kit, edit));
}

function showCursor(state: State): SVGElement[] {
  const { cursor, pointed } = state;
  const ring = ([x, y]: Cell): SVGElement =>
    shape("circle", { cx: x + 0.5, cy: y + 0.5, r: textSize(state) + 0.4, class: "pointed" });
  return [...(cursor ? [square(cursor, "cursor")] : []), ...(pointed ? [ring(pointed)] : [])];
}

export function showOverlay(): void {
  const overlay = part("overlay");
  const layer = (names: (keyof State)[], shapes: (state: State) => SVGElement[]): SVGElement => {
    const group = overlay.appendChild(shape("g", {}));
    follow(names, (state) => {
      // A long stroke has more shapes than a call can take as arguments.
      const all = new DocumentFragment();
      for (const made of shapes(state)) all.append(made);
      group.replaceChildren(all);
    });
    return group;
  };
  follow(["pictured"], (state) =>
    overlay.setAttribute("viewBox", `0 0 ${sizeOf(state).join(" ")}`),
  );
  layer(["kit", "tab", "edits", "dry", "wet"], showPaint);
  layer(["kit", "answer", "pictured", "phase", "turn", "hasLine"], showLine);
  layer(["answer", "pictured", "phase", "zoom"], showMarks);
  const cursors = layer(["cursor", "pointed"], showCursor);
  follow(["cursor", "pointed"], ({ pointed }, before) => {
    const isKeyed = part("board").matches(":focus-visible:not(:active)");
    const target = pointed !== before?.pointed ? cursors.lastChild : isKeyed && cursors.firstChild;
    if (target instanceof Element) target.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
}
