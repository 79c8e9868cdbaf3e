import { flag, pairs, seedText, text, texts, whole } from "./arguments.js";
import { engine } from "./engine.js";
import type {
  GameState,
  GenerateOptions,
  QuestOptions,
  RunMap,
  RunMapOptions,
  RunOptions,
  Seed,
  SolveOptions,
  Verdict,
  World,
} from "./types.js";

export type * from "./types.js";

/**
 * The world of a seed, or its `chase` floor, its `puzzle`, or its level of a `plan`. As
 * `byow generate --format json`.
 */
export function generate(seed: Seed, options: GenerateOptions = {}): World {
  const { chase, puzzle, plan, templates, ...world } = options;
  if (plan !== undefined) {
    if (chase || puzzle) throw new Error("give a plan, chase or puzzle, and only one");
    const files = texts("templates", templates ?? {});
    const made = engine().generateLevel(seedText(seed), text("plan", plan), files, pairs(world));
    const [level, warnings] = JSON.parse(made);
    for (const { properties } of level.markers) {
      for (const [name, value] of Object.entries(properties)) {
        if (typeof value === "object") properties[name] = JSON.stringify(value);
      }
    }
    return warnings.length > 0 ? { ...level, warnings } : level;
  }
  if (templates !== undefined) throw new Error("option `templates`: it needs a plan");
  if (flag("chase", chase) && flag("puzzle", puzzle))
    throw new Error("give chase or puzzle, not both");
  const mode = flag("puzzle", puzzle) ? "puzzle" : chase ? "chase" : "explore";
  return JSON.parse(engine().generate(seedText(seed), mode, pairs(world)));
}

/** The plan of a quest as TOML, to edit and give to `generate`. As `byow generate --print-plan`. */
export function questPlan(seed: Seed, options: QuestOptions = {}): string {
  return engine().questPlan(seedText(seed), pairs(options));
}

/**
 * Whether a floor can be won, and in how few turns. As `byow solve --format json`.
 *
 * @param floor The seed of a chase, a `puzzle` or a quest, or a map in the text form or in byow's JSON.
 */
export function solve(floor: Seed | { map: string }, options: SolveOptions = {}): Verdict {
  const { dig, maxStates, puzzle, ...chase } = options;
  const budget = maxStates === undefined ? undefined : whole("maxStates", maxStates, 1);
  const search = [pairs(chase), flag("dig", dig), budget] as const;
  const usual = chase.generator === "quest" ? "explore" : "chase";
  const mode = flag("puzzle", puzzle) ? "puzzle" : usual;
  if (typeof floor !== "object" || floor === null) {
    return JSON.parse(engine().solveSeed(seedText(floor), mode, ...search));
  }
  if (puzzle) throw new Error("option `puzzle`: it has no effect on a map");
  return JSON.parse(engine().solveMap(text("map", floor.map), ...search));
}

/**
 * The game that some keys lead to. As `byow run --format json`, but nothing is saved or loaded.
 *
 * @param keys A key string or a game code, such as `C42SWWD`. With `map`, moves alone.
 */
export function run(keys: string, options: RunOptions = {}): GameState {
  const { map, ...game } = options;
  return JSON.parse(
    map === undefined
      ? engine().run(text("keys", keys), pairs(game))
      : engine().runOnMap(text("keys", keys), text("map", map), pairs(game)),
  );
}

/** A branching map of encounters. As `byow run-map --format json`. */
export function runMap(seed: Seed, options: RunMapOptions = {}): RunMap {
  const { nodes = 20, weights = [60, 20, 10, 10], ...others } = options;
  const [unknown] = Object.keys(others);
  if (unknown) throw new Error(`option \`${unknown}\`: unknown; the options are nodes, weights`);
  const wide = BigInt64Array.from(weights, (weight) => whole("a weight", weight));
  return JSON.parse(engine().runMap(seedText(seed), whole("nodes", nodes), wide));
}
