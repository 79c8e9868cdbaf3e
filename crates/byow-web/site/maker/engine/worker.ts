// Does the page's jobs. Its first message is the compiled engine, and each later one a job.

import { zipSync } from "fflate";
import init, {
  type Entry,
  kit,
  type Offer,
  open,
  Shelf,
  savedPlan,
  sheetPng,
  Workpiece,
} from "../../../generated/maker/byow.js";
import { messageOf } from "../../message.ts";
import { lastStep } from "../names.ts";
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

/** Several come in a zip file, named for the first, since a browser may rename a download. */
function packed(entries: Entry[]): File {
  const files = entries.map((entry) => [entry.name, entry.bytes.slice()] as const);
  for (const entry of entries) entry.free();
  const [name = "", bytes = ""] = files[0] ?? [];
  if (files.length === 1) return new File([bytes], lastStep({ name }));
  return new File([zipSync(Object.fromEntries(files)).slice()], `${lastStep({ name })}.zip`);
}

function download(job: OfSource): Reply {
  const [{ piece }, output] = [made(job), json(job.output)];
  return withShelf(job.skin, (skin) => {
    const offer: Offer = JSON.parse(piece.offer(output, skin));
    if (!offer.export) return { problem: offer.problem ?? undefined };
    return { file: packed(piece.write(output, skin, reporter)) };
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
      const { images = [], ...text } = job.plan;
      return withShelf(images, (shelf) => ({ file: packed(savedPlan(json(text), shelf)) }));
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
