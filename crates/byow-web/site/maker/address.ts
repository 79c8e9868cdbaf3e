// The part of the address after `#`: `seed=42&generator=caves`, `map=…`, or `seed=7&floor=2&plan=…`.

import { freshSeed } from "../seed.ts";
import { type Form, recipeOf, relevance } from "./options.ts";
import { fresh, type State } from "./state.ts";
import { TABS } from "./work.ts";

const YES = ["", "on", "true", "yes", "1"];
const NO = ["off", "false", "no", "0"];
/** The first is the default. */
const CHOICES: Record<string, string[]> = {
  generator: ["default", "rooms", "split", "caves", "quest"],
  difficulty: ["normal", "easy", "hard"],
};

/** The address that gives a friend this very map, if there is one. */
export function editAddress(state: State): string | undefined {
  const seed = state.seed.trim();
  if (state.tab === "seed") {
    const { mode, options } = recipeOf(seed, state.form);
    const ticked = [mode !== "explore" && mode, state.hasLine.seed && "route"];
    const ticks = ticked.flatMap((name) => (name ? [[name, "on"]] : []));
    return String(new URLSearchParams([["seed", seed], ...ticks, ...options]));
  }
  const link = fresh(state)?.seen?.sight.edit_link ?? undefined;
  const floor = state.floor.trim();
  // The plan comes last, since it alone can tell that its end has been cut off.
  return link && state.tab === "plan"
    ? `${new URLSearchParams({ seed, ...(floor && { floor }) })}&${link}`
    : link;
}

/** A file is not in it, since a reload would make a drawing of that. */
export function addressOf(state: State): string {
  return (state.tab !== "file" && editAddress(state)) || `tab=${state.tab}`;
}

/** Whether it asks for more than one of the tabs. */
export function namesMap(fragment: string): boolean {
  return [...entriesOf(fragment, []).keys()].some((name) => name !== "tab");
}

/** What an address asks for. Whatever of it cannot be followed is named in the notice. */
export function readAddress(fragment: string, state: State): Partial<State> {
  const slips: string[] = [];
  const given = entriesOf(fragment, slips);
  const take = (name: string): string | undefined => {
    const value = given.get(name);
    given.delete(name);
    return value;
  };
  const tick = (name: string): boolean => {
    const value = take(name)?.toLowerCase() ?? "off";
    if (![...YES, ...NO].includes(value)) slips.push(`“${name}” is on or off, not “${value}”`);
    return YES.includes(value);
  };

  const [map, plan, tabName, seed] = ["map", "plan", "tab", "seed"].map(take);
  const tab = TABS.find((it) => it === tabName?.toLowerCase());
  if (tabName !== undefined && !tab) slips.push(`there is no tab “${tabName}”`);
  let change: Partial<State> = seed === undefined ? {} : { seed };
  if (map !== undefined) change = { ...change, tab: "draw", opening: { link: `map=${map}` } };
  else if (plan !== undefined)
    change = {
      ...change,
      tab: "plan",
      floor: take("floor") ?? "",
      opening: { link: `plan=${plan}` },
    };
  else if (tab && tab !== "seed") change = { ...change, tab };
  else {
    const [isPuzzle, isChase, route] = [tick("puzzle"), tick("chase"), tick("route")];
    if (isPuzzle && isChase) slips.push("“chase” gives way to “puzzle”");
    const form: Form = { mode: isPuzzle ? "puzzle" : isChase ? "chase" : "" };
    for (const name of Object.keys(relevance(form))) form[name] = chosen(name, take(name), slips);
    for (const [name, isRelevant] of Object.entries(relevance(form))) {
      if (form[name] && !isRelevant) slips.push(`“${name}” has no effect on this kind of map`);
    }
    const [hasLine, output] = [
      { ...state.hasLine, seed: route },
      { ...state.output, route },
    ];
    change = { tab: "seed", seed: seed ?? String(freshSeed()), form, hasLine, output };
  }
  slips.push(...[...given.keys()].map((name) => `there is no setting “${name.slice(0, 40)}”`));
  const notice = slips.length ? `Part of the address is passed over: ${slips.join("; ")}.` : "";
  return { ...change, notice };
}

/** Names are in lower case. A sentence that ends in a link leaves its punctuation there. */
function entriesOf(fragment: string, slips: string[]): Map<string, string> {
  const entries = new Map<string, string>();
  for (const [written, value] of new URLSearchParams(fragment)) {
    const [name = "", plain = ""] = [written.toLowerCase(), value].map((it) =>
      it.trim().replace(/(?<=\w)[.,;:!?)'"]+$/, ""),
    );
    if (!entries.has(name)) entries.set(name, plain);
    else if (entries.get(name) !== plain) slips.push(`“${name}” comes twice, and the first counts`);
  }
  return entries;
}

function chosen(name: string, value: string | undefined, slips: string[]): string {
  const [usual, ...others] = CHOICES[name] ?? [];
  if (!value || !usual) return value ?? "";
  const choice = value.toLowerCase();
  if (others.includes(choice)) return choice;
  if (choice !== usual)
    slips.push(`“${name}” is one of ${CHOICES[name]?.join(", ")}, not “${value}”`);
  return "";
}
