import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { visitor } from "./site.ts";

const visit = visitor();

test("all that the game downloads is at most 600 KiB, gzipped", async (t) => {
  const page = await visit(t, "index.html#C42S");
  const urls = await page.evaluate(() => [
    location.href,
    document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href ?? "",
    ...performance.getEntriesByType("resource").map((entry) => entry.name),
  ]);
  const files = new Set(urls.map((url) => new URL(url).pathname.replace("/some/folder", "dist")));
  assert([...files].some((file) => file.endsWith(".wasm")));
  const sizes = [...files].map((file) => gzipSync(readFileSync(file)).length);
  const kib = Math.ceil(sizes.reduce((sum, size) => sum + size) / 1024);
  t.diagnostic(`${kib} KiB in ${files.size} files`);
  assert(kib <= 600, `${kib} KiB`);
});
