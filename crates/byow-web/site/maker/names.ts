// What a file's name tells of it.
//
// One that came in a folder is named by its path, as `rooms/cell.tmx` or `./tiles.png`. One with no `/` came
// loose, and the engine finds a place for it.

export interface Named {
  name: string;
}

const IMAGE = /\.(png|jpe?g|gif|webp|bmp|aseprite|ase)$/i;
const PLAN = /\.toml$/i;
const MAP = /\.(txt|text|map|json|jsonl|ndjson|tm[xj]|ldtk)$/i;
const LINKED = /\.(ts[xj]|t[xj]|tiled-project|ldtkl)$/i;

export function isImage({ name }: Named): boolean {
  return IMAGE.test(name);
}

export function isPlan({ name }: Named): boolean {
  return PLAN.test(name);
}

export function isMap({ name }: Named): boolean {
  return MAP.test(name);
}

export function couldBeMap(file: Named): boolean {
  return !LINKED.test(file.name) && !isImage(file);
}

/** Of all that a maker's folder may hold. Old tilesets end in `.xml`. */
export function isOfUse(file: Named): boolean {
  return [IMAGE, PLAN, MAP, LINKED, /\.xml$/i].some((kind) => kind.test(file.name));
}

export function isLoose({ name }: Named): boolean {
  return !name.includes("/");
}

/** The name of the file at a path. */
export function placed(path: string): string {
  return path.includes("/") ? path : `./${path}`;
}

export function pathOf({ name }: Named): string {
  return name.replace(/^\.\//, "");
}

/** With a `/` at its end, unless it is the top one. */
export function folderOf(file: Named): string {
  return pathOf(file).slice(0, -lastStep(file).length);
}

export function lastStep({ name }: Named): string {
  return name.slice(name.lastIndexOf("/") + 1);
}

/** Those nearest the top come first. */
export function byPlace(one: Named, other: Named): number {
  const depth = (file: Named): number => pathOf(file).split("/").length;
  return depth(one) - depth(other) || (one.name < other.name ? -1 : 1);
}

/** One of the same name gives way. */
export function joined<File extends Named>(old: File[], added: File[]): File[] {
  const names = new Set(added.map(({ name }) => name));
  return [...old.filter(({ name }) => !names.has(name)), ...added];
}
