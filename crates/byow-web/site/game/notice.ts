// What the page itself has to say, as opposed to the game.

import { element, part } from "../dom.ts";

export function notify(...content: (Node | string)[]): void {
  const notice = part("notice");
  const close = element("button", "", "Close");
  close.addEventListener("click", dismissNotice);
  notice.replaceChildren(element("div", "", ...content), close);
}

export function dismissNotice(): void {
  part("notice").replaceChildren();
}
