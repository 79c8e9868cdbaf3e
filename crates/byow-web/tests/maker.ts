// The maker's page, as its tests handle it.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { inShell, scratch } from "./native.ts";
import { DESKTOP, downloaded, loaded } from "./site.ts";

export const WITH_CLIPBOARD: BrowserContextOptions = {
  ...DESKTOP,
  permissions: ["clipboard-read", "clipboard-write"],
};

export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}

export async function press(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) {
    await button(page, name).click();
    await loaded(page);
  }
}

export async function saved(page: Page, format: string): Promise<{ name: string; bytes: Buffer }> {
  await page.getByLabel("Format").selectOption(format);
  await loaded(page);
  return downloaded(page, "Download");
}

export async function textOf(page: Page): Promise<string[]> {
  return String((await saved(page, "grid")).bytes)
    .trimEnd()
    .split("\n");
}

/** Runs the command that the page shows, and holds the download against what that writes. */
export async function assertAsCommand(page: Page, format: string): Promise<void> {
  const { name, bytes } = await saved(page, format);
  const command = await page.locator("#command").innerText();
  inShell(command);
  const files = name.endsWith(".zip") ? unzipSync(bytes) : { [name]: bytes };
  for (const [file, content] of Object.entries(files)) {
    assert(readFileSync(join(scratch, file)).equals(content), `${file}, by ${command}`);
  }
}

export async function savePlan(page: Page): Promise<void> {
  const { name, bytes } = await downloaded(page, "Save");
  const files = name.endsWith(".zip") ? unzipSync(bytes) : { [name]: bytes };
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, path)), { recursive: true });
    writeFileSync(join(scratch, path), content);
  }
}

/** Gives the part after the site's folder. */
export async function copiedLink(page: Page, purpose: "play" | "edit"): Promise<string> {
  await button(page, `Copy a link to ${purpose}`).click();
  await page.locator("#shared", { hasText: "copied" }).waitFor();
  const { pathname, hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  return pathname.slice(pathname.lastIndexOf("/") + 1) + hash;
}

export async function drop(
  page: Page,
  files: Record<string, string | Buffer>,
  target = "#stage",
): Promise<void> {
  const contents = Object.entries(files).map(([name, it]) => [name, [...Buffer.from(it)]] as const);
  const dataTransfer = await page.evaluateHandle((all) => {
    const data = new DataTransfer();
    for (const [name, bytes] of all) data.items.add(new File([new Uint8Array(bytes)], name));
    return data;
  }, contents);
  await page.dispatchEvent(target, "drop", { dataTransfer });
}

/** The middle of a tile, on a square floor of this side. */
export async function tileAt(
  page: Page,
  x: number,
  y: number,
  side = 9,
): Promise<[number, number]> {
  const box = await page.locator("#board").boundingBox();
  assert(box);
  return [box.x + ((x + 0.5) * box.width) / side, box.y + ((y + 0.5) * box.height) / side];
}
