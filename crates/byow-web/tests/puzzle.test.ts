import assert from "node:assert/strict";
import { test } from "node:test";
import { winningKeys } from "./native.ts";
import { DESKTOP, loaded, PHONE, pause, savedKeys, shows, visitor } from "./site.ts";

const visit = visitor();

test("a first visit reaches a lesson in one tap, and its win is kept", async (t) => {
  const page = await visit(t, "", PHONE);
  await page.getByRole("button", { name: /^Learn/ }).tap();
  await shows(page, "#heading", "Lesson 1/12");
  await page.getByRole("button", { name: "Peek" }).tap();
  await shows(page, "#panels", /if you go left/i);
  await page.keyboard.type("assddddwwd");
  await shows(page, "#dialog", "Next lesson");
  await page.reload();
  await shows(page, "#dialog", "Lesson 2 of 12");
});

test("a catch names the turn that lost it, and goes back there", async (t) => {
  const page = await visit(t, "#P20261225S");
  await page.keyboard.type("wdddd.");
  await shows(page, "#dialog", "Turn 3 lost it");
  await page.keyboard.press("b");
  await shows(page, "#message", "Going right lost it");
  assert.equal(await savedKeys(page), "P20261225SWDDDD.UUUU");
});

test("the daily follows the device's date, resumes, and is shared with a friend", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await visit(t, "", { ...DESKTOP, timezoneId: "Pacific/Auckland", permissions });
  await page.clock.setFixedTime("2026-12-25T20:00:00Z");
  const keys = winningKeys("20261226", "--puzzle", "--difficulty", "hard");
  await page.keyboard.type(`d${keys.slice(0, 5)}`);
  await shows(page, "#heading", "Daily #6 hard");
  await shows(page, "#status", "Turn 5");
  await page.keyboard.press("Escape");
  await page.keyboard.type(`md${keys.slice(5)}`);
  await page.getByRole("button", { name: "Share result" }).click();
  await pause(page);
  await page.getByRole("button", { name: "Copy result" }).click();
  await shows(page, "#notice", "Result copied");
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  const [words, squares = "", link = ""] = shared.split("\n");
  assert.equal(words, `byow daily #6: ${keys.length} turns, par ${keys.length}, 1 try, unassisted`);
  assert.match(squares, /^🟩{8,}$/u);
  assert.equal(new URL(link).hash, "#P20261226S@difficulty=hard");

  const friend = await visit(t, new URL(link).hash, PHONE);
  await shows(friend, "#dialog", "Saturday 26 December 2026");
  await friend.getByRole("button", { name: "Play" }).tap();
  await loaded(friend);
  assert(await friend.locator("#dialog").isHidden());
  await shows(friend, "#status", "Turn 0");
});
