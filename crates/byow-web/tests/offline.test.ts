import assert from "node:assert/strict";
import { test } from "node:test";
import { createServer } from "vite";
import { hasStored, installed, newDevice } from "./device.ts";
import { saved } from "./maker.ts";
import { savedKeys, shows } from "./site.ts";
import { filesOf, partsOf, staticHost } from "./static-host.ts";

const dist = filesOf("dist");
const { game: GAME, maker: MAKER } = partsOf(dist);

test("Chromium finds either page installable, as one app in the site's folder", async (t) => {
  const [host, device] = [await staticHost(t, dist), await newDevice(t, { isWhole: true })];
  for (const path of ["#C42S", "maker.html"]) {
    const page = await installed(await device.open(host.url + path));
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    assert.deepEqual(installabilityErrors, []);
    const { errors, manifest } = await devtools.send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    const start = `${host.url}index.html`;
    assert.deepEqual([manifest.id, manifest.startUrl, manifest.scope], [start, start, host.url]);
  }
  assert.deepEqual(device.errors, []);
});

test("each icon is a PNG of the size that it is named for", () => {
  const sizeOf = (src = ""): string => {
    const png = dist.get(src.replace("./", ""));
    assert.equal(png?.toString("latin1", 1, 4), "PNG", src);
    return `${png?.readUInt32BE(16)}x${png?.readUInt32BE(20)}`;
  };
  const { icons } = JSON.parse(String(dist.get("manifest.webmanifest")));
  assert.equal(icons.length, 3);
  for (const { src, sizes } of icons) assert.equal(sizeOf(src), sizes);
  for (const page of ["index.html", "maker.html"]) {
    const src = String(dist.get(page)).match(/"apple-touch-icon" href="(.*?)"/)?.[1];
    assert.equal(sizeOf(src), "180x180");
  }
});

for (const visits of [["index.html", "maker.html"], ["maker.html"]]) {
  test(`after one visit to ${visits.join(" and one to ")}, both pages work offline`, async (t) => {
    const [host, device] = [await staticHost(t, dist), await newDevice(t)];
    for (const path of visits) {
      const page = await installed(await device.open(host.url + path));
      await hasStored(page, ...GAME, ...(path === "maker.html" ? MAKER : []));
    }
    host.reachable = false;
    await device.restart();

    for (const path of ["index.html#C42S", "#C42S", "?from=chat#C42S", "index.html?a=b#C42S"]) {
      await shows(await device.open(host.url + path), "#heading", "Chase 42");
    }
    const game = await device.open(`${host.url}#C42S`);
    await game.keyboard.type("..");
    await game.reload();
    await shows(game, "#status", "Turn 2");
    assert.equal(await savedKeys(game), "C42S..");

    const maker = await device.open(`${host.url}maker.html#seed=7`);
    await shows(maker, "#facts", "rooms");
    assert.equal((await saved(maker, "json")).name, "world-7.json");
  });
}

test("after one visit the game works offline, and the maker's page says why it does not", async (t) => {
  const [host, device] = [await staticHost(t, dist), await newDevice(t)];
  await installed(await device.open(host.url));
  host.reachable = false;
  await device.restart();
  const page = await device.open(`${host.url}#C42S`);
  await shows(page, "#heading", "Chase 42");
  await page.goto(`${host.url}maker.html#seed=7`);
  await shows(page, "h1", "needs a connection");

  host.reachable = true;
  await page.reload();
  await shows(page, "#command", "generate 7");
});

test("it works offline from a host that redirects pages to names without .html", async (t) => {
  const [host, device] = [await staticHost(t, dist), await newDevice(t)];
  host.hidesExtensions = true;
  await installed(await device.open(host.url));
  await hasStored(await device.open(`${host.url}maker.html`), ...GAME, ...MAKER);
  host.reachable = false;
  await shows(await device.open(`${host.url}index.html#C42S`), "#heading", "Chase 42");
  for (const path of ["maker", "maker.html"]) {
    await shows(await device.open(`${host.url}${path}#seed=7`), "#facts", "rooms");
  }
});

test("a cache that something else has deleted is filled again by the next visit", async (t) => {
  const [host, device] = [await staticHost(t, dist), await newDevice(t)];
  const page = await installed(await device.open(host.url));
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((it) => caches.delete(it))),
  );
  await page.reload();
  await hasStored(page, ...GAME);
  host.reachable = false;
  await shows(await device.open(`${host.url}#C42S`), "#heading", "Chase 42");
});

test("an insecure host, which has no service workers, plays with no error", async (t) => {
  const host = await staticHost(t, dist);
  const device = await newDevice(t, { args: ["--host-resolver-rules=MAP plain.test 127.0.0.1"] });
  const url = host.url.replace("127.0.0.1", "plain.test");
  const page = await device.open(`${url}#C42S`);
  assert.equal(await page.evaluate(() => "serviceWorker" in navigator), false);
  await page.keyboard.type(".");
  await shows(page, "#status", "Turn 1");
  await shows(await device.open(`${url}maker.html#seed=7`), "#facts", "rooms");
  assert.deepEqual(device.errors, []);
});

test("the development server's page registers no service worker", async (t) => {
  const server = await createServer({ logLevel: "silent", server: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  const url = (await server.listen()).resolvedUrls?.local[0];
  const page = await (await newDevice(t)).open("about:blank");
  await page.addInitScript(`navigator.serviceWorker.register = () => { self.registered = true; }`);
  await page.goto(`${url}#C42S`);
  await shows(page, "#status", "Turn 0");
  assert.equal(await page.evaluate(() => "registered" in self), false);
});

test("only an installed app asks to keep its storage", async (t) => {
  const [host, device] = [await staticHost(t, dist), await newDevice(t)];
  for (const standalone of [false, true]) {
    const page = await device.open("about:blank");
    await page.addInitScript(`{
      const real = matchMedia;
      matchMedia = (query) => real(${standalone} && query.includes("standalone") ? "all" : query);
      navigator.storage.persist = async () => { self.asked = true; };
    }`);
    await page.goto(`${host.url}#C42S`);
    await shows(page, "#status", "Turn 0");
    assert.equal(await page.evaluate(() => "asked" in self), standalone);
  }
});
