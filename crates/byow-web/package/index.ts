import { flag, isObject, pairs, requireKnown, seedText, text, whole } from "./arguments.js";
import { withEngine } from "./engine.js";
import {
  isMap,
  OF_MAP,
  OF_PLAN,
  OF_SEED,
  OF_TILES,
  OF_WORLD,
  open,
  read,
  withLevel,
} from "./level.js";
import type { Plan } from "./plan-types.js";
import type { Findings, PlanReport } from "./report-types.js";
import type {
  CheckOptions,
  CheckPlanOptions,
  Content,
  GameState,
  GenerateOptions,
  QuestOptions,
  ReadPlanOptions,
  ReadyPlan,
  RunMap,
  RunMapOptions,
  RunOptions,
  Seed,
  SolveOptions,
  Subject,
  Tilemap,
  TilemapOptions,
  Verdict,
  World,
} from "./types.js";

export { ByowError } from "./error.js";
export type * from "./plan-types.js";
export type * from "./report-types.js";
export type * from "./types.js";

/**
 * The world of a seed, or its `chase` floor, its `puzzle`, or its level of a `plan`. As
 * `byow generate --format json`.
 */
export function generate(seed: Seed, options: GenerateOptions = {}): World {
  requireKnown(options, OF_SEED);
  return withLevel(seedText(seed), options, (level, { supply }) => {
    const world: World = JSON.parse(level.json());
    for (const { properties = {} } of [...(world.markers ?? []), ...world.rooms]) {
      for (const [name, value] of Object.entries(properties)) {
        if (typeof value === "object") properties[name] = JSON.stringify(value);
      }
    }
    return withWarnings(world, supply.warnings());
  });
}

function withWarnings<Result>(result: Result, warnings: string[]): Result {
  return warnings.length > 0 ? { ...result, warnings } : result;
}

/** Reads and proves a plan once, to give as the `plan` of any number of calls. */
export function readPlan(plan: Content | Plan, options: ReadPlanOptions = {}): ReadyPlan {
  requireKnown(options, "files templates size");
  return read(plan, options);
}

/** A level as a Tiled map in JSON, which Phaser loads as it is. */
export function tilemap(subject: Subject, options: TilemapOptions = {}): Tilemap {
  requireKnown(options, OF_TILES, OF_SEED, OF_MAP);
  const { folder, plain, tileset, walls, ...source } = options;
  const inPart = isMap(subject) || undefined;
  return withLevel(
    subject,
    { ...source, inPart },
    (level, opened, keep) => {
      const file = keep(level.tilemap(opened.folder, pairs({ folder, plain, tileset, walls })));
      const map = JSON.parse(new TextDecoder().decode(file.bytes));
      const secrets = plain || tileset ? [] : JSON.parse(level.secrets());
      if (secrets.length > 0) map.secrets = secrets;
      return withWarnings(map, [...opened.supply.warnings(), ...file.warnings]);
    },
    tileset !== undefined,
  );
}

/** The plan of a quest as TOML, to edit and give to `generate`. As `byow generate --print-plan`. */
export function questPlan(seed: Seed, options: QuestOptions = {}): string {
  requireKnown(options, OF_WORLD);
  return withEngine((engine) => engine.questPlan(seedText(seed), pairs(options)));
}

function search(dig: unknown, maxStates: unknown): object {
  const most = maxStates === undefined ? undefined : whole("maxStates", maxStates, 1);
  return { dig: flag("dig", dig), maxStates: most };
}

/**
 * Whether a floor can be won, and in how few turns. As `byow solve --format json`.
 *
 * @param floor The seed of a chase, a `puzzle`, a quest or a `plan`'s level, or a map.
 */
export function solve(floor: Subject, options: SolveOptions = {}): Verdict {
  requireKnown(options, "dig maxStates", OF_SEED, OF_MAP);
  const { dig, maxStates, ...source } = options;
  const isNamed = isMap(floor) || source.plan !== undefined || source.puzzle;
  const chase = source.chase || !(isNamed || source.generator === "quest");
  const solver = pairs(search(dig, maxStates));
  return withLevel(floor, { ...source, chase }, (level) => JSON.parse(level.solve(solver)));
}

/** What the levels of a plan have, on each of its floors. As `byow check --plan`. */
export function check(
  plan: { plan: NonNullable<GenerateOptions["plan"]> },
  options?: CheckPlanOptions,
): PlanReport;
/** The faults of a map or of a seed's level, and whether a player can get stuck. As `byow check`. */
export function check(subject: Subject, options?: CheckOptions): Findings;
export function check(
  subject: Subject | Pick<GenerateOptions, "plan">,
  options: CheckOptions & CheckPlanOptions = {},
): PlanReport | Findings {
  if (isObject(subject) && Object.keys(subject).join() === "plan") {
    requireKnown(options, "count floor files templates size");
    const { count, ...source } = options;
    return withEngine((engine, keep) => {
      const { supply, rest } = open(engine, keep, 0, { ...source, ...(subject as object) });
      return JSON.parse(supply.report(pairs({ ...rest, count })));
    });
  }
  requireKnown(options, "allow dig maxStates", OF_SEED, OF_MAP);
  const { dig, maxStates, allow, ...source } = options;
  const checker = pairs({ ...search(dig, maxStates), allow });
  return withLevel(subject as Subject, source, (level) => JSON.parse(level.check(checker)));
}

/**
 * The game that some keys lead to. As `byow run --format json`, but nothing is saved or loaded.
 *
 * @param keys A key string or a game code, such as `C42SWWD`. With `map`, moves alone. With
 * `plan`, `N`, the seed, `S` and moves.
 */
export function run(keys: string, options: RunOptions = {}): GameState {
  requireKnown(options, "map", OF_PLAN, OF_MAP, OF_WORLD);
  const [{ map, ...source }, typed] = [options, text("keys", keys)];
  if (map === undefined && source.plan === undefined) {
    return withEngine((engine) => JSON.parse(engine.run(typed, pairs(source))));
  }
  const subject = map === undefined ? withEngine((engine) => engine.seedOf(typed)) : { map };
  return withLevel(subject, source, (level) => JSON.parse(level.run(typed, map === undefined)));
}

/** A branching map of encounters. As `byow run-map --format json`. */
export function runMap(seed: Seed, options: RunMapOptions = {}): RunMap {
  requireKnown(options, "nodes weights");
  const { nodes = 20, weights = [60, 20, 10, 10] } = options;
  const wide = BigInt64Array.from(weights, (weight) => whole("a weight", weight));
  return withEngine((engine) =>
    JSON.parse(engine.runMap(seedText(seed), whole("nodes", nodes), wide)),
  );
}
