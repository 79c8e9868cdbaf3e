// What the maker's page asks of its worker.

export interface Recipe {
  seed: string;
  chase: boolean;
  route: boolean;
  /** Names and values, as in a game code. */
  options: [string, string][];
}

export interface Facts {
  seed: string;
  /** The keys that start a game in this world. */
  keys: string;
  /** Those that are not at their default. */
  options: [string, string][];
  size: string;
  rooms: number;
  hallways: number;
  par: number | null;
}

export interface Picture {
  caption: string;
  png: Blob;
}

export interface Answers {
  preview: { facts: Facts; png: Blob };
  phases: Picture[];
  export: File;
}

export interface Job<Task extends keyof Answers = keyof Answers> {
  task: Task;
  recipe: Recipe;
  format?: string;
}

export type Reply = { answer: Answers[keyof Answers] } | { error: string };
