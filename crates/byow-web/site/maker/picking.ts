// Files that are dropped on the page or picked, and where each kind goes.

import { unzipSync } from "fflate";
import { part } from "../dom.ts";
import { messageOf } from "../message.ts";
import { textOf } from "../text.ts";
import type { HeldFile, TextFile } from "./engine/jobs.ts";
import { choicesOf } from "./picks.ts";
import { current, type State, update } from "./state.ts";
import { held, isImage, joined, withMap, withPlan, withTemplates } from "./work.ts";

export type Purpose = "map" | "template" | "tileset";

const MIB = 2 ** 20;
const MOST_MIB = { map: 128, tileset: 128, template: 4 };
const ZIP = /\.zip$/i;
const PLAN = /\.toml$/i;
const TILED_MAP = /\.tm[xj]$/i;
const LINKED = /\.(ts[xj]|t[xj]|tiled-project)$/i;

const picker = part<HTMLInputElement>("picker");
let pickedFor: Purpose = "map";

export function pick(purpose: Purpose): void {
  pickedFor = purpose;
  picker.click();
}

export function couldBeMap(file: HeldFile): boolean {
  return !LINKED.test(file.name) && !isImage(file);
}

async function asText(file: File): Promise<TextFile> {
  return { name: file.name, text: await textOf(file) };
}

/** A saved plan has a tileset once for each path that leads to it. */
function distinct(texts: TextFile[]): TextFile[] {
  const byName = new Map(texts.map((file) => [file.name, file]));
  const twin = texts.find(({ name, text }) => byName.get(name)?.text !== text);
  if (twin) throw new Error(`two files are named ${twin.name}; rename one`);
  return [...byName.values()];
}

/** A map of the same name keeps its legend, so it can be dropped again after each edit. */
async function asMap(picked: File[]): Promise<Partial<State>> {
  const added = await Promise.all(picked.map(held));
  const { files, reading } = current();
  const hasTiles = TILED_MAP.test(reading.name) || choicesOf(current())?.layers.length;
  if (added.every(isImage) && !hasTiles)
    throw new Error("a picture is not a map; add a tileset's image with its Tiled map");
  const maps = added.filter(couldBeMap);
  // A tileset too can be a .json file.
  const map = maps.find(({ name }) => !/\.json$/i.test(name)) ?? maps[0];
  const isNew = map && maps.every(({ name }) => name !== reading.name);
  return {
    tab: "file",
    files: joined(files, added),
    ...(isNew && withMap(current(), map.name)),
  };
}

/** `isWhole` is of a zip file, which has all of its plan's templates. */
async function asPlan(picked: File[], isWhole: boolean): Promise<Partial<State>> {
  const texts = await Promise.all(picked.filter((file) => !isImage(file)).map(asText));
  if (!texts.length) throw new Error("a picture is not a template");
  const plan = texts.find(({ name }) => PLAN.test(name));
  const folder = distinct(texts.filter(({ name }) => !PLAN.test(name)));
  const old = current().plan;
  const isOther = isWhole || (folder.length > 0 && plan?.name !== old.plan.name);
  const whole = plan
    ? { plan, folder: isOther ? folder : joined(old.folder, folder) }
    : withTemplates(old, folder);
  return { ...withPlan(current(), whole), editing: undefined };
}

async function asTileset(picked: File[]): Promise<Partial<State>> {
  const added = await Promise.all(picked.map(held));
  const { skin, output } = current();
  const named = added.find((file) => !isImage(file));
  const tileset = named?.name ?? output.tileset;
  if (!tileset) throw new Error("pick the tileset's TSX or TSJ file together with its image");
  return { skin: joined(skin, added), output: { ...output, tileset } };
}

/** The page's own downloads are zip files. Their folders, and hidden files, are dropped. */
async function unzipped(file: File): Promise<File[]> {
  if (!ZIP.test(file.name)) return [file];
  let room = MOST_MIB.map * MIB;
  const isWanted = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    room -= originalSize;
    if (room < 0) throw new Error(`${file.name} holds more than the limit of ${MOST_MIB.map} MiB`);
    return !/(^|\/)\.|\/$/.test(name);
  };
  const entries = unzipSync(new Uint8Array(await file.arrayBuffer()), { filter: isWanted });
  return Object.entries(entries).map(
    ([path, bytes]) => new File([bytes.slice()], path.slice(path.lastIndexOf("/") + 1)),
  );
}

/** A plan and a tileset's image are known by their names, wherever they are dropped. */
function purposeOf(picked: File[], asked: Purpose): Purpose {
  if (picked.some(({ name }) => PLAN.test(name))) return "template";
  const tiles = choicesOf(current())?.layers.flatMap((layer) => layer.tiles) ?? [];
  const ofMap = new Set(tiles.map(({ image }) => image?.toLowerCase()));
  const isOfSkin = (file: File): boolean => isImage(file) && !ofMap.has(file.name.toLowerCase());
  return picked.every(isOfSkin) && current().output.tileset ? "tileset" : asked;
}

function requireSmall(files: File[], most: number): void {
  const large = files.find((file) => file.size > most * MIB);
  if (large) throw new Error(`${large.name} is larger than the limit of ${most} MiB`);
}

async function take(given: File[], asked: Purpose): Promise<void> {
  if (!given.length) return;
  try {
    requireSmall(given, MOST_MIB.map);
    const picked = (await Promise.all(given.map(unzipped))).flat();
    const purpose = purposeOf(picked, asked);
    requireSmall(
      picked.filter((file) => !isImage(file)),
      MOST_MIB[purpose],
    );
    const isWhole = given.some(({ name }) => ZIP.test(name));
    update(await { map: asMap, template: asPlan, tileset: asTileset }[purpose](picked, isWhole));
  } catch (thrown) {
    const isFolder = thrown instanceof DOMException && thrown.name === "NotFoundError";
    const why = isFolder ? "drop the files of a folder, not the folder" : messageOf(thrown);
    update({ notice: `That cannot be opened: ${why}.` });
  }
}

export function listenToFiles(): void {
  picker.addEventListener("change", () => {
    void take([...(picker.files ?? [])], pickedFor);
    picker.value = "";
  });
  const hasFiles = (event: DragEvent): boolean => !!event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    const isOnOutput = part("output").contains(event.target as Node);
    const purpose = isOnOutput ? "tileset" : current().tab === "plan" ? "template" : "map";
    void take([...(event.dataTransfer?.files ?? [])], purpose);
  });
}
