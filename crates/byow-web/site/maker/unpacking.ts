// The files in what is dropped or picked: loose ones, and those of folders and zip files.

import { unzipSync } from "fflate";
import { byPlace, isLoose, isOfUse, placed } from "./names.ts";

export interface Given {
  name: string;
  content: Blob;
}

const MOST_MIB = 128;
const MOST_FILES = 4096;
/** Of any kind. A whole disk is refused before it has been gone through. */
const MOST_ENTRIES = 20_000;
const ZIP = /\.zip$/i;
const PASSED_OVER = /(^|\/)(\.[^/]|node_modules(\/|$)|__MACOSX\/)/;
const ADVICE = "give only the folders of the rooms and their art";

function isWanted(path: string): boolean {
  return !PASSED_OVER.test(path) && isOfUse({ name: path });
}

function requireSmall(count: number, bytes: number): void {
  if (count > MOST_FILES)
    throw new Error(`it has more than the limit of ${MOST_FILES} files; ${ADVICE}`);
  if (bytes > MOST_MIB * 2 ** 20) throw new Error(`it is larger than the limit of ${MOST_MIB} MiB`);
}

/** Beside a folder, a file has a place too. */
function withPlaces(files: Given[]): Given[] {
  if (files.every(isLoose)) return files;
  return files.map((file) => ({ ...file, name: placed(file.name) })).sort(byPlace);
}

/** The page's own downloads are zip files. */
async function unzipped(file: Given): Promise<Given[]> {
  if (!ZIP.test(file.name)) return [file];
  let [count, bytes] = [0, 0];
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    if (!isWanted(name.replaceAll("\\", "/").replace(/^\.\//, ""))) return false;
    count++;
    bytes += originalSize;
    requireSmall(count, bytes);
    return true;
  };
  const entries = unzipSync(new Uint8Array(await file.content.arrayBuffer()), { filter });
  return Object.entries(entries).map(([path, content]) => ({
    name: path.replaceAll("\\", "/").replace(/^\.?\//, ""),
    content: new Blob([content.slice()]),
  }));
}

async function unpacked(files: Given[]): Promise<Given[]> {
  const weigh = (all: Given[]): void =>
    requireSmall(
      all.length,
      all.reduce((sum, { content }) => sum + content.size, 0),
    );
  weigh(files);
  const all = (await Promise.all(files.map(unzipped))).flat();
  weigh(all);
  if (!all.length) throw new Error("it has no plan, map, tileset or image");
  return withPlaces(all);
}

export function filesPicked(files: File[]): Promise<Given[]> {
  const wanted = files.filter(
    (it) => !it.webkitRelativePath || isWanted(below(it.webkitRelativePath)),
  );
  return unpacked(wanted.map((it) => ({ name: it.webkitRelativePath || it.name, content: it })));
}

/** A folder that is asked for is not passed over, whatever its name. */
function below(path: string): string {
  return path.slice(path.indexOf("/") + 1);
}

async function* entriesIn(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (!some.length) return;
    yield* some;
  }
}

/** It has to be called during the drop's own event. */
export async function filesDropped({ items, files }: DataTransfer): Promise<Given[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.every((entry) => entry.isFile)) return filesPicked([...files]);
  const found: Promise<Given>[] = [];
  // The list grows as it is gone through.
  for (const entry of entries) {
    const name = entry.fullPath.slice(1);
    if (entry.isFile && isWanted(below(name))) {
      const file = new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
      found.push(file.then((content) => ({ name, content })));
    } else if (entry.isDirectory && (isLoose({ name }) || !PASSED_OVER.test(entry.name))) {
      for await (const inner of entriesIn(entry as FileSystemDirectoryEntry)) {
        if (entries.push(inner) > MOST_ENTRIES)
          throw new Error(`it has more than the limit of ${MOST_ENTRIES} entries; ${ADVICE}`);
      }
    }
  }
  return unpacked(await Promise.all(found));
}
