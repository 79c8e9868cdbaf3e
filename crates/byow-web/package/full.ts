import type { Level } from "../generated/package-full/byow.js";
import { pairs, text } from "./arguments.js";
import { isMap, withLevel } from "./level.js";
import type { ExportedFile, ExportOptions, Format, Subject } from "./types.js";

export * from "./index.js";

/** A level as a file of any format. As `byow generate -o FILE`. */
export function exportFile(
  subject: Subject,
  format: Format,
  options: ExportOptions = {},
): ExportedFile {
  const { folder, plain, tileset, walls, tileSize, paper, route, players, title, ...source } =
    options;
  const looks = pairs({ folder, plain, tileset, walls, tileSize, paper, route, players, title });
  const inPart = (isMap(subject) && !route) || undefined;
  return withLevel(subject, { ...source, inPart }, (level, opened, keep) => {
    const file = keep((level as Level).export(text("format", format), opened.folder, looks));
    const warnings = [...opened.supply.warnings(), ...file.warnings];
    return { bytes: file.bytes, tileset: file.tileset.length > 0 ? file.tileset : null, warnings };
  });
}
