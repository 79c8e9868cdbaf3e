import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { winningKeys } from "./native.ts";
import { allSavedKeys, DESKTOP, follow, loaded, pause, shows, visitor } from "./site.ts";

const visit = visitor();

test("a link opens its floor, however a chat program has encoded it", async (t) => {
  for (const code of ["C42S..@difficulty=hard", "c42s%20.%2E%40difficulty%3Dhard"]) {
    const page = await visit(t, `#${code}`);
    await shows(page, "#heading", /Chase 42.*hard/);
    await shows(page, "#status", "Turn 2");
  }
});

// That file is never edited: every later release must open its links.
test("the links of version 1 open their games", async (t) => {
  const file = readFileSync(new URL("links-1.json", import.meta.url), "utf8");
  const fixtures: { link: string; shows: string }[] = JSON.parse(file);
  assert.equal(fixtures.length, 5);
  for (const fixture of fixtures) {
    await shows(await visit(t, fixture.link), "#status", fixture.shows);
  }
});

test("a finished game's link plays back, and is not saved", async (t) => {
  const keys = winningKeys("42");
  const page = await visit(t, `#C42S${keys}`);
  await shows(page, "#message", "Replay");
  await shows(page, "#status", /Turn [1-9]/);
  await page.getByRole("slider").fill(String(keys.length));
  await shows(page, "#message", "The end");
  assert.deepEqual(await allSavedKeys(page), []);
});

test("a shared link leads to the same game", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await visit(t, "#C42S", { ...DESKTOP, permissions });
  await page.keyboard.type("..");
  await page.keyboard.press("Escape");
  for (const key of "cc") await pause(page).then(() => page.keyboard.press(key));
  await shows(page, "#notice", "Link copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(link, /\/some\/folder\/#C42S\.%2E$/);
  await shows(await visit(t, new URL(link).hash), "#status", "Turn 2");
});

test("a bad link gets a message and the menu, and its text stays text", async (t) => {
  const page = await visit(t, "");
  const cases = {
    C42: /not a game code/i,
    "C42S%": /position 5/,
    "C42S@size=1x1": /size/,
    "C42S@rules=900": /newer/,
    "C42S@<b>bold</b>=1": /<b>bold<\/b>/,
  };
  for (const [code, message] of Object.entries(cases)) {
    await follow(page, code);
    await shows(page, "#message", message);
    await page.getByRole("button", { name: /^Expedition/ }).waitFor();
  }
  assert.equal(await page.locator("#message b").count(), 0);
});

test("a link never overwrites the game in progress", async (t) => {
  const page = await visit(t, "#C42S");
  await page.keyboard.type("..");
  await follow(page, "C42S");
  await shows(page, "#status", "Turn 0");
  await page.keyboard.type(".");
  assert.deepEqual(await allSavedKeys(page), ["C42S.", "C42S.."]);

  await page.goBack();
  await shows(page, "#status", "Turn 2");
});

test("Back closes a dialog at a time, and passes over those that were closed", async (t) => {
  const page = await visit(t, "#N1S.");
  await follow(page, "C42S");
  await shows(page, "#heading", "Chase 42");
  await page.keyboard.type(".?");
  await page.goBack();
  await page.locator("#dialog").waitFor({ state: "hidden" });
  await shows(page, "#heading", "Chase 42");

  await page.keyboard.press("Escape");
  await page.keyboard.type("y?");
  await shows(page, "#dialog", "Help");
  await page.goBack();
  await page.locator("#dialog").waitFor({ state: "hidden" });
  await page.keyboard.type("q.");
  await page.reload();
  await shows(page, "#status", "Turn 2");
  await page.goBack();
  await shows(page, "#heading", "Explore 1");
});

test("the menu's expedition is version 2, and its link and its result say so", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await visit(t, "", { ...DESKTOP, permissions });
  await page.getByRole("button", { name: /^Expedition/ }).click();
  for (const key of "7s") await pause(page).then(() => page.keyboard.press(key));
  await shows(page, "#heading", "Expedition 7 v2");
  assert.equal(new URL(page.url()).hash, "#X7S");
  await follow(page, "E7S");
  await shows(page, "#heading", "Expedition 7 v1");

  const lost = readFileSync("../byow/tests/catalogue/expedition-2-lost.txt", "utf8");
  await follow(page, lost.replace(/\s/g, "").replace("9@", "@"));
  await loaded(page);
  await shows(page, "#status", "1/");
  for (const name of ["Give up", "Give up", "Go on", "Share result", "Copy result"]) {
    await pause(page);
    const within = (await page.locator("#dialog").isVisible()) ? page.locator("#dialog") : page;
    await within.getByRole("button", { name }).click();
  }
  await shows(page, "#notice", "Result copied");
  const result = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(result, /^byow expedition 1 v2: 430 points, fell at .*\n.*🟥\n.*#X1S$/u);
});
