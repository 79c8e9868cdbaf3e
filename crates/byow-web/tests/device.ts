// A browser with a profile on disk and with service workers, as a player has.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestContext } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { type BrowserContext, chromium, type Page } from "playwright-core";
import { chromiumOptions, DESKTOP, loaded } from "./site.ts";

const TIMEOUT_MS = 60_000;

export interface Device {
  /** Opens a tab. */
  open(url: string): Promise<Page>;
  /** Quits the browser, and starts it again. */
  restart(): Promise<void>;
  /** The console's errors, which a request that fails also leaves. */
  errors: string[];
}

/** Any uncaught error in a page fails the test. `args` are Chromium's. */
export async function newDevice(
  test: TestContext,
  { args = [] as string[], isWhole = false } = {},
): Promise<Device> {
  const profile = mkdtempSync(join(tmpdir(), "byow-profile-"));
  const uncaught: string[] = [];
  const errors: string[] = [];

  async function start(): Promise<BrowserContext> {
    const options = { ...DESKTOP, ...chromiumOptions(isWhole) };
    options.args.push(...args);
    const started = await chromium.launchPersistentContext(profile, options);
    started.setDefaultTimeout(TIMEOUT_MS);
    started.on("weberror", (error) => uncaught.push(String(error.error())));
    started.on("console", (entry) => entry.type() === "error" && errors.push(entry.text()));
    return started;
  }

  let context = await start();
  test.after(async () => {
    await context.close();
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    assert.deepEqual(uncaught, []);
  });
  return {
    errors,
    async open(url) {
      const page = await context.newPage();
      await page.goto(url);
      await loaded(page);
      return page;
    },
    async restart() {
      await context.close();
      context = await start();
    },
  };
}

/** Waits until the page's own copy of the site is stored, and answers its requests. */
export async function installed(page: Page): Promise<Page> {
  await page.waitForFunction(() => {
    const worker = navigator.serviceWorker.controller;
    const script = new URL("service-worker.js", location.href).href;
    return worker?.scriptURL === script && worker.state === "activated";
  });
  return page;
}

export function buildOf(page: Page): Promise<string | null> {
  return page.locator("meta[name=build]").getAttribute("content");
}

/** Waits until the caches of the page's folder hold each of these paths once, and nothing else. */
export async function hasStored(page: Page, ...paths: string[]): Promise<void> {
  const folder = new URL(".", page.url()).href;
  const wanted = paths.map((path) => folder + path).sort();
  const patience = AbortSignal.timeout(TIMEOUT_MS);
  for (;;) {
    const stored = await page.evaluate(async (folder) => {
      const names = (await caches.keys()).filter((name) => name.includes(`${folder} `));
      const keys = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
      return keys.flat().map(({ url }) => url.split("?")[0]);
    }, folder);
    if (String(stored.sort()) === String(wanted)) return;
    if (patience.aborted) assert.deepEqual(stored, wanted);
    // No event tells of what the service worker does in the background.
    await sleep(50);
  }
}

export function cacheCount(page: Page): Promise<number> {
  return page.evaluate(async () => (await caches.keys()).length);
}
