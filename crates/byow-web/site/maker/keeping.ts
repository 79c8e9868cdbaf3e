// Takes up the work where it was left, and keeps it in the browser's storage and in the address.

import { addressOf, readAddress } from "./address.ts";
import { current, follow, type State, update } from "./state.ts";
import { type Kept, Storage } from "./storage.ts";
import { freshWork, type Work } from "./work.ts";

/** Safari allows only so many changes of the address in a short time. */
const ADDRESS_DELAY_MS = 300;
const FIELDS = Object.keys(freshWork()) as (keyof Work)[];
const NOT_KEPT =
  "This browser's storage is full or disabled, so a reload keeps only what is in the address.";
/** A first visit starts on a floor that has something to prove. */
const WELCOME: Partial<State> = {
  opening: { copy: { seed: { seed: "1", mode: "puzzle", options: [["difficulty", "easy"]] } } },
};

function fragment(): string {
  return location.hash.slice(1);
}

function workOf(fields: Partial<Work>): Partial<Work> {
  return Object.fromEntries(FIELDS.filter((name) => name in fields).map((it) => [it, fields[it]]));
}

/** `?seed=7` is a slip for `#seed=7`. Any other query is some tracker's. */
function mendQuery(): void {
  const isSlip = !fragment() && /[?&](seed|map|plan)=/i.test(location.search);
  if (isSlip) history.replaceState(null, "", `${location.pathname}#${location.search.slice(1)}`);
}

export async function resumeAndKeep(): Promise<void> {
  mendQuery();
  // What could not be read is not written over.
  const storage = await Storage.open().catch(() => undefined);
  const kept: Partial<Kept> = storage?.found ?? {};
  let hasWarned = false;
  let timer: number | undefined;

  function store(): void {
    const work = { ...(workOf(current()) as Work), address: fragment() };
    // Until a link is opened, its address must not pass for that of the stored work.
    if (current().opening) work.address = "";
    const write = async (): Promise<void> => (storage ? storage.write(work) : Promise.reject());
    write().catch(() => {
      if (hasWarned || current().notice) return;
      hasWarned = true;
      update({ notice: NOT_KEPT });
    });
  }

  follow(FIELDS, store);
  follow(["edition", "answer", "hasLine"], () => {
    clearTimeout(timer);
    const from = fragment();
    timer = window.setTimeout(() => {
      // An address that has just been entered is yet to be read.
      if (current().opening || fragment() !== from) return;
      history.replaceState(null, "", `#${addressOf(current())}`);
      store();
    }, ADDRESS_DELAY_MS);
  });
  addEventListener("hashchange", () => fragment() && update(readAddress(fragment(), current())));

  const work = workOf(kept);
  const isNewAddress = fragment() !== "" && fragment() !== kept.address;
  const asked = isNewAddress ? readAddress(fragment(), { ...current(), ...work }) : {};
  update({ ...work, ...(!kept.tab && !fragment() && WELCOME), ...asked });
}
