import type { Level } from "../generated/package-full/byow.js";
import { pairs, requireKnown, text } from "./arguments.js";
import { isMap, OF_MAP, OF_SEED, OF_TILES, withLevel } from "./level.js";
import type { ExportOptions, Format, Subject } from "./types.js";

export * from "./index.js";

export interface ExportedFile {
  bytes: Uint8Array<ArrayBuffer>;
  /** The image to save beside it as `byow-tiles.png`, if it needs that. */
  tileset: Uint8Array<ArrayBuffer> | null;
  warnings: string[];
}

/** A level as a file of any format. As `byow generate -o FILE`. */
export function exportFile(
  subject: Subject,
  format: Format,
  options: ExportOptions = {},
): ExportedFile {
  requireKnown(options, "tileSize paper route players title", OF_TILES, OF_SEED, OF_MAP);
  const { folder, plain, tileset, walls, tileSize, paper, route, players, title, ...source } =
    options;
  const looks = pairs({ folder, plain, tileset, walls, tileSize, paper, route, players, title });
  const inPart = (isMap(subject) && !route) || undefined;
  return withLevel(
    subject,
    { ...source, inPart },
    (level, opened, keep) => {
      const file = keep((level as Level).export(text("format", format), opened.folder, looks));
      const warnings = [...opened.supply.warnings(), ...file.warnings];
      const image = file.tileset.length > 0 ? file.tileset : null;
      return { bytes: file.bytes, tileset: image, warnings } as ExportedFile;
    },
    tileset !== undefined,
  );
}
