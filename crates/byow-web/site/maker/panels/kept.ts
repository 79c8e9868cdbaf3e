// The list of kept work, to open, name and delete.

import { element, part } from "../../dom.ts";
import { messageOf } from "../../message.ts";
import { reveal, sentence, write } from "../controls.ts";
import { deleteWork, listWork, openWork, ownId, renameWork } from "../keeping.ts";
import { current, follow, update } from "../state.ts";
import type { Listed } from "../storage.ts";
import { freshWork, madeParts } from "../work.ts";

const UNNAMED = "Unnamed";
const MOST_PARTS = 4;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

const dialog = part<HTMLDialogElement>("kept");
let listed: Listed[] = [];
let isBusy = false;

function complain(thrown: unknown): void {
  write("kept-problem", `${sentence(messageOf(thrown))}.`);
}

/** One at a time, since each changes what the list's buttons stand for. */
async function act(action: () => Promise<void>): Promise<void> {
  if (isBusy) return;
  isBusy = true;
  write("kept-problem", "");
  await action().catch(complain);
  await showList().catch(complain);
  isBusy = false;
}

/** The second half of a double click would be for whatever has taken the place of the first's. */
function actOnClick(button: HTMLElement, action: () => Promise<void>): void {
  button.addEventListener("click", ({ detail: clicks }) => clicks < 2 && act(action));
}

async function open(id?: string): Promise<void> {
  await openWork(id);
  dialog.close();
  // The second half of a double click must not paint on what lies under the list.
  const unpaint = ({ detail: clicks }: MouseEvent): unknown =>
    clicks > 1 && update({ wet: undefined });
  addEventListener("mousedown", unpaint, { once: true });
}

function summaryOf(work: Listed): string {
  const parts = madeParts({ ...freshWork(), ...work });
  const more = parts.length > MOST_PARTS ? [`${parts.length - MOST_PARTS} more`] : [];
  return [...parts.slice(0, MOST_PARTS), ...more].join(", ") || `Seed ${work.seed}`;
}

function workItem(work: Listed): HTMLLIElement {
  const [isOwn, isElsewhere] = [work.id === ownId(), work.isOpen && work.id !== ownId()];
  const name = Object.assign(element("input"), {
    value: work.name ?? "",
    placeholder: UNNAMED,
    maxLength: 80,
    ariaLabel: "Name",
  });
  name.addEventListener("input", () => {
    work.name = name.value;
    renameWork(work.id, name.value).catch(complain);
  });
  const opener = element("button", "", isElsewhere ? "Open a copy" : "Open");
  actOnClick(opener, () => open(work.id));
  const remover = Object.assign(element("button", "", "Delete"), { disabled: isElsewhere });
  actOnClick(remover, async () => {
    const question = `Delete “${work.name || UNNAMED}” for good?\n${summaryOf(work)}`;
    if (confirm(question)) await deleteWork(work.id);
  });
  const where = isOwn ? " · open here" : isElsewhere ? " · open in another tab" : "";
  const about = element(
    "p",
    "",
    summaryOf(work),
    element("small", "", WHEN.format(work.time ?? 0), where),
  );
  return element("li", isOwn ? "own" : "", name, about, element("div", "row", opener, remover));
}

async function showList(): Promise<void> {
  const all = await listWork();
  const told = (works: Listed[]): string =>
    JSON.stringify(
      works.map(({ id, name = "", time, isOpen }) => [id, name, time, isOpen, id === ownId()]),
    );
  reveal("none-kept", !all.length);
  // To build it again would lose the focus, and a click that is half made.
  if (told(all) === told(listed)) return;
  listed = all;
  part("works").replaceChildren(...all.map(workItem));
}

export function keptPanel(): void {
  part("show-kept").addEventListener("click", async () => {
    write(
      "kept-problem",
      current().isKept ? "" : "This tab's work is not stored, for want of room.",
    );
    listed = [];
    part("works").replaceChildren();
    await showList().catch(complain);
    dialog.showModal();
  });
  actOnClick(part("new-work"), open);
  part("close-kept").addEventListener("click", () => dialog.close());
  // Another tab may have changed it.
  addEventListener("focus", () => dialog.open && showList().catch(complain));
  follow(["isKept"], ({ isKept }) => part("show-kept").classList.toggle("wanting", !isKept));
}
