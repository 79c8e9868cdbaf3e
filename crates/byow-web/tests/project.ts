// The packed package, installed in an empty folder.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type * as Full from "../package/full.ts";
import { scratch } from "./native.ts";

export const project: string = join(scratch, "project");

export function inProject(program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd: project, encoding: "utf8" });
}

const { version } = JSON.parse(readFileSync("package/package.json", "utf8"));
mkdirSync(project);
writeFileSync(join(project, "package.json"), '{ "type": "module" }');
inProject("npm", "install", "--offline", "--no-audit", resolve(`byow-${version}.tgz`));

export function installed(entry: "byow" | "byow/full"): Promise<typeof Full> {
  const file = join(project, `${entry.replace("/", "-")}.js`);
  writeFileSync(file, `export * from "${entry}";`);
  return import(pathToFileURL(file).href);
}
