import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { hasStored, installed, newDevice } from "./device.ts";
import { filesOf, partsOf, staticHost } from "./static-host.ts";

test("all that a first visit to the game downloads is at most 700 KiB, gzipped", async (t) => {
  const dist = filesOf("dist");
  const { game, maker } = partsOf(dist);
  // Its page, script, styles, worker and engine.
  assert.equal(maker.length, 5);
  const [host, device] = [await staticHost(t, dist), await newDevice(t, { isWhole: true })];
  host.cacheControl = "no-cache";
  const page = await installed(await device.open(`${host.url}index.html#C42S`));
  // The worker answers once it has nothing more to fetch.
  await page.evaluate(`new Promise((answered) => {
    navigator.serviceWorker.addEventListener("message", answered);
    navigator.serviceWorker.controller.postMessage(document.querySelector("meta[name=build]").content);
  })`);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await hasStored(page, ...game);

  // The host counts, so the service worker's requests do too, and so does a file sent twice.
  const sent = host.sent.splice(0);
  assert.deepEqual(new Set(sent.map(({ path }) => path)), new Set([...game, "service-worker.js"]));
  await hasStored(await device.open(`${host.url}maker.html`), ...game, ...maker);
  const kib = (files: typeof sent): number =>
    Math.ceil(files.reduce((sum, { body }) => sum + gzipSync(body).length, 0) / 1024);
  t.diagnostic(`${kib(sent)} KiB, and ${kib(host.sent)} KiB more when the maker's page is opened`);
  assert(kib(sent) <= 700, `${kib(sent)} KiB`);
  const engines = host.sent.filter(({ path }) => path.endsWith(".wasm"));
  assert.equal(engines.length, 1, "the maker's engine is sent once");
});
