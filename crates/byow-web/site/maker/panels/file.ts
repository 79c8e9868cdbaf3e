// A maker's own map: its files, and the list of what its glyphs or layers mean.

import { element, part } from "../../dom.ts";
import { fill, onInput, reveal, sentence } from "../controls.ts";
import type { Kit, Row } from "../engine/jobs.ts";
import { couldBeMap, pick } from "../picking.ts";
import { current, follow, type State, shown, update } from "../state.ts";
import { withMap } from "../work.ts";

const list = part("rows");
const WHOLE_TERMS: Record<string, string> = {
  " ": "A space",
  empty: "Where there is no tile",
  collision: "Tiles with a collision shape",
  others: "All that has no meaning above",
};

function fileItem(file: File, isOpen: boolean): HTMLLIElement {
  const name = Object.assign(element("button", "", file.name), { disabled: !couldBeMap(file) });
  name.ariaPressed = String(isOpen);
  name.addEventListener("click", () => isOpen || update(withMap(current(), file.name)));
  const remove = element("button", "", "×");
  remove.ariaLabel = `Remove ${file.name}`;
  remove.addEventListener("click", ({ detail: clicks }) => {
    // By the second half of a double click, the next file is in this one's place.
    if (clicks > 1) return;
    const files = current().files.filter((other) => other !== file);
    update({ files, ...(isOpen && withMap(current(), files.find(couldBeMap)?.name ?? "")) });
  });
  return element("li", "row", name, remove);
}

function titleOf({ theirs, count }: Row): (Node | string)[] {
  const times = count === null ? [] : [element("small", "", ` ×${count}`)];
  const whole = WHOLE_TERMS[theirs];
  if (whole) return [whole, ...times];
  const [, kind, name] = count === null ? (theirs.match(/^(\w+):(.*)$/s) ?? []) : [];
  return [kind ? `${sentence(kind)} ` : "", element("code", "", name ?? theirs), ...times];
}

function meanings({ palette }: Kit, { theirs, usual }: Row): (HTMLOptionElement | HTMLElement)[] {
  const ignored = new Option("Ignored", "ignore");
  if (theirs === "others") return [new Option("Refused", ""), ignored];
  const brushes = palette.brushes.filter(({ group }) => theirs !== "empty" || group === "Ground");
  const usually = brushes.find(({ name }) => name === usual)?.title ?? usual;
  const groups = [...Map.groupBy(brushes, ({ group }) => group)].map(([label, members]) => {
    const options = members.flatMap(({ name, title, sprites }) => {
      const named = (sprites.length > 1 ? palette.names : []).map(
        (it) => new Option(`${title}, ${it}`, `${name}:${it}`),
      );
      return [new Option(title, name), ...named];
    });
    return Object.assign(element("optgroup", "", ...options), { label });
  });
  const kind = theirs.replace(/^\w+:/, "").replaceAll(",", "").trim() || "thing";
  const others = [new Option("A marker of your own", `marker:${kind}`), ignored];
  return [
    new Option(usually ? `As it is: ${usually}` : "—", ""),
    ...groups,
    ...(theirs === "empty" ? [] : others),
  ];
}

function selects(): HTMLSelectElement[] {
  return [...list.querySelectorAll("select")];
}

function showRows(state: State): void {
  const { kit } = state;
  if (state.tab !== "file" || !kit) return;
  const rows = shown(state)?.seen?.sight.rows ?? [];
  // A list that is built again loses the focus.
  const terms = JSON.stringify(rows.map(({ theirs, count, usual }) => [theirs, count, usual]));
  if (list.dataset.terms !== terms) {
    list.dataset.terms = terms;
    const labels = rows.map((row) => {
      const select = element("select", "", ...meanings(kit, row));
      select.dataset.theirs = row.theirs;
      return element("label", "", element("span", "", ...titleOf(row)), select);
    });
    list.replaceChildren(...labels);
  }
  const picks = state.reading.picks && new Map(state.reading.picks);
  for (const [index, select] of selects().entries()) {
    const row = rows[index];
    select.value = (picks ? picks.get(row?.theirs ?? "") : row?.pick) ?? "";
    select.classList.toggle("wanting", row?.count !== null && !row?.usual && !select.value);
  }
}

export function filePanel(): void {
  part("choose").addEventListener("click", () => pick("map"));
  onInput("reading", (value, { reading }) => ({ reading: { ...reading, ...value } }));
  list.addEventListener("input", () => {
    const picked = selects().filter(({ value }) => value);
    const picks = picked.map((it): [string, string] => [it.dataset.theirs ?? "", it.value]);
    update({ reading: { ...current().reading, picks } });
  });

  follow(["files", "reading"], ({ files, reading }) => {
    part("shelf").replaceChildren(...files.map((it) => fileItem(it, it.name === reading.name)));
    reveal("reading", reading.name);
    fill("reading", reading);
  });
  follow(["answer", "kit", "tab"], showRows);
}
