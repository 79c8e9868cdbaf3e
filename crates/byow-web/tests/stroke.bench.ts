// Times a stroke on the maker's page: from the key that paints, until the frame that has its verdict.

import { launch, loaded } from "./site.ts";
import { spread } from "./spread.ts";

const PUZZLES = 10;
const STROKES = 30;
/** Mostly walls and floor, as a maker paints. Each is undone, so the floor stays a puzzle's. */
const BRUSHES = "###...^kMBHPS";

const { browser, url, close } = await launch(true);
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
const times: number[] = [];
let bits = 1;
function below(bound: number): number {
  bits = (bits * 48271) % 2147483647;
  return bits % bound;
}

for (let seed = 0; seed < PUZZLES; seed++) {
  await page.goto(`${url}maker.html#seed=${seed}&puzzle=on&difficulty=hard`);
  await page.locator("#command", { hasText: `generate ${seed} ` }).waitFor();
  await page.getByRole("button", { name: "Draw on it" }).click();
  await page.locator("#command", { hasText: "--map" }).waitFor();
  const board = page.locator("#board");
  for (let stroke = 0; stroke < STROKES; stroke++) {
    const { width = 0 } = (await board.boundingBox()) ?? {};
    const [x = 0, y = 0] = [below(70), below(70)].map((it) => (width * (it + 15)) / 100);
    await board.hover({ position: { x, y } });
    const time = await board.evaluate(
      async (floor, key) => {
        const start = performance.now();
        floor.dispatchEvent(new KeyboardEvent("keydown", { key }));
        await new Promise((done) => {
          const watcher = new MutationObserver(
            () => document.body.ariaBusy === "false" && done(watcher.disconnect()),
          );
          watcher.observe(document.body, { attributes: true });
        });
        await new Promise(requestAnimationFrame);
        return performance.now() - start;
      },
      BRUSHES.charAt(below(BRUSHES.length)),
    );
    times.push(time);
    await page.keyboard.press("Control+z");
    await loaded(page);
  }
}
console.log(`${times.length} strokes on hard puzzles, in ms: ${spread(times)}`);
await close();
