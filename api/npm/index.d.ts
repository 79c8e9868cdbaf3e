import type { GameState, GenerateOptions, QuestOptions, RunMap, RunMapOptions, RunOptions, Seed, SolveOptions, Verdict, World } from "./types.js";
export type * from "./types.js";
/**
 * The world of a seed, or its `chase` floor, its `puzzle`, or its level of a `plan`. As
 * `byow generate --format json`.
 */
export declare function generate(seed: Seed, options?: GenerateOptions): World;
/** The plan of a quest as TOML, to edit and give to `generate`. As `byow generate --print-plan`. */
export declare function questPlan(seed: Seed, options?: QuestOptions): string;
/**
 * Whether a floor can be won, and in how few turns. As `byow solve --format json`.
 *
 * @param floor The seed of a chase, a `puzzle` or a quest, or a map in the text form or in byow's JSON.
 */
export declare function solve(floor: Seed | {
    map: string;
}, options?: SolveOptions): Verdict;
/**
 * The game that some keys lead to. As `byow run --format json`, but nothing is saved or loaded.
 *
 * @param keys A key string or a game code, such as `C42SWWD`. With `map`, moves alone.
 */
export declare function run(keys: string, options?: RunOptions): GameState;
/** A branching map of encounters. As `byow run-map --format json`. */
export declare function runMap(seed: Seed, options?: RunMapOptions): RunMap;
