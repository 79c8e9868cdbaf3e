// From what a caller names to the engine's level.

import type { Folder, Level, Supply } from "../generated/package/byow.js";
import { bytes, entries, flag, pairs, seedText, texts } from "./arguments.js";
import { type Engine, type Keep, withEngine } from "./engine.js";
import type { Plan } from "./plan-types.js";
import type {
  FileOptions,
  GenerateOptions,
  MapOptions,
  PlanOptions,
  ReadPlanOptions,
  ReadyPlan,
  Subject,
} from "./types.js";

/** Each is freed when its plan is collected. */
const supplies = new WeakMap<object, Supply>();

function folderOf(engine: Engine, keep: Keep, files: FileOptions["files"] = {}): Folder {
  const folder = keep(new engine.Folder());
  for (const [path, file] of entries("files", files))
    folder.add(path, bytes(`files.${path}`, file));
  return folder;
}

function planned(engine: Engine, folder: Folder, plan: unknown, options: ReadPlanOptions): Supply {
  const { templates = {}, files, ...rest } = options;
  if (options.templates && files) throw new Error("give templates or files, not both");
  const isObject = Object.prototype.toString.call(plan) === "[object Object]";
  const content = bytes("plan", isObject ? JSON.stringify(plan) : plan);
  return engine.Supply.planned(
    content,
    isObject,
    texts("templates", templates),
    folder,
    pairs(rest),
  );
}

export function readPlan(plan: string | Uint8Array | Plan, options: ReadPlanOptions): ReadyPlan {
  const supply = withEngine((engine, keep) =>
    planned(engine, folderOf(engine, keep, options.files), plan, options),
  );
  const ready = {
    floors: supply.floors() ?? null,
    warnings: supply.warnings(),
    toJSON(): never {
      throw new Error(
        'a plan that has been read is only for the module that read it: "byow" or "byow/full"',
      );
    },
  };
  supplies.set(ready, supply);
  return ready;
}

export interface Opened {
  supply: Supply;
  folder: Folder;
  /** The options that are left for the level. */
  rest: object;
}

export function open(
  engine: Engine,
  keep: Keep,
  subject: Subject,
  options: GenerateOptions & MapOptions & { inPart?: boolean },
): Opened {
  const { plan, templates, files, floor, storey, ...own } = options;
  const [folder, rest] = [folderOf(engine, keep, files), { floor, storey }];
  const [chase, puzzle] = [flag("chase", own.chase), flag("puzzle", own.puzzle)];
  const others = { ...own, chase: chase || undefined, puzzle: puzzle || undefined };
  if (templates !== undefined && plan === undefined) {
    throw new Error("option `templates`: it needs a plan");
  }
  if (isMap(subject)) {
    if (plan !== undefined) throw new Error("give a map or a plan, not both");
    const supply = engine.Supply.ofMap(bytes("map", subject.map), folder, pairs(others));
    return { supply: keep(supply), folder, rest };
  }
  if (plan === undefined) return { supply: keep(engine.Supply.dealt(pairs(others))), folder, rest };
  if (chase || puzzle) throw new Error("give a plan, chase or puzzle, and only one");
  const ready = supplies.get(plan as object);
  if (ready) return { supply: ready, folder, rest: { ...rest, ...others, templates } };
  const supply = planned(engine, folder, plan, { ...others, templates, files } as PlanOptions);
  return { supply: keep(supply), folder, rest };
}

export function isMap(subject: Subject): subject is { map: string | Uint8Array } {
  return typeof subject === "object" && subject !== null;
}

export function withLevel<Result>(
  subject: Subject,
  options: Parameters<typeof open>[3],
  work: (level: Level, opened: Opened, keep: Keep) => Result,
): Result {
  return withEngine((engine, keep) => {
    const opened = open(engine, keep, subject, options);
    const seed = isMap(subject) ? "0" : seedText(subject);
    return work(keep(opened.supply.level(seed, pairs(opened.rest))), opened, keep);
  });
}
