// Everything of a scene that is text or a button, outside its dialog.

import { element, part } from "../dom.ts";
import type { Board, Button, Line, Panel, Scene, Send } from "./scene.ts";
import { button, paragraph, region, span } from "./widgets.ts";

export function pageView(send: Send): (scene: Scene) => void {
  const line = (spans: Line): HTMLElement[] => spans.map(span);
  const buttons = (all: Button[]): HTMLElement[] => all.map((it) => button(it, send));
  const panel = ({ title, lines, buttons: all }: Panel): HTMLElement =>
    element("section", "", element("h2", "", title), ...lines.map(paragraph), ...buttons(all));

  const showHeading = region(part("heading"), line);
  const showStatus = region(part("status"), stats);
  const showLook = region(part("look"), line);
  const showMessage = region(part("message"), line);
  const showTagline = region(part("tagline"), (text: string) => [text]);
  const showPanels = region(part("panels"), (panels: Panel[]) => panels.map(panel));
  const showBar = region(part("bar"), buttons);
  const timeline = part<HTMLInputElement>("timeline");
  timeline.addEventListener("input", () => send({ seek: timeline.valueAsNumber }));

  return (scene) => {
    document.body.dataset.stage = scene.stage.kind;
    if (scene.stage.kind === "board") {
      document.body.dataset.avatar = sideOfAvatar(scene.stage);
      const [width, height] = scene.stage.world;
      document.body.dataset.floor = width > 1.4 * height ? "wide" : "narrow";
    }
    if (showHeading(scene.heading)) {
      const heading = scene.heading.map((it) => it.text).join("");
      document.title = heading ? `${heading} · byow` : "byow";
    }
    showStatus(scene.status);
    showLook(scene.look);
    showMessage(scene.message);
    showTagline(scene.stage.kind === "title" ? scene.stage.tagline : "");
    showPanels(scene.panels);
    showBar(scene.buttons);
    part("pad").inert = !scene.steerable;
    timeline.hidden = !scene.timeline;
    if (scene.timeline) {
      timeline.max = String(scene.timeline.length);
      timeline.value = String(scene.timeline.position);
    }
  };
}

function stats(status: Scene["status"]): HTMLElement[] {
  return status.map(({ label, value }) =>
    element("span", "stat", label && `${label} `, element("b", "", span(value)), " "),
  );
}

function sideOfAvatar({ actors, origin, size }: Board): "left" | "right" {
  const x = actors.find((actor) => actor.figure.role === "avatar")?.at[0] ?? origin[0];
  return x - origin[0] < size[0] / 2 ? "left" : "right";
}
