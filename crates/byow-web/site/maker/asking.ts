// Keeps the engine at work on what the state asks for, and puts its answers there.

import { download } from "../dom.ts";
import type { HeldFile, Job, Reply } from "./engine/jobs.ts";
import { Runner } from "./engine/runner.ts";
import { EXAMPLES } from "./examples.ts";
import { isImage } from "./names.ts";
import { isPartOf, ofLink } from "./plan-files.ts";
import { current, follow, fresh, problemSaying, type State, update } from "./state.ts";
import { edited, sourceOf, type Tab, withPlan } from "./work.ts";

const BEGINNING: Record<Tab, string> = {
  seed: "Making it",
  draw: "Drawing it",
  plan: "Laying it out",
  file: "Reading it",
};

const looks = new Runner(hearOfLook);
const downloads = new Runner(hearOfDownload);
/** The last one that was asked for. */
let look: Job | undefined;

/** A plan's texts are in its source, and the engine reads a map without its images. */
function filesOf({ tab, files, plan }: State): HeldFile[] {
  if (tab === "plan") return plan.images ?? [];
  return tab === "file" ? files.filter((file) => !isImage(file)) : [];
}

function ofSource(state: State): Omit<Extract<Job, { task: "download" }>, "task"> | undefined {
  const { edition, output, skin } = state;
  const source = sourceOf(state);
  return source && { edition, source, files: filesOf(state), output, skin };
}

function jobOf(state: State): Job | undefined {
  const { edition, opening } = state;
  if (opening) return { task: "open", edition, opening, files: filesOf(state) };
  const [asked, wantsPhases] = [ofSource(state), state.isWatching && !fresh(state)?.phases];
  return asked && { task: "look", ...asked, wantsKit: !state.kit, wantsPhases };
}

export function ask(): void {
  const state = current();
  look = jobOf(state);
  if (look) looks.run(look);
  else looks.cancel();
  const isOngoing = fresh(state) && state.progress;
  const progress = look && (isOngoing || (state.opening ? "Opening it" : BEGINNING[state.tab]));
  update({ progress, halt: undefined, ...(!look && { answer: undefined, pictured: undefined }) });
}

export function cancel(): void {
  looks.cancel();
  update({ progress: undefined, halt: { problem: problemSaying("Cancelled."), canRetry: true } });
}

function afterOpening(state: State, opened: NonNullable<Reply["opened"]>): Partial<State> {
  const isLink = state.opening !== undefined && "link" in state.opening;
  const told = (hadWork: boolean, words: string): string =>
    state.notice || (isLink && hadWork ? words : "");
  if ("plan" in opened) {
    const isOwn = ![opened.plan, EXAMPLES.painted].some(
      (it) => it.plan.text === state.plan.plan.text,
    );
    const notice = told(isOwn, "This is the link's plan. “Plan before” brings back your last.");
    // A link leaves out large images, and files that are not read. This work may have them.
    const linked = ofLink(opened.plan);
    return { ...withPlan(state, isPartOf(linked, state.plan) ? state.plan : linked), notice };
  }
  const notice = told(
    state.edits.length > 0,
    "This is the link's floor. Undo brings back your last.",
  );
  return { ...edited(state, { start: opened.drawing }), notice };
}

function hearOfLook(job: Job, reply: Reply): void {
  const { kit, progress, opened, problem, failure, isLast, ...said } = reply;
  if (kit) update({ kit });
  const state = current();
  if (!("edition" in job) || job.edition !== state.edition) return;
  if (opened) {
    update({ ...afterOpening(state, opened), editing: undefined, isAsOpened: true });
  } else if (problem || failure) {
    const halt = { problem: problem ?? problemSaying(failure ?? ""), canRetry: !problem };
    update({ progress: undefined, halt });
  } else if (progress) {
    update({ progress });
  } else if (!kit) {
    const { edition, tab, edits } = state;
    const answer = { edition, tab, edits, ...fresh(state), ...said };
    update({
      answer,
      ...(said.seen?.png && { pictured: answer }),
      ...(said.phases && { phase: { index: 0, isPlaying: true } }),
      ...(isLast && job === look && { progress: undefined }),
    });
  }
}

/** The map as it is asked for now, unless another job is given. */
export function startDownload(job?: Job): void {
  const asked = ofSource(current());
  const chosen = job ?? (asked && { task: "download", ...asked });
  if (!chosen || current().download?.progress) return;
  downloads.run(chosen);
  update({ download: { progress: "Writing the file" } });
}

export function cancelDownload(): void {
  downloads.cancel();
  update({ download: undefined });
}

function hearOfDownload(_: Job, { progress, file, problem, failure }: Reply): void {
  if (file) download(file.name, file);
  update({ download: { progress, problem: failure ? problemSaying(failure) : problem } });
}

export function keepAsking(): void {
  follow(["edition", "output", "skin", "isWatching"], (state) => {
    if (state.download?.problem) update({ download: undefined });
    ask();
  });
}
