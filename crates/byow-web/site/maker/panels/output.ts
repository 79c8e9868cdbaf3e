// Downloads, and the command that writes the same file.

import { part } from "../../dom.ts";
import { startDownload } from "../asking.ts";
import { blame, enable, fill, onInput, reveal, write } from "../controls.ts";
import { pick } from "../picking.ts";
import { current, factsOf, follow, fresh, problemOf, type State, shown, update } from "../state.ts";

const form = part<HTMLFormElement>("output");
const formats = form.elements.namedItem("format") as HTMLSelectElement;
/** What the command reads, which the maker may not have as a file yet. */
const INPUTS = {
  draw: "The command reads the drawing's JSON download.",
  plan: "The command reads the saved plan.",
  seed: "",
  file: "",
};

function showOffer(state: State): void {
  const offer = shown(state)?.offer;
  reveal("output", state.kit && (state.tab !== "file" || state.reading.name));
  for (const control of offer ? form.querySelectorAll("[name]:not([name=format])") : []) {
    const isRelevant = offer?.fields.includes(control.getAttribute("name") ?? "");
    (control.closest("label") ?? (control as HTMLElement)).hidden = !isRelevant;
  }
  const hasMap = !problemOf(state) || factsOf(fresh(state));
  const problem = state.download?.problem ?? ((hasMap && offer?.problem) || undefined);
  const { command = "", warnings = [], has_images } = (hasMap && offer?.export) || {};
  const notes = [...warnings, has_images && "It comes in a zip file, with its tiles."];
  const isInput = state.tab === "draw" && state.output.format === "json";
  const lines = [...notes, command && !isInput && INPUTS[state.tab]];
  write("export-problem", blame("output", problem));
  write("export-notes", lines.filter(Boolean).join("\n"));
  // One of an earlier edition would write another file.
  write("command", fresh(state)?.offer && !isInput ? command : "");
  enable("download", hasMap && !state.download?.progress);
}

export function outputPanel(): void {
  onInput("output", (value, { output }) => ({ output: { ...output, ...value } }));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    startDownload();
  });
  part("tileset").addEventListener("click", () => {
    const { output } = current();
    if (output.tileset) update({ output: { ...output, tileset: "", walls: "" }, skin: [] });
    else pick("tileset");
  });

  follow(["kit", "output"], ({ kit, output }) => {
    if (kit && !formats.length)
      formats.append(...kit.formats.map(({ title, name }) => new Option(title, name)));
    fill("output", output);
    write("tileset", output.tileset ? `Stop using ${output.tileset}` : "Use your own tileset…");
  });
  follow(["kit", "answer", "edition", "download", "halt"], showOffer);
}
