// The last step of the site's build: names it, and writes the service worker that lists its files.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { build, type Plugin } from "vite";

const SOURCE = join(import.meta.dirname, "../service-worker/main.ts");

/** Hosts often leave out hidden files, and one that is missing would fail every installation. */
function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => !/(^|\/)\./.test(path))
    .sort();
}

function entryOf(folder: string, url: string) {
  const hash = createHash("sha256").update(readFileSync(join(folder, url)));
  const integrity = `sha256-${hash.digest("base64")}`;
  // An asset's name already tells its content.
  return { url, integrity, revision: url.startsWith("assets/") ? null : integrity };
}

/** Writes the build's name in its pages. The name follows from the files alone. */
function stamp(folder: string, files: string[]): string {
  const entries = JSON.stringify(files.map((path) => entryOf(folder, path)));
  const name = createHash("sha256").update(entries).digest("hex").slice(0, 16);
  for (const page of files.filter((path) => path.endsWith(".html"))) {
    const html = readFileSync(join(folder, page), "utf8");
    const meta = `<meta name="build" content="${name}">`;
    writeFileSync(join(folder, page), html.replace("<title>", `${meta}\n    $&`));
  }
  return name;
}

/** The game's files are those that its pages name, at any remove. The rest are the maker's. */
function partsOf(folder: string, files: string[]) {
  const game = new Set(["index.html", "offline.html"]);
  for (const path of game) {
    const content = readFileSync(join(folder, path));
    for (const it of files) if (it !== "maker.html" && content.includes(basename(it))) game.add(it);
  }
  const entries = files.map((path) => entryOf(folder, path));
  return {
    game: entries.filter(({ url }) => game.has(url)),
    maker: entries.filter(({ url }) => !game.has(url)),
  };
}

export const serviceWorker: Plugin = {
  name: "service-worker",
  apply: "build",
  async writeBundle({ dir }) {
    if (!dir) throw new Error("the build has no folder");
    const files = filesIn(dir);
    const name = stamp(dir, files);
    await build({
      configFile: false,
      publicDir: false,
      logLevel: "warn",
      define: { BUILT: JSON.stringify({ name, ...partsOf(dir, files) }) },
      build: {
        outDir: dir,
        emptyOutDir: false,
        rolldownOptions: {
          input: SOURCE,
          // Browsers look for an update at this name, so it can never change.
          output: { format: "iife", entryFileNames: "service-worker.js" },
        },
      },
    });
  },
};
