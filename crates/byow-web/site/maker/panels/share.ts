// Playing the map, and links to it.

import { part } from "../../dom.ts";
import { editAddress } from "../address.ts";
import { enable, onClick, reveal, show, write } from "../controls.ts";
import { current, factsOf, follow, fresh, type State, shown, update } from "../state.ts";
import { sourceOf } from "../work.ts";

/** Discord's limit for a message. */
const LONG_LINK = 2000;
const NO_IMAGES =
  "Your images are too large for a link, so it opens in byow's tiles. To send them too, send what Save gives.";
const NO_ART = "The game plays it in byow's tiles.";

const play = part<HTMLAnchorElement>("play");
const box = part<HTMLInputElement>("link");

function playLink(state: State): string | undefined {
  const code = factsOf(fresh(state))?.play_link;
  return code ? new URL(`index.html#${code}`, location.href).href : undefined;
}

/** A file is edited as a drawing. */
function editLink(state: State): string | undefined {
  const canBeEdited = state.tab !== "file" || factsOf(fresh(state))?.can_be_drawn_on;
  const address = canBeEdited && editAddress(state);
  return address ? new URL(`#${address}`, location.href).href : undefined;
}

async function copy(link: string | undefined, caveat: string | false | undefined): Promise<void> {
  if (!link) return;
  const { edition } = current();
  const write = async (): Promise<void> => navigator.clipboard.writeText(link);
  const isCopied = await write().then(
    () => true,
    () => false,
  );
  const length = `It has ${link.length} characters, which some chat programs cut short.`;
  const words = [
    isCopied ? "The link is copied." : "The clipboard is not available here. Copy this link.",
    ...(caveat ? [caveat] : []),
    ...(link.length > LONG_LINK ? [length] : []),
  ].join(" ");
  if (current().edition === edition) update({ copied: { link, words, isShown: !isCopied } });
}

function whyNoLink(state: State): string {
  const sight = shown(state)?.seen?.sight;
  const isLongPlan = state.tab === "plan" && sight && !sight.edit_link;
  const plan = isLongPlan ? "The plan is too long for a link. Save it, and send the file." : "";
  return [sight?.facts?.why_no_link, plan, sight?.link_lacks_images && NO_IMAGES]
    .filter(Boolean)
    .join(" ");
}

export function sharePanel(): void {
  part("link-play").addEventListener("click", () =>
    copy(playLink(current()), factsOf(fresh(current()))?.looks.has_art && NO_ART),
  );
  part("link-edit").addEventListener("click", () =>
    copy(editLink(current()), fresh(current())?.seen?.sight.link_lacks_images && NO_IMAGES),
  );
  box.addEventListener("focus", () => box.select());
  onClick("draw-on", (state) => {
    const source = sourceOf(state);
    return source ? { opening: { copy: source } } : {};
  });

  follow(["answer", "edition", "copied", "halt"], (state) => {
    const link = playLink(state);
    if (link) play.href = link;
    else play.removeAttribute("href");
    play.ariaDisabled = String(!link);
    enable("link-play", link);
    enable("link-edit", editLink(state));
    for (const id of ["share", "play"]) reveal(id, sourceOf(state));
    reveal("draw-on", state.tab !== "draw");
    enable("draw-on", factsOf(fresh(state))?.can_be_drawn_on);
    write("shared", state.copied?.words ?? whyNoLink(state));
    reveal("link", state.copied?.isShown);
    show(box, state.copied?.link ?? "");
  });
}
