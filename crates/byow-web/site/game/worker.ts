// Deals and loads games. Its first message is the compiled module, and each later one a job.

import init, { runJob } from "../../generated/site/byow.js";
import { messageOf } from "../message.ts";
import type { Job, Report } from "./jobs.ts";

const reporter = { report: (progress: string): void => postMessage({ progress }) };

let ready: Promise<unknown> | undefined;

async function answer({ text, isSearch, parcel, keys }: Job): Promise<Report> {
  try {
    await ready;
    return { parcel: runJob(text, isSearch, parcel, keys, reporter) };
  } catch (thrown) {
    const trapped = thrown instanceof WebAssembly.RuntimeError;
    return { error: trapped ? "the browser ran out of memory" : messageOf(thrown) };
  }
}

addEventListener("message", async ({ data }: MessageEvent<WebAssembly.Module | Job>) => {
  if (data instanceof WebAssembly.Module) ready = init({ module_or_path: data });
  else postMessage(await answer(data as Job));
});
