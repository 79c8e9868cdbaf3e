// The brushes, and what else changes a drawing.

import { element, part } from "../../dom.ts";
import { enable, onClick, reveal, show, write } from "../controls.ts";
import type { Brush, Edit, Kit } from "../engine/jobs.ts";
import { spriteIcon, spriteOf } from "../show/sprites.ts";
import { current, factsOf, follow, fresh, type State, shown, update } from "../state.ts";
import { edited, redo, undo, withNewTemplate } from "../work.ts";

const width = part<HTMLInputElement>("width");
const height = part<HTMLInputElement>("height");
const rest = part<HTMLInputElement>("drawn-rest");
const consumed = part<HTMLInputElement>("consumed");
const openEdges = part<HTMLInputElement>("open-edges");
const keyNames = part<HTMLSelectElement>("key-name");
/** It has been typed in, and that is not yet an edit. No answer may change it meanwhile. */
let unfinished: HTMLInputElement | undefined;

function brushButton(kit: Kit, brush: Brush, keyName: string): HTMLButtonElement {
  const button = element("button", "", spriteIcon(kit, spriteOf(kit, brush.glyph, keyName)));
  const key = brush.glyph === " " ? "" : ` (${brush.glyph})`;
  Object.assign(button, { type: "button", value: brush.glyph, title: brush.title + key });
  button.ariaLabel = brush.title;
  button.addEventListener("click", () => update({ brush: brush.glyph }));
  return button;
}

function showBrushes({ kit, keyName }: State): void {
  if (!kit) return;
  const groups = Map.groupBy(kit.palette.brushes, ({ group }) => group);
  const rows = [...groups].map(([group, brushes]) =>
    element(
      "div",
      "",
      element("h2", "", group),
      ...brushes.map((brush) => brushButton(kit, brush, keyName)),
    ),
  );
  part("brushes").replaceChildren(...rows);
  if (!keyNames.length) keyNames.append(...kit.palette.names.map((name) => new Option(name)));
  keyNames.value = keyName;
  for (const side of [width, height])
    [side.min, side.max] = kit.sides.map(String) as [string, string];
}

function showBrush({ kit, brush: glyph }: State): void {
  for (const button of part("brushes").querySelectorAll("button")) {
    button.ariaPressed = String(button.value === glyph);
  }
  part("pan").ariaPressed = String(glyph === undefined);
  const brush = kit?.palette.brushes.find((it) => it.glyph === glyph);
  part("hint").replaceChildren(
    ...(brush ? [element("strong", "", brush.title), ` ${brush.hint}`] : ["Drag to scroll."]),
  );
  reveal("colour", (brush?.sprites.length ?? 0) > 1);
}

function showSettings(state: State): void {
  const facts = factsOf(fresh(state));
  if (state.tab !== "draw" || !facts) return;
  const numbers = [...facts.size, facts.rest];
  for (const [index, field] of [width, height, rest].entries()) {
    if (field !== unfinished) show(field, String(numbers[index]));
  }
  openEdges.checked = facts.has_open_edges;
  consumed.checked = facts.consumed.includes(state.keyName);
}

function showCell(state: State): void {
  const [x = -1, y = -1] = state.cursor ?? [];
  const glyph = factsOf(shown(state))?.glyphs[y]?.[x]?.replace(/\d/, "1");
  const title = state.kit?.palette.brushes.find((brush) => brush.glyph === glyph)?.title;
  write("cell", title ? `Column ${x + 1}, row ${y + 1}: ${title}` : "");
}

function onChange(control: HTMLInputElement, edit: () => Edit): void {
  control.addEventListener("input", () => {
    unfinished = control;
  });
  control.addEventListener("change", () => {
    unfinished = undefined;
    if (control.validity.valid) return update(edited(current(), edit()));
    const label = control.labels?.[0]?.textContent.trim();
    update({ notice: `${label} stays as it was. ${control.validationMessage}` });
    showSettings(current());
  });
  // What is typed and then taken back is no change.
  control.addEventListener("blur", () => {
    unfinished = undefined;
    showSettings(current());
  });
}

/** The player, the exit and its key are the plan's to place. An exit would be the room's only door. */
function asTemplate(state: State): Partial<State> {
  const rows = factsOf(fresh(state))?.glyphs ?? [];
  const text = rows.join("\n").replace(/[@k]/g, ".").replaceAll("+", "#");
  return withNewTemplate(state, `${text}\n`);
}

export function drawPanel(): void {
  onClick("undo", undo);
  onClick("redo", redo);
  onClick("blank", (state) => edited(state, { start: null }));
  onClick("pan", ({ brush }) => ({ brush: brush === undefined ? "#" : undefined }));
  onClick("to-template", asTemplate);
  keyNames.addEventListener("input", () => update({ keyName: keyNames.value }));
  onChange(width, () => ({ resize: [width.valueAsNumber, null] }));
  onChange(height, () => ({ resize: [null, height.valueAsNumber] }));
  onChange(rest, () => ({ rest: rest.valueAsNumber }));
  onChange(openEdges, () => ({ open_edges: openEdges.checked }));
  onChange(consumed, () => ({ consume: [current().keyName, consumed.checked] }));

  follow(["kit", "keyName"], showBrushes);
  follow(["kit", "keyName", "brush"], showBrush);
  follow(["pictured", "keyName"], showSettings);
  follow(["cursor", "pictured"], showCell);
  follow(["edits", "undone"], ({ edits, undone }) => {
    enable("undo", edits.length);
    enable("redo", undone.length);
  });
  follow(["answer", "edition"], (state) => enable("to-template", factsOf(fresh(state))));
}
