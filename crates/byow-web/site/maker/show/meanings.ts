// What a legend can make of a part of a map, in a maker's words.

import { element } from "../../dom.ts";
import type { Kit } from "../engine/jobs.ts";
import { spriteOf } from "./sprites.ts";

const IGNORED = "Ignored";
const MARKER = "A marker of your own";

/** `ours` is as a legend writes it. What has no sprite has a sign. */
export function meaningOf(
  kit: Kit,
  ours: string,
): { title: string; sprite?: number; sign?: string } {
  const [name = "", colour = ""] = ours.split(":");
  if (name === "ignore") return { title: IGNORED, sign: "×" };
  if (name === "marker") return { title: MARKER, sign: "◆" };
  const { title = ours, glyph = "" } = kit.palette.brushes.find((it) => it.name === name) ?? {};
  return { title: colour ? `${title}, ${colour}` : title, sprite: spriteOf(kit, glyph, colour) };
}

/** A marker gets this kind. */
export function meaningOptions(
  { palette }: Kit,
  kind = "",
): (HTMLOptGroupElement | HTMLOptionElement)[] {
  const groups = [...Map.groupBy(palette.brushes, ({ group }) => group)].map(([label, members]) => {
    const options = members.flatMap(({ name, title, sprites }) => {
      const named = (sprites.length > 1 ? palette.names : []).map(
        (it) => new Option(`${title}, ${it}`, `${name}:${it}`),
      );
      return [new Option(title, name), ...named];
    });
    return Object.assign(element("optgroup", "", ...options), { label });
  });
  const marker = `marker:${kind.replaceAll(",", "").trim() || "thing"}`;
  return [...groups, new Option(MARKER, marker), new Option(IGNORED, "ignore")];
}
