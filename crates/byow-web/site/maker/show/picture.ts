// The picture: the map, or the phases of its making, at the size that is asked for.

import { element, part, reducedMotion } from "../../dom.ts";
import { enable, onClick, reveal } from "../controls.ts";
import type { Picture } from "../engine/jobs.ts";
import { current, factsOf, follow, fresh, type State, update } from "../state.ts";

const PHASE_MS = 900;
/** Zooming stops once a tile is this many pixels wide, and twice as wide as its art. */
const LARGEST_TILE = 96;

const view = part("view");
const board = part("board");
const image = part<HTMLImageElement>("picture");
let onScreen: Blob | undefined;
let timer: number | undefined;

function phasesOf(state: State): Picture[] {
  return (state.phase && fresh(state)?.phases) || [];
}

function show(state: State): void {
  const pictured = state.pictured?.tab === state.tab ? state.pictured : undefined;
  const [facts, phase] = [factsOf(pictured), phasesOf(state)[state.phase?.index ?? 0]];
  const png = phase?.png ?? pictured?.seen?.png;
  reveal("board", png);
  reveal("empty", state.tab === "file" && !state.reading.name);
  if (!png || !facts || !pictured || png === onScreen) return;
  onScreen = png;
  URL.revokeObjectURL(image.src);
  image.onload = () => {
    chooseRendering();
    update({ dry: pictured.edits });
  };
  image.src = URL.createObjectURL(png);
  image.alt = phase ? `Phase: ${phase.caption}` : `The map: ${facts.summary}`;
  const tallness = facts.looks.tile[1] / facts.looks.tile[0];
  board.style.setProperty("--ratio", String(facts.size[0] / facts.size[1] / tallness));
  board.style.setProperty("--tallness", String(tallness));
}

/** Art that is shrunk has to be smoothed, or whole rows of it go missing. */
function chooseRendering(): void {
  image.classList.toggle("shrunk", image.clientWidth * devicePixelRatio < image.naturalWidth);
  const [columns = 1] = factsOf(current().pictured)?.size ?? [];
  const widest = Math.max(columns * LARGEST_TILE, 2 * image.naturalWidth);
  enable("zoom-in", !board.hidden && image.clientWidth < widest);
}

/** What was in the middle stays there. */
function showZoom({ zoom }: State, before?: State): void {
  const [across, down] = [view.clientWidth / 2, view.clientHeight / 2];
  const x = (view.scrollLeft + across) / view.scrollWidth;
  const y = (view.scrollTop + down) / view.scrollHeight;
  board.style.setProperty("--zoom", String(zoom));
  if (before) view.scrollTo(x * view.scrollWidth - across, y * view.scrollHeight - down);
  enable("zoom-out", zoom > 1);
}

/** With reduced motion it shows the first, and leaves the rest to their buttons. */
function showPhases(state: State): void {
  clearTimeout(timer);
  const [phases, { index = 0, isPlaying = false } = {}] = [phasesOf(state), state.phase];
  const row = part("phases");
  if (row.children.length !== phases.length) {
    const buttons = phases.map(({ caption }, number) => {
      const button = element("button", "", element("kbd", "", String(number + 1)), " ", caption);
      button.addEventListener("click", () =>
        update({ phase: { index: number, isPlaying: false } }),
      );
      return button;
    });
    row.replaceChildren(...buttons);
  }
  for (const [number, button] of [...row.children].entries()) {
    button.ariaPressed = String(number === index);
    if (number === index) button.scrollIntoView({ block: "nearest", inline: "start" });
  }
  if (isPlaying && !reducedMotion.matches && index + 1 < phases.length)
    timer = window.setTimeout(() => update({ phase: { index: index + 1, isPlaying } }), PHASE_MS);
}

export function showPicture(): void {
  new ResizeObserver(chooseRendering).observe(image);
  onClick("zoom-in", ({ zoom }) => ({ zoom: zoom * 2 }));
  onClick("zoom-out", ({ zoom }) => ({ zoom: Math.max(zoom / 2, 1) }));
  follow(["pictured", "phase", "tab", "reading"], show);
  follow(["phase"], showPhases);
  follow(["zoom"], showZoom);
}
