// The package against the native command. `hosts.ts` holds it to the catalogue's levels.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { optionsOf } from "./flags.ts";
import { byowJson, scratch } from "./native.ts";
import { inProject, installed, project } from "./project.ts";
import { launchChromium } from "./site.ts";

const CELLAR = "#########\n#@..#..k#\n#.#...#.+\n#...#..P#\n#########\n";
const byow = await installed("byow");

test("the catalogue's chases have the native pars", () => {
  const blocks = readFileSync("../byow/tests/catalogue/chase.txt", "utf8").split(/^(?=C\d)/m);
  assert(blocks.length >= 20);
  for (const block of blocks) {
    const [heading = ""] = block.split("\n");
    const [, seed = "", listed, par] = heading.match(/^C(\d+)S(?:@(\S+))? par (\d+)$/) ?? [];
    const pairs = listed?.split(",").map((entry) => entry.split("=")) ?? [];
    const options = optionsOf(pairs);
    const flags = pairs.flatMap(([name, value = ""]) => [`--${name}`, value]);

    const verdict = byow.solve(seed, options);
    assert.equal(verdict.par, Number(par), heading);
    assert.deepEqual(verdict, byowJson("solve", seed, ...flags), heading);
    assert.equal(byow.run(`C${seed}S${verdict.keys}`, options).status, "won", heading);
    for (const generator of ["rooms", "split", "caves"] as const) {
      const world = byowJson("generate", seed, "--generator", generator);
      assert.deepEqual(byow.generate(seed, { generator }), world, heading);
    }
  }
});

test("a text map's lines are read, and its verdict has its warnings or is refused", () => {
  const { rest, warnings } = byow.solve({ map: `${CELLAR}\nrest: 2\nconsumed: big\n` });
  assert.equal(rest, 2);
  assert.match(warnings?.[0] ?? "", /no key is named `big`/);
  assert.throws(() => byow.solve({ map: "!@&&+\nconsumed: big" }), /has 2 locks/);
});

test("a marker's list is given as text, as the types promise", () => {
  const markers = [{ kind: "chest", at: [0, 0], properties: { loot: ["rope"], gold: 2 } }];
  const cell = JSON.stringify({ rows: [".....", ".....", "....."], markers });
  const plan = 'start = "a"\ngoal = "b"\nlinks = [{ rooms = ["a", "b"] }]';
  const level = byow.generate(1, { plan, templates: { cell } });
  assert.deepEqual(level.markers?.[0]?.properties, { loot: '["rope"]', gold: 2 });
});

test("the catalogue's puzzles are won at their pars", () => {
  const blocks = readFileSync("../byow/tests/catalogue/puzzle.txt", "utf8").trim().split("\n\n");
  assert.equal(blocks.length, 48);
  for (const block of blocks) {
    const [heading = ""] = block.split("\n");
    const [, seed = "", level = "", par] =
      heading.match(/^P(\d+)S@difficulty=(\w+) par (\d+)$/) ?? [];
    const options = { puzzle: true, difficulty: level as "easy" };
    const verdict = byow.solve(seed, options);
    assert.equal(verdict.par, Number(par), heading);
    assert.equal(byow.run(`P${seed}S${verdict.keys}@difficulty=${level}`).status, "won", heading);
  }
});

test("a floor and a storey of a plan that varies are the native ones", () => {
  const plans = resolve("../../plans");
  const read = (...path: string[]) => readFileSync(join(plans, ...path), "utf8");
  const files = readdirSync(join(plans, "gauntlet"), { recursive: true, encoding: "utf8" });
  const rooms = files.filter((it) => it.endsWith(".txt")).map((it) => [it, read("gauntlet", it)]);
  assert.deepEqual(
    byow.generate(7, {
      plan: read("gauntlet.toml"),
      templates: Object.fromEntries(rooms),
      floor: 3,
    }),
    byowJson("generate", "7", "--plan", join(plans, "gauntlet.toml"), "--floor", "3"),
  );
  assert.deepEqual(
    byow.generate(8, { plan: read("temple.toml"), storey: 2 }),
    byowJson("generate", "8", "--plan", join(plans, "temple.toml"), "--storey", "2"),
  );
  assert.throws(() => byow.generate(8, { plan: read("temple.toml"), floor: 1.5 }), /`floor`/);
});

test("a released plan's `templates`, and quests, are the native ones", () => {
  const fixtures = resolve("../byow-formats/tests/fixtures/plans-1");
  const read = (...path: string[]) => readFileSync(join(fixtures, ...path), "utf8");
  const mine = readdirSync(join(fixtures, "mine")).map((name) => [name, read("mine", name)]);
  assert.deepEqual(
    byow.generate(3, { plan: read("mine.toml"), templates: Object.fromEntries(mine) }),
    byowJson("generate", "3", "--plan", join(fixtures, "mine.toml")),
  );
  const quests = readFileSync("../byow/tests/catalogue/quest.txt", "utf8").split(/^(?=N\d)/m);
  assert.equal(quests.length, 12);
  for (const quest of quests) {
    const [heading = "", ...rows] = quest.replace(/\n+$/, "").split("\n");
    assert.deepEqual(byow.run(heading.replace(" par none", "")).rows, rows, heading);
  }
  assert.deepEqual(
    byow.solve(7, { generator: "quest" }),
    byowJson("solve", "7", "--generator", "quest"),
  );
  const options = { rooms: 9, size: "70x40" } as const;
  assert.deepEqual(
    byow.generate(7, { plan: byow.questPlan(7, options), size: options.size }).rows,
    byow.generate(7, { generator: "quest", ...options }).rows,
  );
});

test("games and run maps are the native ones", () => {
  const runs = ["won", "lost", "2-won", "2-lost"].map((end) =>
    readFileSync(`../byow/tests/catalogue/expedition-${end}.txt`, "utf8"),
  );
  for (const keys of [...runs, "E7S", "n12345s wwaad", "C42SQ..@difficulty=hard"]) {
    assert.deepEqual(byow.run(keys), byowJson("run", keys));
  }
  assert.deepEqual(byow.runMap(7), byowJson("run-map", "7"));
  assert.deepEqual(
    byow.runMap(7n, { nodes: 300, weights: [1, 2, 3, 4] }),
    byowJson("run-map", "7", "--nodes", "300", "--weights", "1,2,3,4"),
  );
  assert.deepEqual(
    byow.generate(3, { size: "60x20", roomWidth: "6-8", rooms: 5 }),
    byowJson("generate", "3", "--size", "60x20", "--room-width", "6-8", "--rooms", "5"),
  );
});

test("a map of one's own is solved and played", () => {
  writeFileSync(join(scratch, "cellar.txt"), CELLAR);
  const flags = ["--map", "cellar.txt", "--rest", "1"];
  const verdict = byow.solve({ map: CELLAR }, { rest: 1 });
  assert.deepEqual(verdict, byowJson("solve", ...flags));
  const keys = verdict.keys ?? "";
  assert.deepEqual(byow.run(keys, { map: CELLAR, rest: 1 }), byowJson("run", keys, ...flags));
  assert.equal(byow.solve({ map: CELLAR }, { rest: 1, maxStates: 1 }).verdict, "unknown");

  const map = JSON.stringify(byow.generate(5, { chase: true, difficulty: "easy" }));
  assert.equal(byow.solve({ map }).par, byow.solve(5, { difficulty: "easy" }).par);
});

test("bad arguments throw errors that name the cause", () => {
  const cases: [() => unknown, RegExp][] = [
    [() => byow.generate(-1), /a seed is a whole number from 0/],
    [() => byow.generate(1.5), /a seed is a whole number from 0/],
    [() => byow.generate(2n ** 63n), /a seed is a whole number from 0/],
    [() => byow.generate(2 ** 53), /pass a string or a bigint/],
    [() => byow.generate(undefined as never), /a seed is a string/],
    [() => byow.generate(1, { size: "2x2" }), /option `size`/],
    [() => byow.generate(1, { colour: "red" } as never), /option `colour`: unknown/],
    [() => byow.generate(1, { "room-width": 7 } as never), /`room-width`: unknown.*roomWidth/],
    [() => byow.run("E7S", { rules: 2 } as never), /option `rules`: unknown/],
    [() => byow.questPlan(1, { rules: 2 } as never), /option `rules`: unknown/],
    [() => byow.generate(1, { difficulty: "hard" }), /only a chase/],
    [() => byow.generate(1, { plan: 'start="a"\ngoal="b"\nlinks=[]' }), /line 1.*in no link/],
    [() => byow.generate(1, { plan: byow.questPlan(1), loops: 2 }), /no effect on a plan/],
    [() => byow.generate(1, { plan: byow.questPlan(1), templates: { a: "#" } }), /template `a`/],
    [() => byow.generate(1, { templates: {} }), /needs a plan/],
    [() => byow.solve({ map: "#@~#" }), /line 1, column 3/],
    [() => byow.solve({ map: CELLAR }, { loops: 2 }), /no effect on a map/],
    [() => byow.solve(1, { maxStates: -1 }), /maxStates/],
    [() => byow.run("C42SZ"), /position 5/],
    [() => byow.run("LWW"), /saved game/],
    [() => byow.runMap(1, { nodes: 0 }), /at least 1/],
    [() => byow.runMap(1, { weights: [1, 2] as never }), /four numbers/],
  ];
  for (const [call, message] of cases) assert.throws(call, { message });
  assert.equal(byow.generate(2n ** 63n - 1n).seed, "9223372036854775807");
});

test("the README's example passes a strict type check, and prints what it says", () => {
  const readme = readFileSync(join(project, "node_modules/byow/README.md"), "utf8");
  const example = readme.match(/```js\n(.*?)```/s)?.[1] ?? "";
  const misuse = "// @ts-expect-error\ngenerate(1, { size: 80 });\n";
  writeFileSync(join(project, "typed.ts"), example + misuse);
  inProject(
    resolve("node_modules/.bin/tsc"),
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    "typed.ts",
  );

  writeFileSync(join(project, "example.js"), example);
  const promised = [...example.matchAll(/console\.log.* \/\/ (.*)/g)].map((line) => line[1]);
  assert.deepEqual(inProject("node", "example.js").trim().split("\n"), promised);
});

test("it runs in a browser, with no bundler", async (t) => {
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage();
  const source = readFileSync(join(project, "node_modules/byow/dist/index.js"), "utf8");
  const module = `data:text/javascript;base64,${Buffer.from(source).toString("base64")}`;
  const verdict = await page.evaluate(`import("${module}").then((byow) => byow.solve(42))`);
  assert.deepEqual(verdict, byowJson("solve", "42"));
});
