// How a plan gains and loses files.

import type { HeldFile, LinkedImage, LinkedPlan, TextFile, WholePlan } from "./engine/jobs.ts";
import {
  folderOf,
  isLoose,
  isMap,
  isPlan,
  joined,
  lastStep,
  type Named,
  pathOf,
  placed,
} from "./names.ts";

const FOLDER_LINE = 'templates = "rooms"\n';
const NAMES_FOLDER = /^\s*templates\s*=/m;
/** What a name may be written after, or escaped with. */
const BEFORE_NAME = /["'/\\&;]/;

export function decoded({ name, base64 }: LinkedImage): HeldFile {
  return { name, bytes: Uint8Array.from(atob(base64), (it) => it.charCodeAt(0)).buffer };
}

export function ofLink({ plan, folder, images }: LinkedPlan): WholePlan {
  return { plan, folder, ...(images?.length && { images: images.map(decoded) }) };
}

/** To tell one plan from another. An image goes by its name and its length. */
export function digestOf(plan: unknown): string {
  return JSON.stringify(plan, (_, it) => (it instanceof ArrayBuffer ? it.byteLength : it));
}

export function isPartOf(part: WholePlan, whole: WholePlan): boolean {
  const digests = ({ folder, images = [] }: WholePlan): string[] =>
    [...folder, ...images].map(digestOf);
  const all = new Set(digests(whole));
  const hasItsFiles = digests(part).every((it) => all.has(it));
  // Each loose file counts, so more of them make another plan.
  const loose = ({ folder }: WholePlan): number => folder.filter(isLoose).length;
  return (
    digestOf(part.plan) === digestOf(whole.plan) && hasItsFiles && loose(part) === loose(whole)
  );
}

/** Those that one of the texts may link to. */
export function namedIn<Image extends Named>(texts: TextFile[], images: Image[]): Image[] {
  if (!images.length) return [];
  const words = new Set(texts.flatMap(({ text }) => text.toLowerCase().split(BEFORE_NAME)));
  return images.filter(({ name }) => words.has(name.toLowerCase().split(BEFORE_NAME).at(-1) ?? ""));
}

/** A folder may hold other programs' TOML too. */
export function looksLikePlan(file: TextFile): boolean {
  return isPlan(file) && /^\s*(start|links)\s*=|^\s*\[\[links]]/m.test(file.text);
}

/** A folder as it is on disk, without the folders that all of it is in. */
export function ofFolder(plan: TextFile, texts: TextFile[], images: HeldFile[]): WholePlan {
  const others = texts.filter((it) => it !== plan && (!isPlan(it) || looksLikePlan(it)));
  const paths = [...others, ...images].map(pathOf);
  let top = folderOf(plan);
  while (!paths.every((path) => path.startsWith(top))) top = folderOf({ name: top.slice(0, -1) });
  const moved = <File extends Named>(file: File): File =>
    isLoose(file) ? file : { ...file, name: placed(pathOf(file).slice(top.length)) };
  return {
    plan: { ...plan, name: pathOf(moved(plan)) },
    folder: others.map(moved),
    ...(images.length && { images: images.map(moved) }),
  };
}

/** Another plan of its folder takes its place. */
export function withOtherPlan(whole: WholePlan, other: TextFile): WholePlan {
  const former = { ...whole.plan, name: placed(whole.plan.name) };
  const folder = whole.folder.map((file) => (file === other ? former : file));
  return { ...whole, plan: { ...other, name: pathOf(other) }, folder };
}

/** Each takes the place of the file that it is a new copy of. A new folder goes beside the plan. */
function merged<File extends Named>(old: File[], added: File[], home: string): File[] {
  const namesakes = Map.groupBy(old, lastStep);
  const endsIn = (one: Named, other: Named): boolean =>
    `/${pathOf(one)}`.endsWith(`/${pathOf(other)}`);
  const named = added.map((file) => {
    const all = namesakes.get(lastStep(file)) ?? [];
    const same = all.filter(({ name }) => name === file.name);
    const alike = same.length ? same : all.filter((it) => endsIn(it, file) || endsIn(file, it));
    if (alike.length > 1)
      throw new Error(`the plan has several files named ${file.name}; add it in its folder`);
    const name = alike[0]?.name ?? (isLoose(file) ? file.name : placed(home + pathOf(file)));
    return { ...file, name };
  });
  return joined(old, distinct(named));
}

export function distinct<File extends Named>(files: File[]): File[] {
  const twins = [...Map.groupBy(files, ({ name }) => name).values()].find((it) => it.length > 1);
  if (twins) throw new Error(`two files are named ${twins[0]?.name}; rename one`);
  return files;
}

export function withFiles(whole: WholePlan, texts: TextFile[], images: HeldFile[] = []): WholePlan {
  const home = folderOf(whole.plan);
  return {
    ...whole,
    folder: merged(whole.folder, texts, home),
    ...(images.length && { images: merged(whole.images ?? [], images, home) }),
  };
}

/** The folder of the first new map that came in one, as the plan would name it. */
export function newFolder(before: WholePlan, after: WholePlan): string | undefined {
  const known = new Set(before.folder.filter((it) => !isLoose(it)).map(folderOf));
  const map = after.folder.find((it) => isMap(it) && !isLoose(it) && !known.has(folderOf(it)));
  return map && (folderOf(map).slice(folderOf(after.plan).length, -1) || ".");
}

/** A plan that names no folder gets one, as the command needs. By default it is one that holds nothing yet. */
export function namingFolder(whole: WholePlan, folder?: string): WholePlan {
  if (NAMES_FOLDER.test(whole.plan.text)) return whole;
  const taken = new Set(whole.folder.map(folderOf));
  let free = "rooms";
  for (let count = 2; taken.has(`${folderOf(whole.plan)}${free}/`); count++)
    free = `rooms-${count}`;
  const text = `templates = ${JSON.stringify(folder ?? free)}\n${whole.plan.text}`;
  return { ...whole, plan: { ...whole.plan, text } };
}

export function withoutFile({ plan, folder, images = [] }: WholePlan, removed: Named): WholePlan {
  const [left, imagesLeft] = [
    folder.filter((file) => file !== removed),
    images.filter((file) => file !== removed),
  ];
  const isLineIdle = !left.length && plan.text.startsWith(FOLDER_LINE);
  const text = plan.text.slice(isLineIdle ? FOLDER_LINE.length : 0);
  return {
    plan: { ...plan, text },
    folder: left,
    ...(imagesLeft.length && { images: imagesLeft }),
  };
}
