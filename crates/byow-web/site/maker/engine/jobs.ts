// What the page asks of a worker, and what it hears back.

import type * as Engine from "../../../generated/maker/byow.js";

export type {
  Brush,
  Choices,
  Edit,
  Facts,
  Graph,
  GraphNode,
  Layer,
  LayerTile,
  LinkedImage,
  LinkedPlan,
  Mark,
  Opening,
  Output,
  Problem,
  Proof,
  Reading,
  Recipe,
  Row,
  Source,
  TextFile,
  Turn,
} from "../../../generated/maker/byow.js";

export type Cell = [number, number];

/** Not a `File`, which Safari does not store in a private window. */
export interface HeldFile {
  name: string;
  bytes: ArrayBuffer;
}

/** Release 1.1.0 stored none with images. */
export interface WholePlan extends Engine.PlanText {
  images?: HeldFile[];
}

export interface Kit extends Engine.Kit {
  sheet: Blob;
}

export interface Picture {
  caption: string;
  png: Blob;
}

/** Jobs of one edition have one source, so a worker makes its map only once. */
interface OfSource {
  edition: number;
  source: Engine.Source;
  files: HeldFile[];
  output: Engine.Output;
  skin: HeldFile[];
}

export type Job =
  | ({ task: "look"; wantsKit: boolean; wantsPhases: boolean } & OfSource)
  | ({ task: "download" } & OfSource)
  | { task: "open"; edition: number; opening: Engine.Opening; files: HeldFile[] }
  | { task: "save"; plan: WholePlan };

export interface Reply {
  progress?: string;
  kit?: Kit;
  seen?: { sight: Engine.Sight; png?: Blob };
  phases?: Picture[];
  proven?: { proof: Engine.Proof | null };
  offer?: Engine.Offer;
  opened?: Engine.Opened;
  file?: File;
  /** What was asked cannot be done. */
  problem?: Engine.Problem;
  /** The engine itself has failed, so that it is worth another try. */
  failure?: string;
  isLast?: boolean;
}
