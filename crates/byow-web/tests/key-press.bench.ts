// Times a key press in Chromium's own trace: from the start of its event, through the step, the
// save, style, layout and paint, until the frame that shows it is handed to the compositor.

import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { winningKeys } from "./native.ts";
import { DESKTOP, launch, loaded, PHONE } from "./site.ts";
import { spread } from "./spread.ts";

/** Times are in microseconds: `ts` and `dur` by the clock, `tts` and `tdur` of the thread's work. */
interface TraceEvent {
  name: string;
  tid: number;
  ts: number;
  dur: number;
  tts: number;
  tdur: number;
  args?: { data?: { type?: string } };
}

/** About as fast as anyone plays. */
const PAUSE_MS = 120;

function presses(events: TraceEvent[]): { work: number; clock: number }[] {
  const keys = events.filter(
    (it) => it.name === "EventDispatch" && it.args?.data?.type === "keydown",
  );
  const commits = events.filter((it) => it.name === "Commit").sort((a, b) => a.ts - b.ts);
  return keys.map((key) => {
    const frame = commits.find((it) => it.tid === key.tid && it.ts > key.ts);
    if (!frame) throw new Error("a key press was never drawn");
    return {
      work: (frame.tts + frame.tdur - key.tts) / 1000,
      clock: (frame.ts + frame.dur - key.ts) / 1000,
    };
  });
}

const keys = winningKeys("42").slice(0, -1);
const { browser, url, close } = await launch(true);
console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  const page = await browser.newPage(device);
  await page.goto(`${url}#C42SP`);
  await loaded(page);
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.evaluate("new Promise(requestAnimationFrame)");
    await sleep(PAUSE_MS);
  }
  const trace = (await browser.stopTracing()).toString();
  const samples = presses(JSON.parse(trace).traceEvents);
  await page.close();
  console.log(`${name}: ${samples.length} presses, in ms`);
  console.log(`  processor time: ${spread(samples.map((it) => it.work))}`);
  console.log(`  by the clock:   ${spread(samples.map((it) => it.clock))}`);
}
await close();
