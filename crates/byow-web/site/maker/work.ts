// A maker's work, which outlasts the page, and the changes that are made to it.

import { freshSeed } from "../seed.ts";
import type { Edit, HeldFile, Output, Reading, Source, WholePlan } from "./engine/jobs.ts";
import { EXAMPLES } from "./examples.ts";
import { lastStep } from "./names.ts";
import { type Form, recipeOf } from "./options.ts";
import { digestOf, namingFolder, withFiles } from "./plan-files.ts";
import type { Given } from "./unpacking.ts";

export const TABS = ["draw", "plan", "seed", "file"] as const;
export type Tab = (typeof TABS)[number];

/** The browser stores each field as it is, so a field keeps its name and its shape. */
export interface Work {
  tab: Tab;
  /** Of both a world and a plan's level. */
  seed: string;
  /** Of the plan. It may be empty, for the first. */
  floor: string;
  form: Form;
  edits: Edit[];
  undone: Edit[];
  plan: WholePlan;
  /** Those that another has taken the place of, oldest first. */
  earlierPlans: WholePlan[];
  /** Whether a plan's level is in byow's own tiles, though its rooms are painted. */
  isPlain: boolean;
  files: HeldFile[];
  /** Of the map that is open, and of those that have been. */
  reading: Reading;
  otherReadings: Reading[];
  output: Output;
  /** A tileset to export with, and its image. */
  skin: HeldFile[];
  hasLine: Record<Tab, boolean>;
}

/** With the readings, these are what a maker makes. The other fields are how that is looked at. */
const MADE = ["edits", "undone", "plan", "earlierPlans", "files", "skin"] as const;

export function freshWork(): Work {
  return {
    tab: "draw",
    seed: String(freshSeed()),
    floor: "",
    form: {},
    edits: [],
    undone: [],
    plan: EXAMPLES.painted,
    earlierPlans: [],
    isPlain: false,
    files: [],
    reading: readingOf(""),
    otherReadings: [],
    output: {
      format: "png",
      route: false,
      paper: false,
      players: false,
      tile_size: "",
      title: "",
      tileset: "",
      walls: "",
      count: "",
    },
    skin: [],
    // A seed's puzzle is not given away unasked.
    hasLine: { draw: true, plan: false, seed: false, file: true },
  };
}

/** A file on disk cannot be read again once it has been edited. */
export async function held({ name, content }: Given): Promise<HeldFile> {
  return { name, bytes: await content.arrayBuffer() };
}

function readingOf(name: string): Reading {
  return { name, picks: null, legend: "", rest: "", has_open_edges: false };
}

/** Opens the map of this name, with what was picked for it before. */
export function withMap({ reading, otherReadings }: Work, name: string): Partial<Work> {
  const all = [...otherReadings, reading];
  return {
    reading: all.find((it) => it.name === name) ?? readingOf(name),
    otherReadings: all.filter((it) => it.name && it.name !== name),
  };
}

/** What the open tab asks for, unless that is nothing yet. */
export function sourceOf(work: Work): Source | undefined {
  switch (work.tab) {
    case "seed":
      return { seed: recipeOf(work.seed, work.form) };
    case "draw":
      return { drawing: work.edits.slice(Math.max(work.edits.findLastIndex(isStart), 0)) };
    case "plan": {
      const { plan, folder } = work.plan;
      return {
        plan: {
          text: { plan, folder },
          seed: work.seed,
          floor: work.floor,
          is_plain: work.isPlain,
        },
      };
    }
    case "file":
      return work.reading.name ? { file: work.reading } : undefined;
  }
}

function isStart(edit: Edit): boolean {
  return "start" in edit;
}

/** Whether they differ only in how they are looked at. */
export function isMadeAlike(one: Work, other: Work): boolean {
  const said = ({ reading, otherReadings }: Work): string => {
    const all = [reading, ...otherReadings].map((it) =>
      [{ ...it, level: undefined }, readingOf(it.name)].map((each) => JSON.stringify(each)),
    );
    return String(all.filter(([its, usual]) => its !== usual).sort());
  };
  return MADE.every((name) => one[name] === other[name]) && said(one) === said(other);
}

/** What a maker has made or brought, in words. A floor or an example that is only opened is not. */
export function madeParts(work: Work): string[] {
  const strokes = [...work.edits, ...work.undone].filter((edit) => !isStart(edit)).length;
  const examples = Object.values(EXAMPLES).map(digestOf);
  const plans = [work.plan, ...work.earlierPlans.toReversed()].filter(
    (it) => !examples.includes(digestOf(it)),
  );
  const files = [work.reading, ...work.otherReadings, ...work.files, { name: work.output.tileset }];
  const parts = [
    ...(strokes ? [`A drawing of ${strokes} ${strokes > 1 ? "edits" : "edit"}`] : []),
    ...plans.map(({ plan }) => plan.name),
    ...files.map(({ name }) => name),
  ];
  return [...new Set(parts)].filter(Boolean);
}

export function edited({ edits }: Work, ...added: Edit[]): Partial<Work> {
  return { tab: "draw", edits: [...edits, ...added], undone: [] };
}

export function undo({ edits, undone }: Work): Partial<Work> {
  return edits.length ? { edits: edits.slice(0, -1), undone: [...undone, ...edits.slice(-1)] } : {};
}

export function redo({ edits, undone }: Work): Partial<Work> {
  return undone.length
    ? { edits: [...edits, ...undone.slice(-1)], undone: undone.slice(0, -1) }
    : {};
}

export function withPlan(work: Work, plan: WholePlan): Partial<Work> {
  const all = [...work.earlierPlans, work.plan, plan];
  const texts = all.map(digestOf);
  const earlierPlans = all.filter((_, at) => !texts.includes(texts[at] ?? "", at + 1)).slice(0, -1);
  return { tab: "plan", plan, earlierPlans };
}

/** Adds a text template under a name that is not taken, and opens it in the editor. */
export function withNewTemplate(work: Work, text: string): Partial<Work> & { editing: string } {
  let count = 1;
  while (work.plan.folder.some((it) => lastStep(it).startsWith(`room-${count}.`))) count++;
  const name = `room-${count}.txt`;
  return { ...withPlan(work, namingFolder(withFiles(work.plan, [{ name, text }]))), editing: name };
}
