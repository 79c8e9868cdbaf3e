// A maker's own map: its files, and the settings that it is read with.

import { element, part } from "../../dom.ts";
import { fill, onInput, reveal, show } from "../controls.ts";
import type { HeldFile } from "../engine/jobs.ts";
import { couldBeMap, folderOf, lastStep, pathOf } from "../names.ts";
import { pick } from "../picking.ts";
import { choicesOf, picksOf } from "../picks.ts";
import { current, follow, type State, update } from "../state.ts";
import { withMap } from "../work.ts";

const levels = part<HTMLSelectElement>("level");

function fileItem(file: HeldFile, isOpen: boolean): HTMLLIElement {
  const folder = folderOf(file) ? [element("small", "", ` in ${folderOf(file)}`)] : [];
  const name = Object.assign(element("button", "", lastStep(file), ...folder), {
    disabled: !couldBeMap(file),
  });
  name.title = pathOf(file);
  name.ariaPressed = String(isOpen);
  name.addEventListener("click", () => isOpen || update(withMap(current(), file.name)));
  const remove = element("button", "", "×");
  remove.ariaLabel = `Remove ${pathOf(file)}`;
  remove.addEventListener("click", ({ detail: clicks }) => {
    // By the second half of a double click, the next file is in this one's place.
    if (clicks > 1) return;
    const files = current().files.filter((other) => other !== file);
    update({ files, ...(isOpen && withMap(current(), files.find(couldBeMap)?.name ?? "")) });
  });
  return element("li", "row", name, remove);
}

function showLevels(state: State): void {
  const { levels: names = [], level } = choicesOf(state) ?? {};
  reveal("level-label", names.length);
  // A list that is built again closes.
  if (String([...levels.options].map(({ value }) => value)) !== String(names))
    levels.replaceChildren(...names.map((name) => new Option(name, name)));
  show(levels, names.find((name) => name === state.reading.level) ?? level ?? "");
}

export function filePanel(): void {
  part("choose").addEventListener("click", () => pick("map"));
  part("choose-folder").addEventListener("click", () => pick("map", "folder"));
  onInput("reading", (value, state) => {
    // What is typed adds to a guess that is in view, and does not take its place.
    const picks = "legend" in value ? picksOf(state) : state.reading.picks;
    return { reading: { ...state.reading, ...value, picks } };
  });
  levels.addEventListener("input", () =>
    update({ reading: { ...current().reading, level: levels.value } }),
  );

  follow(["answer", "tab", "reading"], showLevels);
  follow(["files", "reading"], ({ files, reading }) => {
    part("shelf").replaceChildren(...files.map((it) => fileItem(it, it.name === reading.name)));
    reveal("reading", reading.name);
    fill("reading", reading);
  });
}
