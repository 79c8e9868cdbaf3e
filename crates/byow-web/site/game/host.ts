// What the game asks of the browser. The bindings call these methods by name.

import { element } from "../dom.ts";
import { freshSeed } from "../seed.ts";
import { linkTo } from "./address.ts";
import type { Job, Ticket } from "./jobs.ts";
import { notify } from "./notice.ts";
import * as store from "./store.ts";

export function hostWith(run: (job: Job) => Ticket): object {
  return {
    saves: store.saves,
    readSave: store.readSave,
    deleteSave: store.deleteSave,
    readRecord: store.readRecord,
    writeRecord: store.writeRecord,
    freshSeed,

    writeSave(text: string, stem: string, previousName?: string, previousText = ""): string {
      const previous = previousName ? { name: previousName, text: previousText } : undefined;
      return store.writeSave(text, stem, previous);
    },

    unixTime: (): number => Date.now() / 1000,

    localTime: (): number => store.localTime(Date.now()),

    share(words: string, code: string): void {
      void offer(words, linkTo(code));
    },

    startJob: (
      text: string,
      isSearch: boolean,
      parcel: Uint8Array | undefined,
      keys: string,
    ): Ticket => run({ text, isSearch, parcel, keys }),
  };
}

async function offer(words: string, link: string): Promise<void> {
  const box = words ? element("textarea") : Object.assign(element("input"), { type: "text" });
  const name = words ? "Result" : "Link";
  box.readOnly = true;
  box.value = words + link;
  box.ariaLabel = words ? "Your result" : "Link to this game";
  box.addEventListener("focus", () => box.select());
  try {
    await navigator.clipboard.writeText(box.value);
    notify(`${name} copied:`, box);
  } catch {
    notify(`The clipboard is not available here. Copy this ${name.toLowerCase()}:`, box);
    box.focus();
  }
}
