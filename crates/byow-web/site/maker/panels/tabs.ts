// Which of the four sources is open.

import { part } from "../../dom.ts";
import { reveal } from "../controls.ts";
import { follow, update } from "../state.ts";
import { TABS, type Tab } from "../work.ts";

export function tabs(): void {
  const buttons = [...part("tabs").querySelectorAll("button")];
  for (const button of buttons) {
    button.addEventListener("click", () => update({ tab: button.value as Tab }));
  }
  follow(["tab"], ({ tab }) => {
    document.body.dataset.tab = tab;
    for (const button of buttons) button.ariaPressed = String(button.value === tab);
    for (const name of TABS) reveal(`${name}-panel`, name === tab);
    reveal("floor-field", tab === "plan");
    reveal("seed-bar", tab === "seed" || tab === "plan");
    part("side").scrollTop = 0;
  });
}
