// Times a key press: from its event to the end of the main thread's work on the frame that shows it.
//
// That is the handler (the step, the save, the text and the canvas), then the frame's callbacks,
// style, layout and paint. The idle wait for the display's next refresh is reported apart.

import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { winningKeys } from "./native.ts";
import { DESKTOP, launch, loaded, PHONE } from "./site.ts";

interface Sample {
  work: number;
  total: number;
}

const ROUNDS = 3;
/** About as fast as anyone types. */
const PAUSE_MS = 120;

const RECORDER = `
  window.samples = [];
  addEventListener("keydown", (event) => {
    const handled = performance.now() - event.timeStamp;
    const channel = new MessageChannel();
    // A message posted during a frame arrives just after it is painted.
    requestAnimationFrame(() => channel.port2.postMessage(window.frameStart));
    channel.port1.onmessage = ({ data: frameStart }) => {
      const now = performance.now();
      samples.push({ work: handled + now - frameStart, total: now - event.timeStamp });
    };
  });
  addEventListener("keydown", () => requestAnimationFrame(() => (window.frameStart = performance.now())), true);
`;

function spread(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): string =>
    sorted[Math.floor((sorted.length - 1) * share)]?.toFixed(1) ?? "";
  return `median ${at(0.5)}, 95% ${at(0.95)}, worst ${at(1)}`;
}

const site = await launch();
const keys = winningKeys("42").slice(0, -1);
console.log(`Chromium ${site.browser.version()}, ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  const samples: Sample[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await site.browser.newPage(device);
    await page.goto(`${site.url}#C42SP`);
    await loaded(page);
    await page.evaluate(RECORDER);
    for (const key of keys) {
      await page.keyboard.press(key);
      await sleep(PAUSE_MS);
    }
    samples.push(...(await page.evaluate<Sample[]>("samples")));
    await page.close();
  }
  console.log(`${name}, ${samples.length} presses, in ms`);
  console.log(`  work:                     ${spread(samples.map((it) => it.work))}`);
  console.log(`  with the wait for a frame: ${spread(samples.map((it) => it.total))}`);
}
await site.close();
