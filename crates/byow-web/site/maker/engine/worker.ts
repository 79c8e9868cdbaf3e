// Does the page's jobs. Its first message is the compiled engine, and each later one a job.

import { strToU8, zipSync } from "fflate";
import init, {
  kit,
  type Offer,
  open,
  Shelf,
  savedPlan,
  sheetPng,
  type TextFile,
  Workpiece,
} from "../../../generated/maker/byow.js";
import { messageOf } from "../../message.ts";
import type { HeldFile, Job, Reply } from "./jobs.ts";

type OfSource = Extract<Job, { source: unknown }>;

const REPORT_EVERY_MS = 100;

let ready: Promise<unknown> | undefined;
let latest: { edition: number; piece: Workpiece; isSeen: boolean } | undefined;
let reportDue = 0;

const say: (reply: Reply) => void = (reply) => postMessage(reply);

const reporter = {
  report(progress: string): void {
    if (performance.now() < reportDue) return;
    reportDue = performance.now() + REPORT_EVERY_MS;
    say({ progress });
  },
};

/** JSON with half of a surrogate pair is not JSON to the engine. */
function json(value: unknown): string {
  return JSON.stringify(value, (_, it) => (typeof it === "string" ? it.toWellFormed() : it));
}

function png(bytes: Uint8Array): Blob {
  return new Blob([bytes.slice()], { type: "image/png" });
}

function withShelf<Result>(files: HeldFile[], use: (shelf: Shelf) => Result): Result {
  const shelf = new Shelf();
  for (const file of files) shelf.add(file.name, new Uint8Array(file.bytes));
  const result = use(shelf);
  // Not after a failure, which would leave it borrowed, and ends this worker anyway.
  shelf.free();
  return result;
}

function made({ edition, source, files }: OfSource): NonNullable<typeof latest> {
  if (latest?.edition === edition) return latest;
  latest?.piece.free();
  latest = undefined;
  const piece = withShelf(files, (shelf) => new Workpiece(json(source), shelf, reporter));
  latest = { edition, piece, isSeen: false };
  return latest;
}

function look(job: Extract<Job, { task: "look" }>): Reply {
  if (job.wantsKit) say({ kit: { ...JSON.parse(kit()), sheet: png(sheetPng()) } });
  const work = made(job);
  const { piece, isSeen } = work;
  work.isSeen = true;
  if (!isSeen) {
    const picture = piece.picture();
    say({ seen: { sight: JSON.parse(piece.sight()), png: picture && png(picture) } });
  }
  if (job.wantsPhases)
    say({ phases: piece.phases().map((it) => ({ caption: it.caption, png: png(it.png) })) });
  if (!isSeen) {
    say({ progress: "Proving it" });
    say({ proven: { proof: JSON.parse(piece.proof()) } });
  }
  return withShelf(job.skin, (skin) => ({
    offer: JSON.parse(piece.offer(json(job.output), skin)),
  }));
}

function zipped(name: string, files: Record<string, Uint8Array>): File {
  return new File([zipSync(files).slice()], `${name}.zip`);
}

function download(job: OfSource): Reply {
  const [{ piece }, output] = [made(job), json(job.output)];
  return withShelf(job.skin, (skin) => {
    const offer: Offer = JSON.parse(piece.offer(output, skin));
    if (!offer.export) return { problem: offer.problem ?? undefined };
    const [{ file, sheet }, bytes] = [offer.export, piece.write(output, skin, reporter)];
    // By itself, the sheet might be given another name by the browser.
    if (sheet) return { file: zipped(file, { [file]: bytes, [sheet]: sheetPng() }) };
    return { file: new File([bytes.slice()], file) };
  });
}

async function answer(job: Job): Promise<Reply> {
  await ready;
  switch (job.task) {
    case "look":
      return look(job);
    case "download":
      return download(job);
    case "open":
      return withShelf(job.files, (shelf) => JSON.parse(open(json(job.opening), shelf, reporter)));
    case "save": {
      const texts: TextFile[] = JSON.parse(savedPlan(json(job.plan)));
      const files = texts.map(({ name, text }) => [name, strToU8(text)]);
      return { file: zipped(job.plan.plan.name, Object.fromEntries(files)) };
    }
  }
}

function failed(thrown: unknown): Reply {
  const isTrap = thrown instanceof WebAssembly.RuntimeError;
  return {
    failure: isTrap ? "The engine has stopped, most likely for want of memory." : messageOf(thrown),
  };
}

addEventListener("message", async ({ data }: MessageEvent<WebAssembly.Module | Job>) => {
  if (data instanceof WebAssembly.Module) ready = init({ module_or_path: data });
  else say({ ...(await answer(data as Job).catch(failed)), isLast: true });
});
