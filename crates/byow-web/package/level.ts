// From what a caller names to the engine's level.

import type { Folder, Level, Supply } from "../generated/package/byow.js";
import {
  bytes,
  bytesOrJson,
  entries,
  flag,
  isObject,
  pairs,
  seedText,
  texts,
} from "./arguments.js";
import { type Engine, type Keep, withEngine } from "./engine.js";
import type {
  FileOptions,
  GenerateOptions,
  MapFile,
  MapOptions,
  ReadPlanOptions,
  ReadyPlan,
  Subject,
} from "./types.js";

/** The names of options. */
export const OF_WORLD =
  "size generator loops rooms locks roomWidth roomHeight gap attempts margin difficulty rest";
export const OF_PLAN = "plan files templates floor storey";
export const OF_MAP = "legend level consumed project";
export const OF_SEED = `chase puzzle ${OF_PLAN} ${OF_WORLD}`;
export const OF_TILES = "folder plain tileset walls";

/** The engine frees each supply once it is collected. */
const readPlans = new WeakMap<object, { supply: Supply } & FileOptions>();

class Ready implements ReadyPlan {
  readonly floors: number | null;
  readonly warnings: string[];

  constructor(supply: Supply, files: FileOptions["files"]) {
    [this.floors, this.warnings] = [supply.floors() ?? null, supply.warnings()];
    readPlans.set(this, { supply, files });
  }

  free(): void {
    readPlans.get(this)?.supply.free();
    readPlans.delete(this);
  }
}

function folderOf(engine: Engine, keep: Keep, files: FileOptions["files"] = {}): Folder {
  const folder = keep(new engine.Folder());
  for (const [path, file] of entries("files", files))
    folder.add(path, bytes(`files.${path}`, file));
  return folder;
}

function planned(engine: Engine, folder: Folder, plan: unknown, options: ReadPlanOptions): Supply {
  const { templates = {}, files, ...rest } = options;
  if (options.templates && files) throw new Error("give templates or files, not both");
  if (typeof plan === "string" && /^[^\n=]*\.toml$/.test(plan)) {
    throw new Error("option `plan`: give the file's text, since the package opens no file");
  }
  if (isObject(plan) && "warnings" in plan && !("start" in plan)) {
    throw new Error(
      "this plan has been freed or copied, or was read by another module or worker; read it again here",
    );
  }
  const own = texts("templates", templates);
  return engine.Supply.planned(bytesOrJson("plan", plan), isObject(plan), own, folder, pairs(rest));
}

export function read(plan: unknown, options: ReadPlanOptions): ReadyPlan {
  return withEngine((engine, keep) => {
    const folder = folderOf(engine, keep, options.files);
    return new Ready(planned(engine, folder, plan, options), options.files);
  });
}

export interface Opened {
  supply: Supply;
  folder: Folder;
  /** The options that are left for the level. */
  rest: object;
}

type Options = GenerateOptions & MapOptions & { inPart?: boolean };

/** Copying files takes time, so a plan that has been read gives its own again only if they are needed. */
export function open(
  engine: Engine,
  keep: Keep,
  subject: Subject,
  options: Options,
  areFilesNeeded = false,
): Opened {
  const { plan, templates, files, floor, storey, ...own } = options;
  const ready = readPlans.get(plan as object);
  const folder = folderOf(engine, keep, files ?? (areFilesNeeded ? ready?.files : undefined));
  const [chase, puzzle] = [flag("chase", own.chase), flag("puzzle", own.puzzle)];
  const others = { ...own, chase: chase || undefined, puzzle: puzzle || undefined };
  const rest = { floor, storey };
  if (templates !== undefined && plan === undefined) {
    throw new Error("option `templates`: it needs a plan");
  }
  if (isMap(subject)) {
    if (plan !== undefined) throw new Error("give a map or a plan, not both");
    const supply = engine.Supply.ofMap(bytesOrJson("map", subject.map), folder, pairs(others));
    return { supply: keep(supply), folder, rest };
  }
  if (plan === undefined) return { supply: keep(engine.Supply.dealt(pairs(others))), folder, rest };
  if (chase || puzzle) throw new Error("give a plan, chase or puzzle, and only one");
  if (ready) return { supply: ready.supply, folder, rest: { ...rest, ...others, templates } };
  const supply = planned(engine, folder, plan, { ...others, templates, files });
  return { supply: keep(supply), folder, rest };
}

export function isMap(subject: Subject): subject is { map: MapFile } {
  if (!isObject(subject)) return false;
  const options = `dig maxStates allow ${OF_SEED} ${OF_MAP} ${OF_TILES}`.split(" ");
  if ("map" in subject && !options.some((name) => name in subject)) return true;
  throw new TypeError("a level is a seed or { map }, and options come after that");
}

export function withLevel<Result>(
  subject: Subject,
  options: Options,
  work: (level: Level, opened: Opened, keep: Keep) => Result,
  areFilesNeeded = false,
): Result {
  return withEngine((engine, keep) => {
    const opened = open(engine, keep, subject, options, areFilesNeeded);
    const seed = isMap(subject) ? "0" : seedText(subject);
    return work(keep(opened.supply.level(seed, pairs(opened.rest))), opened, keep);
  });
}
