// The maker's page: the form goes to a worker, and its pictures and files come back.

import { download, part } from "../dom.ts";
import { messageOf } from "../message.ts";
import { blame, drawSeed, form, readAddress, recipe, stepSeed, writeAddress } from "./form.ts";
import type { Facts } from "./jobs.ts";
import { Runner } from "./runner.ts";
import { forgetPhases, showPhases, showWorld } from "./viewer.ts";

const pictures = new Runner();
const files = new Runner();
const actions = part<HTMLFieldSetElement>("actions");

/** Shows that work is going on, and then its error, if it has one. Tells whether it had none. */
async function attempt(work: () => Promise<void>): Promise<boolean> {
  const view = part("view");
  view.ariaBusy = "true";
  const error = await work().then(() => undefined, messageOf);
  view.ariaBusy = "false";
  part("problem").textContent = error ?? "";
  blame(error);
  return error === undefined;
}

function describe(facts: Facts): string {
  const { seed, keys, options, size, rooms, hallways, par } = facts;
  const listed = options.map(([name, value]) => `${name}=${value}`).join(",");
  part<HTMLAnchorElement>("play").href = `./index.html#${keys}${listed && `@${listed}`}`;
  const flags = options.map(([name, value]) => ` --${name} ${value}`).join("");
  part("command").textContent = `byow generate ${seed}${par === null ? "" : " --chase"}${flags}`;
  const count = (number: number, noun: string): string =>
    `${number} ${noun}${number === 1 ? "" : "s"}`;
  const parts = [size, count(rooms, "room"), count(hallways, "hallway")];
  return [...parts, ...(par === null ? [] : [`par ${par}`])].join(" · ");
}

async function remake(): Promise<void> {
  forgetPhases();
  writeAddress();
  const made = await attempt(async () => {
    const { facts, png } = await pictures.run({ task: "preview", recipe: recipe() });
    const description = describe(facts);
    part("facts").textContent = description;
    showWorld(png, `The world of seed ${facts.seed}: ${description}`);
  });
  actions.disabled = !made;
  document.body.classList.toggle("stale", !made);
}

function onClick(id: string, change: () => void): void {
  part(id).addEventListener("click", () => {
    change();
    void remake();
  });
}

function followAddress(): void {
  readAddress();
  void remake();
}

form.addEventListener("input", remake);
form.addEventListener("submit", (event) => event.preventDefault());
onClick("previous", () => stepSeed(-1n));
onClick("next", () => stepSeed(1n));
onClick("random", drawSeed);
part("watch").addEventListener("click", () =>
  attempt(async () => showPhases(await pictures.run({ task: "phases", recipe: recipe() }))),
);
for (const button of part("exports").querySelectorAll("button")) {
  button.addEventListener("click", () =>
    attempt(async () => {
      const exports = part<HTMLFieldSetElement>("exports");
      // A second export would end the first.
      exports.disabled = true;
      const job = files.run({ task: "export", recipe: recipe(), format: button.value });
      const file = await job.finally(() => exports.removeAttribute("disabled"));
      download(file.name, file);
    }),
  );
}
addEventListener("hashchange", followAddress);
followAddress();
