// The tiles that each layer of a Tiled map uses. A click gives one the meaning that is chosen.

import { element, part } from "../../dom.ts";
import { reveal, write } from "../controls.ts";
import type { HeldFile, Kit, Layer, LayerTile } from "../engine/jobs.ts";
import { lastStep } from "../names.ts";
import { choicesOf, picked, picksOf, withTiles } from "../picks.ts";
import { meaningOf, meaningOptions } from "../show/meanings.ts";
import { spriteIcon } from "../show/sprites.ts";
import { bitmapOf, tilePicture, tileSketch } from "../show/tile.ts";
import { current, follow, type State, update } from "../state.ts";

const MOST_IMAGES_NAMED = 3;

const box = part("layers");
const meaning = part<HTMLSelectElement>("tile-meaning");
/** What the box was built from. To build it again would lose the focus. */
let built: { layers: string; files: HeldFile[] } | undefined;

function imageOf({ image }: LayerTile, files: HeldFile[]): HeldFile | undefined {
  const isAlike = (file: HeldFile): boolean =>
    lastStep(file).toLowerCase() === image?.toLowerCase();
  return files.find((file) => lastStep(file) === image) ?? files.find(isAlike);
}

/** A tile that has the chosen meaning loses it. Shift takes in all from the one that was clicked before. */
function tileButtons(tiles: LayerTile[], files: HeldFile[]): HTMLButtonElement[] {
  let before: number | undefined;
  return tiles.map((tile, index) => {
    const [, set, id = ""] = tile.theirs.match(/^tile:(?:(.*):)?(\d+)$/s) ?? [];
    const [sketch, image] = [tileSketch(tile), imageOf(tile, files)];
    const button = element("button", "", sketch, element("small", "", id), element("span"));
    button.value = tile.theirs;
    button.dataset.title = `Tile ${id}${set ? ` of ${set}` : ""} ×${tile.count}`;
    if (image) void bitmapOf(image).then((it) => it && sketch.replaceWith(tilePicture(tile, it)));
    button.addEventListener("click", ({ shiftKey }) => {
      const [state, from] = [current(), shiftKey ? (before ?? index) : index];
      const swept = tiles.slice(Math.min(from, index), Math.max(from, index) + 1);
      const isUndone = !shiftKey && new Map(picksOf(state)).get(tile.theirs) === meaning.value;
      const names = swept.map(({ theirs }) => theirs);
      before = index;
      update(picked(state, withTiles(picksOf(state), names, isUndone ? "" : meaning.value)));
    });
    return button;
  });
}

function layerItem({ name, tiles, more }: Layer, files: HeldFile[], isOpen: boolean): HTMLElement {
  const count = ` (${tiles.length + more})`;
  const summary = element(
    "summary",
    "",
    "Tiles of ",
    element("code", "", name || "a layer"),
    count,
  );
  const rest = `${more} more are not shown. Name them in “More of the legend”.`;
  const grid = element("div", "", ...tileButtons(tiles, files));
  const item = element("details", "", summary, grid, element("p", "help", more ? rest : ""));
  item.dataset.name = name;
  item.open = isOpen;
  return item;
}

function lackingImages(layers: Layer[], files: HeldFile[]): string {
  const lacking = layers.flatMap((it) => it.tiles).filter((tile) => !imageOf(tile, files));
  const names = [...new Set(lacking.flatMap(({ image }) => image ?? []))];
  const more =
    names.length > MOST_IMAGES_NAMED ? ` and ${names.length - MOST_IMAGES_NAMED} more` : "";
  const wanted = `Add ${names.slice(0, MOST_IMAGES_NAMED).join(", ")}${more} to see the pictures.`;
  return lacking.length
    ? `Yellow shows where a tile lies on the map. ${names.length ? wanted : ""}`
    : "";
}

function showLayers(state: State): void {
  const [{ files }, layers] = [state, choicesOf(state)?.layers ?? []];
  if (state.tab !== "file") return;
  reveal("tiles-box", layers.length);
  const listing = JSON.stringify(layers);
  if (built?.layers === listing && built.files === files) return;
  built = { layers: listing, files };
  const open = [...box.querySelectorAll("details")].filter((it) => it.open);
  const isOpen = ({ name }: Layer): boolean =>
    layers.length === 1 || open.some(({ dataset }) => dataset.name === name);
  box.replaceChildren(...layers.map((layer) => layerItem(layer, files, isOpen(layer))));
  write("lacking", lackingImages(layers, files));
}

function showMeaning(kit: Kit, button: HTMLButtonElement, ours: string): void {
  if (button.dataset.ours === ours) return;
  button.dataset.ours = ours;
  const { title, sprite, sign } = meaningOf(kit, ours);
  button.title = button.ariaLabel = `${button.dataset.title}${ours && `: ${title}`}`;
  button.lastElementChild?.replaceChildren(...(ours ? [sign ?? spriteIcon(kit, sprite)] : []));
}

export function tilesPanel(): void {
  follow(["kit"], ({ kit }) => {
    if (!kit) return;
    meaning.replaceChildren(...meaningOptions(kit), new Option("As their layer has it", ""));
    meaning.value = "wall";
  });
  follow(["answer", "kit", "tab", "files", "reading"], (state) => {
    showLayers(state);
    if (state.tab !== "file" || !state.kit) return;
    const picks = new Map(picksOf(state));
    for (const button of box.querySelectorAll("button")) {
      showMeaning(state.kit, button, picks.get(button.value) ?? "");
    }
  });
}
