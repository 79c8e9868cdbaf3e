// Whether a level is shown in its maker's art, and why not.

import { part } from "../../dom.ts";
import { reveal, sentence, write } from "../controls.ts";
import { pick } from "../picking.ts";
import { factsOf, follow, shown, update } from "../state.ts";

const box = part<HTMLInputElement>("painted");

export function artPanel(): void {
  box.addEventListener("input", () => update({ isPlain: !box.checked }));
  part("add-images").addEventListener("click", () => pick("template"));

  follow(["answer", "tab", "halt", "isPlain"], (state) => {
    const { has_art, why_plain, lacks_images } = factsOf(shown(state))?.looks ?? {};
    box.checked = !state.isPlain;
    reveal("painted-label", has_art);
    reveal("unpainted", why_plain);
    reveal("add-images", lacks_images);
    write(
      "why-plain",
      why_plain ? `${sentence(why_plain)}. The level is shown in byow's tiles.` : "",
    );
  });
}
