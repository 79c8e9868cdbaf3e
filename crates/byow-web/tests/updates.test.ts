import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import type { Page } from "playwright-core";
import { buildOf, cacheCount, hasStored, installed, newDevice } from "./device.ts";
import { saved } from "./maker.ts";
import { NOVELTY, nextBuild } from "./next-build.ts";
import { allSavedKeys, follow, loaded, shows } from "./site.ts";
import { type Files, FOLDER, filesOf, partsOf, staticHost } from "./static-host.ts";

const [oldFiles, newFiles] = [filesOf("dist"), await nextBuild()];
const [OLD, NEW] = [oldFiles, newFiles].map(
  (files) => String(files.get("index.html")).match(/"build" content="(\w+)"/)?.[1],
);

const [oldParts, newParts] = [partsOf(oldFiles), partsOf(newFiles)];

/** A device that has the old build, open at `path`. */
async function begin(t: TestContext, path: string, cacheControl = "no-store") {
  const [host, device] = [await staticHost(t, oldFiles), await newDevice(t)];
  host.cacheControl = cacheControl;
  const page = await installed(await device.open(host.url + path));
  const publish = (files: Files): unknown => host.folders.set(FOLDER, files);
  return { host, device, page, publish };
}

/** A headless tab is never hidden, so the event is made up. */
async function comeBackTo(page: Page): Promise<void> {
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

async function takeUpdate(page: Page, name = "Reload"): Promise<void> {
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name }).click()]);
  await loaded(page);
}

/** Has the browser try the host's build, and tells how that ends. */
function tryUpdate(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise<ServiceWorker | null>((resolve) => {
      registration.addEventListener("updatefound", () => resolve(registration.installing));
    });
    await registration.update();
    const worker = await found;
    if (worker?.state === "installing") {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker?.state ?? "redundant";
  });
}

test("the two builds have different names, and share no script and no engine", () => {
  assert.notEqual(OLD, NEW);
  const mustDiffer = [...oldFiles.keys()].filter((path) =>
    /(index|maker|worker|_bg)-.*\.(js|wasm)$/.test(path),
  );
  assert.equal(mustDiffer.length, 6);
  assert.deepEqual(
    mustDiffer.filter((path) => newFiles.has(path)),
    [],
  );
});

test("a page left open is offered the new build, and its game goes on there", async (t) => {
  const { host, page, publish } = await begin(t, "#C42S", "max-age=31536000");
  await page.keyboard.type("..");
  assert.equal(await page.locator("#notice").innerText(), "");
  publish(newFiles);
  await comeBackTo(page);
  await shows(page, "#notice", "new version");

  // Playing on puts the offer away until the player next comes back.
  await page.keyboard.type(".");
  assert.equal(await page.locator("#notice").innerText(), "");
  host.reachable = false;
  await comeBackTo(page);
  await takeUpdate(page);
  assert.equal(await buildOf(page), NEW);
  await page.keyboard.type(".");
  await shows(page, "#status", "Turn 4");
  assert.deepEqual(await allSavedKeys(page), ["C42S...."]);
  await hasStored(page, ...newParts.game);
  assert.equal(await cacheCount(page), 1);
});

test("a page that is never left finds the new build within an hour", async (t) => {
  const { page, publish } = await begin(t, "#C42S");
  await page.clock.install();
  await page.reload();
  await loaded(page);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  publish(newFiles);
  await page.clock.fastForward("01:00:00");
  await shows(page, "#notice", "new version");
});

test("reloading the only tab is enough to get the new build", async (t) => {
  const { page, publish } = await begin(t, "#C42S");
  await page.keyboard.type("..");
  publish(newFiles);
  await page.reload();
  await shows(page, "#notice", "new version");
  await page.reload();
  assert.equal(await buildOf(page), NEW);
  await shows(page, "#status", "Turn 2");
});

test("old pages start their own build's workers, beside a page of the new one", async (t) => {
  const { host, device, page: game, publish } = await begin(t, "#C42S");
  const maker = await device.open(`${host.url}maker.html#seed=7`);
  await shows(maker, "#facts", "rooms");
  await hasStored(maker, ...oldParts.game, ...oldParts.maker);
  publish(newFiles);
  await comeBackTo(maker);
  await maker.getByRole("button", { name: "new version" }).waitFor();
  const newer = await device.open(`${host.url}#C7S`);
  assert.equal(await buildOf(newer), NEW);
  await shows(newer, "#heading", "Chase 7");

  const isOld = (url: string): boolean => oldFiles.has(url.slice(host.url.length));
  // The first export starts a worker.
  const exporter = maker.waitForEvent("worker");
  assert.equal((await saved(maker, "json")).name, "world-7.json");
  assert(isOld((await exporter).url()));

  // So does cancelling a deal.
  await follow(game, "C1S@generator=rooms,loops=100000,rest=1,size=128x128");
  const dealer = game.waitForEvent("worker");
  await game.getByRole("button", { name: "Cancel" }).click();
  await follow(game, "C9S");
  await shows(game, "#heading", "Chase 9");
  assert(isOld((await dealer).url()));
  assert.deepEqual([await buildOf(game), await buildOf(maker)], [OLD, OLD]);

  await takeUpdate(maker, "new version");
  assert.equal(await buildOf(maker), NEW);
  assert.equal(await maker.getByLabel("Seed", { exact: true }).inputValue(), "7");
  assert.deepEqual(device.errors, []);
});

test("the maker's page, once opened, works offline after an update that the game took", async (t) => {
  const { host, device, page, publish } = await begin(t, "maker.html");
  await page.goto(host.url);
  await loaded(page);
  publish(newFiles);
  await comeBackTo(page);
  await shows(page, "#notice", "new version");
  host.reachable = false;
  const maker = await device.open(`${host.url}maker.html#seed=7`);
  assert.equal(await buildOf(maker), NEW);
  assert.equal((await saved(maker, "json")).name, "world-7.json");
});

test("the maker's page, first opened when the host has moved on, is the new one", async (t) => {
  const { host, device, publish } = await begin(t, "");
  await device.restart();
  publish(newFiles);
  const maker = await device.open(`${host.url}maker.html#seed=7`);
  assert.equal(await buildOf(maker), NEW);
  await hasStored(maker, ...newParts.game, ...newParts.maker);
  await shows(maker, "#facts", "rooms");
  assert(await maker.locator("#update").isHidden());
});

test("the cache of release 1.1.0 goes, and its maker's page stays offline", async (t) => {
  const released = `
    const stored = caches.open("byow " + registration.scope + " 0123456789abcdef");
    const files = ${JSON.stringify([...oldParts.game, ...oldParts.maker])};
    oninstall = (event) => event.waitUntil(stored.then((cache) => cache.addAll(files)));
    onactivate = (event) => event.waitUntil(clients.claim());`;
  const host = await staticHost(
    t,
    new Map(oldFiles).set("service-worker.js", Buffer.from(released)),
  );
  const page = await installed(await (await newDevice(t)).open(host.url));
  host.folders.set(FOLDER, newFiles);
  await comeBackTo(page);
  await takeUpdate(page);
  await hasStored(page, ...newParts.game, ...newParts.maker);
});

test("a link that only the new build can read opens after the reload", async (t) => {
  const { host, device, publish } = await begin(t, "");
  await device.restart();
  publish(newFiles);
  const page = await device.open(`${host.url}#C7S.@${NOVELTY}`);
  await shows(page, "#message", "novelty");
  await takeUpdate(page);
  await shows(page, "#heading", "Chase 7");
  await shows(page, "#status", "Turn 1");
});

test("so does one followed from a game in progress, which stays saved", async (t) => {
  const { page, publish } = await begin(t, "#C42S");
  await page.keyboard.type("..");
  publish(newFiles);
  await follow(page, `C7S@${NOVELTY}`);
  await shows(page, "#message", "novelty");
  await takeUpdate(page);
  await shows(page, "#heading", "Chase 7");
  assert.deepEqual(await allSavedKeys(page), ["C42S.."]);
});

test("a file that only the new build can read brings the offer, and then opens", async (t) => {
  const { page, publish } = await begin(t, "");
  const file = { name: "new.byow", mimeType: "text/plain", buffer: Buffer.from(`C7S.@${NOVELTY}`) };
  publish(newFiles);
  await page.locator("#picker").setInputFiles(file);
  await shows(page, "#message", "novelty");
  await takeUpdate(page);
  await page.locator("#picker").setInputFiles(file);
  await shows(page, "#heading", "Chase 7");
});

test("the offer does not reload over a game that could not be saved", async (t) => {
  const { page, publish } = await begin(t, "#C42S");
  await page.evaluate(`Storage.prototype.setItem = () => {
    throw new DOMException("", "QuotaExceededError");
  }; undefined`);
  await page.keyboard.type("..");
  publish(newFiles);
  await comeBackTo(page);
  await page.getByRole("button", { name: "Reload" }).click();
  await shows(page, "#notice", "could not be saved");
  await shows(page, "#status", "Turn 2");
});

test("a broken upload is never installed, and the mended one is", async (t) => {
  const { host, device, page, publish } = await begin(t, "#C42S", "max-age=31536000");
  await page.keyboard.type("..");
  const maker = await device.open(`${host.url}maker.html`);
  await hasStored(maker, ...oldParts.game, ...oldParts.maker);
  await maker.close();
  const [engine, bytes] = [...newFiles].find(([path]) => path.endsWith(".wasm")) ?? assert.fail();
  const uploads: Record<string, Files> = {
    "no engine": new Map([...newFiles].filter(([path]) => path !== engine)),
    "half an engine": new Map(newFiles).set(engine, bytes.subarray(0, bytes.length / 2)),
    "the old page": new Map(newFiles).set(
      "maker.html",
      oldFiles.get("maker.html") ?? assert.fail(),
    ),
  };
  for (const [fault, files] of Object.entries(uploads)) {
    // Or what was right in one upload would make up for the next one's fault.
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    publish(files);
    assert.equal(await tryUpdate(page), "redundant", fault);
  }
  assert.equal(await page.locator("#notice").innerText(), "");

  host.reachable = false;
  await device.restart();
  const later = await device.open(`${host.url}#C7S`);
  assert.equal(await buildOf(later), OLD);
  await shows(later, "#heading", "Chase 7");

  publish(newFiles);
  host.reachable = true;
  await later.evaluate(() => dispatchEvent(new Event("online")));
  await takeUpdate(later);
  assert.equal(await buildOf(later), NEW);
  assert.deepEqual(await allSavedKeys(later), ["C42S.."]);
  assert.equal(await buildOf(await device.open(`${host.url}maker.html`)), NEW);
});

test("a host can go back to the old build", async (t) => {
  const { page, publish } = await begin(t, "#C42S");
  for (const [files, name] of [
    [newFiles, NEW],
    [oldFiles, OLD],
  ] as const) {
    publish(files);
    await comeBackTo(page);
    await takeUpdate(page);
    assert.equal(await buildOf(page), name);
    await shows(page, "#heading", "Chase 42");
  }
});

test("an update leaves alone the copies in other folders, even one inside its own", async (t) => {
  const { host, device, page, publish } = await begin(t, "");
  const others = ["/some/other/", `${FOLDER}inner/`];
  for (const folder of others) {
    host.folders.set(folder, oldFiles);
    const copy = await installed(await device.open(new URL(folder, host.url).href));
    await copy.close();
  }
  publish(newFiles);
  await comeBackTo(page);
  await takeUpdate(page);
  await hasStored(page, ...newParts.game);
  assert.equal(await cacheCount(page), 3);

  host.reachable = false;
  for (const folder of others) {
    const copy = await device.open(new URL(`${folder}#C42S`, host.url).href);
    await shows(copy, "#heading", "Chase 42");
    assert.equal(await buildOf(copy), OLD);
  }
});
