// Files that are dropped on the page or picked, and where each kind goes.

import { part } from "../dom.ts";
import { messageOf } from "../message.ts";
import { textOf } from "../text.ts";
import type { TextFile, WholePlan } from "./engine/jobs.ts";
import { EXAMPLES } from "./examples.ts";
import {
  couldBeMap,
  folderOf,
  isImage,
  isLoose,
  isMap,
  isPlan,
  joined,
  lastStep,
} from "./names.ts";
import { choicesOf } from "./picks.ts";
import {
  digestOf,
  distinct,
  looksLikePlan,
  namedIn,
  namingFolder,
  newFolder,
  ofFolder,
  withFiles,
} from "./plan-files.ts";
import { current, type State, update } from "./state.ts";
import { filesDropped, filesPicked, type Given } from "./unpacking.ts";
import { held, withMap, withPlan } from "./work.ts";

export type Purpose = "map" | "template" | "tileset";

const MOST_PLAN_MIB = 4;
const HAS_TILES = /\.(tm[xj]|ldtk)$/i;

const pickers = {
  files: part<HTMLInputElement>("picker"),
  folder: part<HTMLInputElement>("folder-picker"),
};
let pickedFor: Purpose = "map";
/** Files are taken in the order in which they were given, however long each is in the reading. */
let taking = Promise.resolve();

export function pick(purpose: Purpose, kind: keyof typeof pickers = "files"): void {
  pickedFor = purpose;
  pickers[kind].click();
}

async function asText({ name, content }: Given): Promise<TextFile> {
  if (isPlan({ name }) && content.size > MOST_PLAN_MIB * 2 ** 20)
    throw new Error(`${name} is larger than the limit of ${MOST_PLAN_MIB} MiB`);
  return { name, text: await textOf(content) };
}

/** A map of the same name keeps its legend, so it can be dropped again after each edit. */
async function asMap(given: Given[]): Promise<Partial<State>> {
  const added = await Promise.all(given.filter((it) => !isPlan(it)).map(held));
  const { files, reading } = current();
  const hasTiles = HAS_TILES.test(reading.name) || choicesOf(current())?.layers.length;
  if (added.every(isImage) && !hasTiles)
    throw new Error("a picture is not a map; add a tileset's image with its Tiled map");
  const maps = added.filter(couldBeMap);
  // A folder may have notes in it, and a tileset too can be a .json file.
  const map =
    maps.find(({ name }) => HAS_TILES.test(name)) ??
    maps.find(({ name }) => !/\.json$/i.test(name)) ??
    maps[0];
  const isNew = map && maps.every(({ name }) => name !== reading.name);
  return {
    tab: "file",
    files: joined(files, added),
    ...(isNew && withMap(current(), map.name)),
  };
}

/** Of several, it is the one that is open already, or else the one nearest the top. */
function planAmong(texts: TextFile[], open: WholePlan): TextFile | undefined {
  const plans = texts.filter(looksLikePlan);
  const same = plans.find((it) => lastStep(it) === lastStep(open.plan));
  return same ?? plans[0] ?? texts.find((it) => isPlan(it) && isLoose(it));
}

/** Whether loose files and their plan are new copies of some of those that are open. */
function areUpdates(plan: TextFile, count: number, open: WholePlan): boolean {
  const isExample = Object.values(EXAMPLES).map(digestOf).includes(digestOf(open));
  return isLoose(plan) && (count === 1 || (plan.name === lastStep(open.plan) && !isExample));
}

async function asPlan(given: Given[]): Promise<Partial<State>> {
  const texts = await Promise.all(
    distinct(given)
      .filter((it) => !isImage(it))
      .map(asText),
  );
  const plan = planAmong(texts, current().plan);
  // A folder may have any number of pictures that no room is drawn with.
  const pictures = given.filter(isImage);
  const named = namedIn([...texts, ...current().plan.folder], pictures);
  const images = await Promise.all(
    pictures.filter((it) => isLoose(it) || named.includes(it)).map(held),
  );
  const [state, others] = [current(), texts.filter((it) => !isPlan(it))];
  const opened = (whole: WholePlan, notice = ""): Partial<State> => ({
    ...withPlan(state, whole),
    editing: undefined,
    notice,
  });
  if (plan && !areUpdates(plan, given.length, state.plan))
    return opened(ofFolder(plan, texts, images));
  if (!plan && !others.length && !named.length)
    throw new Error("a picture is not a template, and no file of this plan names that one");

  const whole = withFiles(state.plan, others, images);
  if (plan) return opened({ ...whole, plan: { ...plan, name: folderOf(whole.plan) + plan.name } });
  const folder = newFolder(state.plan, whole);
  const added = others.some(isMap) ? namingFolder(whole, folder) : whole;
  const isUnused = folder && !added.plan.text.includes(lastStep({ name: folder }));
  const advice = `To use the rooms that you have added, write templates = "${folder}" in the plan.`;
  return opened(added, isUnused ? advice : "");
}

async function asTileset(given: Given[]): Promise<Partial<State>> {
  const added = await Promise.all(given.map((it) => held({ ...it, name: lastStep(it) })));
  const { skin, output } = current();
  const named = added.find((file) => !isImage(file));
  const tileset = named?.name ?? output.tileset;
  if (!tileset) throw new Error("pick the tileset's TSX or TSJ file together with its image");
  return { skin: joined(skin, added), output: { ...output, tileset } };
}

/** A plan and a tileset's image are known by their names, wherever they are dropped. */
function purposeOf(given: Given[], asked: Purpose): Purpose {
  const state = current();
  // The File tab takes the maps of a folder, whatever else that has.
  if (given.some((it) => isPlan(it) && (isLoose(it) || state.tab !== "file"))) return "template";
  if (!state.output.tileset || !given.every(isImage)) return asked;
  const tiles = choicesOf(state)?.layers.flatMap((layer) => layer.tiles) ?? [];
  const ofMap = new Set(tiles.map(({ image }) => image?.toLowerCase()));
  const isOfMap = given.some((file) => ofMap.has(lastStep(file).toLowerCase()));
  const isOfPlan = asked === "template" && namedIn(state.plan.folder, given).length;
  return isOfMap || isOfPlan ? asked : "tileset";
}

function take(reading: Promise<Given[]>, asked: Purpose): void {
  const takers = { map: asMap, template: asPlan, tileset: asTileset };
  const ready = Promise.allSettled([reading, taking]);
  taking = ready
    .then(() => reading)
    .then((given) => takers[purposeOf(given, asked)](given))
    .then(update, (thrown) => update({ notice: `That cannot be opened: ${messageOf(thrown)}.` }));
}

export function listenToFiles(): void {
  for (const picker of Object.values(pickers)) {
    picker.addEventListener("change", () => {
      if (picker.files?.length) take(filesPicked([...picker.files]), pickedFor);
      picker.value = "";
    });
  }
  const hasFiles = (event: DragEvent): boolean => !!event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event) || !event.dataTransfer) return;
    event.preventDefault();
    const isOnOutput = part("output").contains(event.target as Node);
    const purpose = isOnOutput ? "tileset" : current().tab === "plan" ? "template" : "map";
    take(filesDropped(event.dataTransfer), purpose);
  });
}
