// The game's page: input goes to the session, and its frames go to the screen.

import init, { Session, sheetLayout, sheetPng } from "../../generated/site/byow.js";
import moduleUrl from "../../generated/site/byow_bg.wasm?url";
import { part } from "../dom.ts";
import { messageOf } from "../message.ts";
import { opening, remember } from "./address.ts";
import { listenToFiles } from "./files.ts";
import { host } from "./host.ts";
import { listenToKeyboard } from "./keyboard.ts";
import { dismissNotice, notify } from "./notice.ts";
import { listenToPad } from "./pointer.ts";
import type { Input } from "./scene.ts";
import { screenView } from "./screen.ts";
import { Sheet } from "./sheet.ts";
import { defineSpriteElement } from "./sprite.ts";

async function start(): Promise<void> {
  await init({ module_or_path: moduleUrl });
  const sheet = await Sheet.load(sheetPng(), sheetLayout());
  defineSpriteElement(sheet);
  const session = new Session(host);
  const draw = screenView(session, sheet, send);
  let timer: number | undefined;
  let due = 0;
  let busy = false;

  function send(input: Input): void {
    // Drawing moves the focus, which can itself be input.
    if (busy) {
      queueMicrotask(() => send(input));
      return;
    }
    busy = true;
    try {
      if (input !== "tick" && ("key" in input || "press" in input)) dismissNotice();
      session.handle(JSON.stringify(input));
      refresh();
    } finally {
      busy = false;
    }
  }

  function refresh(): void {
    const { scene, tick } = draw();
    // A replay keeps the link that it came from.
    const bookmark = scene.timeline ? undefined : session.bookmark();
    if (bookmark) remember(JSON.parse(bookmark));
    else if (scene.stage.kind === "title") remember();
    if (tick !== null && timer !== undefined && due <= performance.now() + tick) return;
    // A tick that is already due sooner stands, or a moving mouse would put it off for ever.
    clearTimeout(timer);
    timer = tick === null ? undefined : window.setTimeout(onTick, tick);
    due = performance.now() + (tick ?? 0);
  }

  function onTick(): void {
    timer = undefined;
    // Nothing plays on in a tab that nobody sees.
    if (!document.hidden) send("tick");
  }

  function followAddress(): void {
    const input = opening();
    if (input) send(input);
    else refresh();
  }

  listenToKeyboard(send);
  listenToPad(part("pad"), send);
  listenToFiles(() => session.saveFile(), send);
  document.addEventListener("visibilitychange", refresh);
  // Unlike `hashchange`, it also fires between two entries that differ only in their save.
  addEventListener("popstate", followAddress);
  followAddress();
}

addEventListener("error", ({ error }) => {
  if (error)
    notify(`The game has failed: ${messageOf(error)}. Reload to continue from the last save.`);
});

start().catch((thrown: unknown) => notify(`The game could not start: ${messageOf(thrown)}`));
