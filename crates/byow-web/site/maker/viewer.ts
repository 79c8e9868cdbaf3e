// The picture: a finished world, or its phases one after another.

import { element, part, reducedMotion } from "../dom.ts";
import type { Picture } from "./jobs.ts";

const PHASE_MS = 900;

const image = part<HTMLImageElement>("picture");
const steps = part("phases");
let timer: number | undefined;

function show(png: Blob, description: string): void {
  URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(png);
  image.alt = description;
  image.hidden = false;
}

export function forgetPhases(): void {
  clearTimeout(timer);
  steps.replaceChildren();
}

export function showWorld(png: Blob, description: string): void {
  forgetPhases();
  show(png, description);
}

/** With reduced motion it shows the first, and leaves the rest to their buttons. */
export function showPhases(phases: Picture[]): void {
  const buttons = phases.map(({ caption }, index) => {
    const button = element("button", "", element("kbd", "", String(index + 1)), " ", caption);
    button.addEventListener("click", () => pick(index, false));
    return button;
  });

  function pick(index: number, playing: boolean): void {
    clearTimeout(timer);
    const phase = phases[index];
    if (!phase) return;
    show(phase.png, `Phase ${index + 1}: ${phase.caption}`);
    for (const button of buttons) button.ariaPressed = String(button === buttons[index]);
    if (playing) timer = window.setTimeout(() => pick(index + 1, true), PHASE_MS);
  }

  steps.replaceChildren(...buttons);
  pick(0, !reducedMotion.matches);
}

/** Art that is shrunk has to be smoothed, or whole rows of it go missing. */
function chooseRendering(): void {
  const { width, height } = image.getBoundingClientRect();
  const scale = Math.min(width / image.naturalWidth, height / image.naturalHeight);
  image.classList.toggle("shrunk", scale * devicePixelRatio < 1);
}

image.addEventListener("load", chooseRendering);
new ResizeObserver(chooseRendering).observe(image);

const zoom = part("zoom");
zoom.addEventListener("click", () => {
  zoom.ariaPressed = String(part("view").classList.toggle("zoomed"));
});
