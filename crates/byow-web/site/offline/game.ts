// Offers a new build on the game's page, and reloads into it without losing a game or a link.

import type { Session } from "../../generated/site/byow.js";
import { element, part } from "../dom.ts";
import { hasLeft } from "../game/address.ts";
import { notify } from "../game/notice.ts";
import { persistIfInstalled } from "./persist.ts";
import { watchForUpdates } from "./updates.ts";

/** Call it before the address is followed, and call what it returns after each frame. */
export function offerUpdates(session: Session): () => void {
  const gameOnScreen = (): string | undefined => session.saveFile()?.[1];
  const arrival = () => ({ href: location.href, state: history.state, before: gameOnScreen() });

  // The last link or save that the address asked for, while it has opened nothing. This build
  // drops from the address what it cannot read, which the next one may.
  let unopened: ReturnType<typeof arrival> | undefined = arrival();

  function reload(): void {
    if (!session.save()) {
      notify("This game could not be saved. Download its save from the ☰ menu, and then reload.");
      return;
    }
    if (unopened) history.replaceState(unopened.state, "", unopened.href);
    location.reload();
  }

  const check = watchForUpdates(() => {
    const button = element("button", "", "Reload");
    button.addEventListener("click", reload);
    notify("A new version is ready. ", button);
  });

  // A link, a code or a file may come from a newer build.
  addEventListener("popstate", () => {
    if (!hasLeft()) return;
    unopened = arrival();
    check();
  });
  addEventListener("paste", check);
  addEventListener("drop", check);
  part("picker").addEventListener("change", check);
  persistIfInstalled();

  return () => {
    if (unopened && unopened.before !== gameOnScreen()) unopened = undefined;
  };
}
