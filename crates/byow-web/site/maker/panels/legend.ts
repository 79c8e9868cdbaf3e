// The list of what a map's glyphs or layers mean, and the order of those entries.

import { element, part } from "../../dom.ts";
import { reveal, sentence, show } from "../controls.ts";
import type { Kit, Row } from "../engine/jobs.ts";
import {
  choicesOf,
  type Entry,
  isTile,
  picked,
  picksOf,
  stepsOf,
  withRow,
  withStepMoved,
} from "../picks.ts";
import { meaningOf, meaningOptions } from "../show/meanings.ts";
import { current, follow, type State, update } from "../state.ts";

const WHOLE_TERMS: Record<string, string> = {
  " ": "A space",
  empty: "Where there is no tile",
  collision: "Tiles with a collision shape",
  others: "All that has no other meaning",
};

const list = part("rows");
const order = part("order");

function titleOf(theirs: string): (Node | string)[] {
  const whole = WHOLE_TERMS[theirs];
  if (whole) return [whole];
  const [, kind, name] = theirs.match(/^(\w+):(.+)$/s) ?? [];
  return [kind ? `${sentence(kind)} ` : "", element("code", "", name ?? theirs)];
}

function optionsOf(kit: Kit, { theirs, usual }: Row): HTMLElement[] {
  if (theirs === "others") return [new Option("Refused", ""), new Option("Ignored", "ignore")];
  const unpicked = new Option(usual ? `As it is: ${meaningOf(kit, usual).title}` : "—", "");
  if (theirs === "empty")
    return [unpicked, ...meaningOptions(kit).filter((it) => it.label === "Ground")];
  return [unpicked, ...meaningOptions(kit, theirs.replace(/^\w+:/, ""))];
}

function rowItem(kit: Kit, row: Row): HTMLLabelElement {
  const select = element("select", "", ...optionsOf(kit, row));
  select.dataset.theirs = row.theirs;
  select.addEventListener("input", () => {
    const [state, choices] = [current(), choicesOf(current())];
    if (choices)
      update(picked(state, withRow(picksOf(state), [row.theirs, select.value], choices)));
  });
  const times = row.count === null ? [] : [element("small", "", ` ×${row.count}`)];
  return element("label", "", element("span", "", ...titleOf(row.theirs), ...times), select);
}

function showRows(state: State): void {
  const { kit } = state;
  if (state.tab !== "file" || !kit) return;
  const rows = choicesOf(state)?.rows ?? [];
  reveal("guessed", !state.reading.picks && choicesOf(state)?.guess.length);
  // A list that is built again loses the focus.
  if (list.dataset.rows !== JSON.stringify(rows)) {
    list.dataset.rows = JSON.stringify(rows);
    list.replaceChildren(...rows.map((row) => rowItem(kit, row)));
  }
  const picks = new Map(picksOf(state));
  for (const [index, select] of list.querySelectorAll("select").entries()) {
    const row = rows[index];
    show(select, picks.get(row?.theirs ?? "") ?? "");
    select.classList.toggle("wanting", row?.count !== null && !row?.usual && !select.value);
  }
}

function moveButton(theirs: string, title: string, by: 1 | -1): HTMLButtonElement {
  const button = element("button", "", by < 0 ? "↑" : "↓");
  button.ariaLabel = `Move ${title} ${by < 0 ? "up" : "down"}`;
  button.value = `${by} ${theirs}`;
  button.addEventListener("click", ({ detail: clicks }) => {
    // By the second half of a double click, the entry that was passed is in this one's place.
    if (clicks > 1) return;
    const [state, choices] = [current(), choicesOf(current())];
    const picks = choices && withStepMoved(picksOf(state), theirs, by, choices);
    if (picks && picks !== picksOf(state)) update(picked(state, picks));
  });
  return button;
}

function stepItem(kit: Kit, step: Entry[], index: number, count: number): HTMLLIElement {
  const [theirs = "", ours = ""] = step[0] ?? [];
  const name = isTile(theirs)
    ? [`${step.length} tile${step.length > 1 ? "s" : ""}`]
    : titleOf(theirs);
  const words = element("span", "", ...name, `: ${meaningOf(kit, ours).title}`);
  const [up, down] = [
    moveButton(theirs, words.textContent, -1),
    moveButton(theirs, words.textContent, 1),
  ];
  // A button that is truly disabled cannot keep the focus.
  [up.ariaDisabled, down.ariaDisabled] = [String(index === 0), String(index === count - 1)];
  return element("li", "", words, up, down);
}

function showOrder(state: State): void {
  const [{ kit }, choices] = [state, choicesOf(state)];
  const steps = choices ? stepsOf(picksOf(state), choices) : [];
  reveal("order-box", steps.length > 1);
  if (!kit || order.dataset.steps === JSON.stringify(steps)) return;
  order.dataset.steps = JSON.stringify(steps);
  const focused = order.querySelector<HTMLButtonElement>(":focus")?.value;
  order.replaceChildren(...steps.map((step, index) => stepItem(kit, step, index, steps.length)));
  [...order.querySelectorAll("button")].find(({ value }) => value === focused)?.focus();
}

export function legendPanel(): void {
  follow(["answer", "kit", "tab", "reading"], showRows);
  follow(["answer", "kit", "tab", "reading"], showOrder);
}
