// A seed, and its options.

import { part } from "../../dom.ts";
import { freshSeed } from "../../seed.ts";
import { controlsOf, enable, fill, onClick, onInput, reveal } from "../controls.ts";
import { type Form, recipeOf, relevance, usualGenerator } from "../options.ts";
import { follow, problemOf, type State } from "../state.ts";

const LAST_SEED = 2n ** 63n - 1n;

function stepped(seed: string, by: bigint): string {
  const next = /^\s*\d+\s*$/.test(seed) ? BigInt(seed) + by : 0n;
  return String(next < 0n ? 0n : next > LAST_SEED ? LAST_SEED : next);
}

function showForm(form: Form): void {
  fill("seed-panel", form);
  const isRelevant = relevance(form);
  for (const control of controlsOf("seed-panel")) {
    const label = control.closest("label");
    if (label) label.hidden = isRelevant[control.name] === false;
    if (control.name === "size" && "placeholder" in control)
      control.placeholder = isRelevant.locks ? "auto" : "80x30";
    if (control.name === "generator" && "options" in control && control.options[0])
      control.options[0].text = `default (${usualGenerator(form)})`;
  }
  reveal("edit-plan", isRelevant.locks);
}

export function seedPanel(): void {
  onInput("seed-bar", (value) => value as Partial<Pick<State, "seed" | "floor">>);
  onClick("previous", ({ seed }) => ({ seed: stepped(seed, -1n) }));
  onClick("next", ({ seed }) => ({ seed: stepped(seed, 1n) }));
  onClick("random", () => ({ seed: String(freshSeed()) }));
  follow(["seed", "floor"], ({ seed, floor }) => fill("seed-bar", { seed, floor }));

  part("seed-panel").addEventListener("submit", (event) => event.preventDefault());
  onInput("seed-panel", (value, { form }) => ({ form: { ...form, ...(value as Form) } }));
  onClick("watch", () => ({ isWatching: true, phase: { index: 0, isPlaying: true } }));
  onClick("edit-plan", ({ seed, form }) => ({ opening: { quest: recipeOf(seed, form) } }));
  follow(["form"], ({ form }) => showForm(form));
  follow(["answer", "halt"], (state) => {
    for (const id of ["watch", "edit-plan"]) enable(id, !problemOf(state));
  });
}
