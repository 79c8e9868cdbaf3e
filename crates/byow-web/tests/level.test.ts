import assert from "node:assert/strict";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { byow, scratch, winningKeys } from "./native.ts";
import { shows, visitor } from "./site.ts";

const visit = visitor();

test("a quest is made on the maker's page, and walked to its end", async (t) => {
  byow(..."generate 7 --generator quest --locks 1 --print-plan -o quest.toml".split(" "));
  const page = await visit(t, "maker.html#seed=7&gap=2");
  await page.getByLabel("Generator").selectOption("quest");
  await page.getByLabel("Locks").fill("1");
  await shows(page, "#command", "generate 7 --generator quest --locks 1");
  assert(!(await page.getByLabel("Gap").isVisible()));
  await page.getByRole("link", { name: "Play it" }).click();
  await shows(page, "#heading", /Quest 7\s+gate/);
  const keys = winningKeys("7", "--plan", "quest.toml");
  await page.keyboard.type(keys.slice(0, -1));
  await page.reload();
  await shows(page, "#status", /Keys\s*red/);
  await page.keyboard.type(keys.slice(-1));
  await shows(page, "#dialog", "You escaped!");
});

test("the terminal's save of a plan's level is finished here", async (t) => {
  const plan = ["--plan", resolve("../../plans/temple.toml")];
  const keys = winningKeys("7", ...plan);
  byow("run", `N7S${keys.slice(0, 20)}:Q`, ...plan, "--save", "temple.byow");
  const page = await visit(t, "");
  await shows(page, "#dialog", "Puzzle");
  await page.locator("#picker").setInputFiles(join(scratch, "temple.byow"));
  await shows(page, "#heading", "Level");
  await page.keyboard.type(keys.slice(20));
  await shows(page, "#dialog", "You escaped!");
});
