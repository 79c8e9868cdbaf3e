import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { byow, byowJson, scratch, winningKeys } from "./native.ts";
import { allSavedKeys, downloaded, follow, loaded, savedKeys, shows, visitor } from "./site.ts";

const visit = visitor();

async function upload(page: Page, file: string): Promise<void> {
  const [picker] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: "Open a save file" }).click(),
  ]);
  await picker.setFiles(file);
}

async function downloadSave(page: Page): Promise<string> {
  await page.getByRole("button", { name: "Saves and more" }).click();
  const { name, bytes } = await downloaded(page, "Download this game's save");
  writeFileSync(join(scratch, name), bytes);
  return name;
}

test("a reload continues the game, in the same save", async (t) => {
  const keys = winningKeys("42");
  const page = await visit(t, "#C42S");
  await page.keyboard.type(keys.slice(0, 5));
  await page.reload();
  await shows(page, "#status", "Turn 5");
  await page.keyboard.type(keys.slice(5));
  await shows(page, "#dialog", "exactly par");
  assert.equal(await savedKeys(page), `C42S${keys}`);

  await page.keyboard.type("m");
  await page.reload();
  await page.getByRole("button", { name: "More" }).click();
  await page.getByRole("button", { name: "Best results" }).click();
  await shows(page, "#dialog", `${keys.length} turns`);
});

test("two tabs on one save lose nothing, and each reloads its own game", async (t) => {
  const first = await visit(t, "#C42S");
  await first.keyboard.type(".");
  const second = await first.context().newPage();
  await second.goto(first.url());
  await loaded(second);
  await second.keyboard.type("lq");
  await first.waitForFunction(() => Object.values(localStorage).join().includes("C42S.Q"));
  await first.keyboard.type(".");
  assert.deepEqual(await allSavedKeys(first), ["C42S..", "C42S.Q"]);

  await second.reload();
  await shows(second, "#status", "Turn 1");
});

test("a game outlasts what another tab does to its save, on leaving and on a reload", async (t) => {
  const keys = winningKeys("42", "--puzzle").slice(0, 14);
  const first = await visit(t, "#P42S");
  await first.keyboard.type(keys);
  const inSecond = async (typed: string): Promise<void> => {
    const second = await first.context().newPage();
    await second.goto(new URL(".", first.url()).href);
    await loaded(second);
    await second.keyboard.type(typed);
    await first.waitForFunction((own) => !Object.values(localStorage).join().includes(own), keys);
  };
  await inSecond("lr.");
  await first.reload();
  await shows(first, "#status", "Turn 14");
  await inSecond("ox1y");
  await first.keyboard.press("Escape");
  await first.keyboard.type("m");
  assert.deepEqual(await allSavedKeys(first), ["P42S.", `P42S${keys}`]);
});

test("a reload undoes no retry, and opens no report that was closed", async (t) => {
  const page = await visit(t, "#P42S");
  await page.keyboard.type(".r");
  await page.reload();
  await shows(page, "#status", "Turn 0");
  await follow(page, "X7S19");
  await page.getByRole("button", { name: "Go on" }).click();
  await page.reload();
  await shows(page, "#status", "3/4");
  assert(await page.locator("#dialog").isHidden());
});

test("a menu that is left open overnight has the new day's puzzle", async (t) => {
  const page = await visit(t, "");
  await page.clock.install({ time: new Date(2026, 11, 25, 23) });
  await page.reload();
  await shows(page, "#dialog", "#5,");
  await page.clock.fastForward("02:00:00");
  await shows(page, "#dialog", "#6,");
});

test("a full store is reported, and the game can still be kept", async (t) => {
  const page = await visit(t, "#C42S");
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`${size}`, "x".repeat(size));
      } catch {
        // Too large for the room that is left; the next is smaller.
      }
    }
  });
  await page.keyboard.type("..");
  await shows(page, "#message", /not saved.*full/i);
  assert.equal(byowJson("run", "L", "--save", await downloadSave(page)).code, "C42S..");

  await page.evaluate(() => localStorage.clear());
  await page.keyboard.type(".");
  assert.equal(await savedKeys(page), "C42S...");
});

test("a disabled store is reported, and the game goes on", async (t) => {
  const page = await visit(t, "");
  await page.addInitScript(`Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError"); },
  })`);
  await page.reload();
  await loaded(page);
  await page.keyboard.type("l");
  await shows(page, "#message", "disabled");
  await follow(page, "C42S");
  await shows(page, "#status", "Turn 0");
  await page.keyboard.type("..");
  await shows(page, "#message", /not saved.*disabled/i);
  await shows(page, "#status", "Turn 2");
});

for (const code of ["N12345SWWAAD", "C42S.@difficulty=easy", "E7S1"]) {
  test(`a save crosses from the terminal to the browser and back: ${code}`, async (t) => {
    const [keys, options] = code.split("@");
    const withMore = (more: string): string => [keys + more, options].filter(Boolean).join("@");
    const file = join(scratch, `${keys}.byow`);
    byow("run", withMore(":Q"), "--save", file);

    const page = await visit(t, "");
    await upload(page, file);
    await shows(page, "#status", "Turn");
    await page.keyboard.type(".q");
    const back = byowJson("run", "L", "--save", await downloadSave(page));
    assert.deepEqual(back, byowJson("run", withMore(".Q")));
  });
}

test("a damaged save gets a message", async (t) => {
  const file = join(scratch, "damaged.byow");
  byow("run", "C42S..:Q", "--save", file);
  writeFileSync(file, readFileSync(file, "utf8").replace("C42S..", "C42S."));
  const page = await visit(t, "");
  await upload(page, file);
  await shows(page, "#message", /check/i);
  await page.getByRole("button", { name: /^Expedition/ }).waitFor();
});

test("a game with no moves is not saved, and a reload keeps it", async (t) => {
  const page = await visit(t, "#C42S.");
  await follow(page, "E7S");
  await shows(page, "#heading", "Expedition 7");
  await page.reload();
  await shows(page, "#heading", "Expedition 7");
  assert.deepEqual(await allSavedKeys(page), ["C42S."]);
});

test("the save of a catch opens at the catch, even as UTF-16", async (t) => {
  const file = join(scratch, "caught.byow");
  byow("run", `C42S${".".repeat(200)}:Q`, "--save", file);
  writeFileSync(file, `\ufeff${readFileSync(file, "utf8")}`, "utf16le");
  const page = await visit(t, "");
  await upload(page, file);
  await shows(page, "#dialog", /Caught!.*Undo/s);
});

test("during a replay, the download is of the game that is replayed", async (t) => {
  const page = await visit(t, "#N1S.");
  const won = `C42S${winningKeys("42")}`;
  await follow(page, won);
  await shows(page, "#message", "Replay");
  assert.equal(byowJson("run", "L", "--save", await downloadSave(page)).code, won);
});

test("a par line that was watched still counts after a reload", async (t) => {
  const page = await visit(t, "#C42S");
  await page.keyboard.type(`${".".repeat(80)}vr`);
  await page.reload();
  await shows(page, "#status", "Turn 0");
  await page.keyboard.type(winningKeys("42"));
  await shows(page, "#dialog", /exactly par!Assisted/);
});

for (const [width, height] of [
  [1280, 800],
  [320, 568],
  [568, 320],
] as const) {
  test(`the list's controls are in view at ${width}x${height}, and it deletes`, async (t) => {
    const page = await visit(t, "", { viewport: { width, height } });
    await page.evaluate(() => {
      for (let seed = 1; seed <= 12; seed++) {
        localStorage.setItem(`byow:save:${seed}`, `${Date.UTC(2031, 3, seed, 12)}\nN${seed}S.`);
      }
    });
    await page.keyboard.type("o");
    await shows(page, "#dialog", /Explore 12\s*2031-04-1/);
    for (const name of ["More", "Delete", "Back"]) {
      const box = await page.getByRole("button", { name }).boundingBox();
      assert(box && box.x + box.width <= width && box.y + box.height <= height, name);
    }
    await page.keyboard.type("x1y");
    assert(!(await allSavedKeys(page)).join().includes("N12S"));
    assert.equal((await allSavedKeys(page)).length, 11);
  });
}
