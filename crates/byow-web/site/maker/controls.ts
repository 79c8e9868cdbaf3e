// Small ways to tie the page's controls to the state.

import { part } from "../dom.ts";
import type { Problem } from "./engine/jobs.ts";
import { current, type State, update } from "./state.ts";

export type Control = HTMLInputElement | HTMLSelectElement;

export function onClick(id: string, change: (state: State) => Partial<State>): void {
  part(id).addEventListener("click", () => update(change(current())));
}

export function enable(id: string, isEnabled: unknown): void {
  part<HTMLButtonElement>(id).disabled = !isEnabled;
}

export function reveal(id: string, isShown: unknown): void {
  part(id).hidden = !isShown;
}

/** A live region is read out again if its text is set, even to the same. */
export function write(id: string, text: string): void {
  if (part(id).textContent !== text) part(id).textContent = text;
}

/** To set a field at all would move its caret, drop its selection and end its own undo. */
export function show(field: { value: string }, value: string): void {
  if (field.value !== value) field.value = value;
}

export function controlsOf(id: string): Control[] {
  return [...part(id).querySelectorAll<Control>("input[name], select[name]")];
}

function isBox(control: Control): control is HTMLInputElement {
  return control.type === "checkbox";
}

/** Calls `change` with the name and the value of each named control that is changed. */
export function onInput(
  id: string,
  change: (value: Record<string, string | boolean>, state: State) => Partial<State>,
): void {
  for (const control of controlsOf(id)) {
    control.addEventListener("input", () => {
      const value = isBox(control) ? control.checked : control.value;
      update(change({ [control.name]: value }, current()));
    });
  }
}

export function fill(id: string, values: object): void {
  for (const control of controlsOf(id)) {
    const value: unknown = Reflect.get(values, control.name) ?? "";
    if (isBox(control)) control.checked = value === true;
    else show(control, String(value));
  }
}

/** Marks the control in view that is at fault, and no other of these. Gives the problem in its words. */
export function blame(id: string, problem: Problem | undefined): string {
  let label: string | undefined;
  for (const control of controlsOf(id)) {
    const isAtFault = control.name === problem?.field && !control.closest("[hidden]");
    control.ariaInvalid = String(isAtFault);
    if (isAtFault) label = control.labels?.[0]?.firstChild?.textContent?.trim();
  }
  const about = label ?? problem?.file;
  const message = problem?.message ?? "";
  return about ? `${about}: ${message}` : sentence(message);
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
