// The levels of `index`, `full` or `maker`, for the test that holds every host to the same ones. It is in `.ci/hosts`.

import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import * as maker from "../generated/maker/byow.js";
import type * as Package from "../package/index.ts";
import { optionsOf } from "./flags.ts";
import { filesOf } from "./static-host.ts";

type Case = { seed: string } & (
  | { mode: "explore" | "chase" | "puzzle"; options: [string, string][] }
  | { plan: string; floor: number }
);

function ofPackage(byow: typeof Package, it: Case): Package.World {
  if ("mode" in it) {
    const mode = { chase: it.mode === "chase", puzzle: it.mode === "puzzle" };
    return byow.generate(it.seed, { ...optionsOf(it.options), ...mode });
  }
  const files = Object.fromEntries(filesOf(dirname(it.plan)));
  return byow.generate(it.seed, { plan: readFileSync(it.plan), files, floor: it.floor });
}

function sourceOf(it: Case): maker.Source {
  if ("mode" in it) return { seed: it };
  const files = [...filesOf(dirname(it.plan))].filter(([path]) => !/\.(png|toml|byow)$/.test(path));
  const text = {
    plan: { name: `game/${basename(it.plan)}`, text: readFileSync(it.plan, "utf8") },
    folder: files.map(([path, bytes]) => ({ name: `game/${path}`, text: bytes.toString() })),
  };
  return { plan: { text, seed: it.seed, floor: `${it.floor}`, is_plain: false } };
}

function ofMaker(it: Case): unknown {
  const [shelf, reporter] = [new maker.Shelf(), { report() {} }];
  const work = new maker.Workpiece(JSON.stringify(sourceOf(it)), shelf, reporter);
  const flags = { route: false, paper: false, players: false };
  const output = {
    format: "json",
    ...flags,
    tile_size: "",
    title: "",
    tileset: "",
    walls: "",
    count: "",
  };
  const [file] = work.write(JSON.stringify(output), shelf, reporter);
  return JSON.parse(new TextDecoder().decode(file?.bytes));
}

const [host, cases] = [process.argv[2], JSON.parse(readFileSync(0, "utf8")) as Case[]];
if (host === "maker") maker.initSync({ module: readFileSync("generated/maker/byow_bg.wasm") });
const byow = host === "maker" ? undefined : await import(`../package/dist/${host}.js`);
for (const it of cases) console.log(JSON.stringify(byow ? ofPackage(byow, it) : ofMaker(it)));
