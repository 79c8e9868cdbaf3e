// What the tab's address and history entry say about its game.
//
// A game's code is in the address until its first key. From then on the entry names
// the save, so that a reload continues the game where a second visit to the link would restart it.
//
// Each open dialog has a further entry, so that Back closes it. One that is closed in another way
// leaves its entry for the next, and Back passes over those that are left.

import type { Bookmark } from "../../generated/site/byow.js";
import type { Input } from "./scene.ts";

interface Entry {
  save?: Bookmark["resume"];
  /** The same in an entry and in those of its dialogs. */
  family?: number;
  /** How many dialogs it stands for. */
  depth?: number;
}

let remembered: string | undefined;
let present: Entry = {};
let address = "";

function rewrite(entry: Entry, to: string): void {
  [present, address] = [entry, to];
  history.replaceState(entry, "", to);
}

/** The game that this entry leads to, if any. */
export function opening(): Input | undefined {
  remembered = undefined;
  rewrite({ family: Math.random(), ...history.state }, location.href);
  const code = decode(location.hash.slice(1));
  if (code.trim()) return { open: code };
  return typeof present.save === "string" ? { resume: present.save } : undefined;
}

/** Whether the browser has just gone to the entry of another game, and not of a dialog. */
export function hasLeft(): boolean {
  return history.state?.family !== present.family;
}

/** What it means that the browser has gone to another entry, while `depth` dialogs are open. */
export function travel(depth: number): Input | undefined {
  if (hasLeft()) return opening();
  const [from, to] = [present.depth ?? 0, history.state.depth ?? 0];
  // The game may have changed since this entry was last the present one.
  rewrite({ ...present, depth: to }, address);
  if (to >= from) return undefined;
  if (depth > 0) return { key: "escape" };
  history.back();
  return undefined;
}

/** Makes a reload lead to this game or, with none, to the menu. */
export function remember(game: Bookmark): void {
  const hash = game.open ? `#${game.open}` : "";
  // This is called after every frame, and a link may have arrived that is yet to be opened.
  if (JSON.stringify(game) === remembered) return;
  remembered = JSON.stringify(game);
  rewrite({ ...present, save: game.resume }, location.pathname + location.search + hash);
}

/** Sees that Back has an entry to leave for each open dialog. */
export function cover(depth: number): void {
  while ((present.depth ?? 0) < depth) {
    present = { ...present, depth: (present.depth ?? 0) + 1 };
    history.pushState(present, "");
  }
}

export function linkTo(code: string): string {
  // Chat programs take a last full stop, which is the key for waiting, to end the sentence.
  return new URL(`#${code.replace(/\.$/, "%2E")}`, location.href).href;
}

function decode(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    // The game's own message then points at the stray `%`.
    return fragment;
  }
}
