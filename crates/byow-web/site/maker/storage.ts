// Makers' work, in IndexedDB. Local storage is too small for files, and is the game's.
//
// A key is the id of a work and the name of a field. Only the browser tab that holds the lock of that id
// writes the work or deletes it, so two never overwrite one another.

import type { HeldFile } from "./engine/jobs.ts";
import { held, type Work } from "./work.ts";

const DATABASE = "byow-maker";
const STORE = "work";
/** What the list tells of a work. Its files stay on disk. */
const TOLD = [
  "name",
  "time",
  "edits",
  "undone",
  "plan",
  "earlierPlans",
  "reading",
  "otherReadings",
  "output",
  "seed",
] as const;

export interface Kept extends Work {
  /** The one that its tab had. */
  address: string;
  /** When something was last made in it. */
  time: number;
  /** Nothing has been made in it, so it is not listed, and it is there only for its tab to reload. */
  isVisit: boolean;
}

export type Stored = Partial<Kept & { name: string }>;
export type Listed = Pick<Stored, (typeof TOLD)[number]> & { id: string; isOpen: boolean };

/** A work that this tab alone may write. */
export interface Claim {
  id: string;
  release(): void;
  /** What the database has of it. */
  stored?: Stored;
}

function settled<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** At once, so that a reload cannot come between. */
function committed({ transaction }: IDBObjectStore): Promise<void> {
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}

function keysOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}

async function idsIn(store: IDBObjectStore): Promise<string[]> {
  const keys = (await settled(store.getAllKeys())) as [string, string][];
  return [...new Set(keys.map(([id]) => id))];
}

async function openIds(): Promise<Set<string | undefined>> {
  return new Set((await navigator.locks?.query())?.held?.map(({ name }) => name));
}

/** Nothing, if another tab has it. Without locks, as on a page that is not secure, any may. */
export function claim(id: string): Promise<Claim | undefined> {
  if (!navigator.locks) return Promise.resolve({ id, release: () => {} });
  return new Promise((resolve, reject) => {
    const hold = (lock: Lock | null): Promise<void> | void =>
      lock ? new Promise((release) => resolve({ id, release })) : resolve(undefined);
    navigator.locks.request(id, { ifAvailable: true }, hold).catch(reject);
  });
}

export async function claimNew(): Promise<Claim> {
  return (await claim(crypto.getRandomValues(new Uint32Array(2)).join())) ?? claimNew();
}

/** Release 1.1.0 stored a `File` for each. */
export async function withBytes(stored: Stored): Promise<Stored> {
  const converted = { ...stored };
  for (const name of ["files", "skin"] as const) {
    const files: (File | HeldFile)[] = stored[name] ?? [];
    if (!files.some((it) => it instanceof File)) continue;
    converted[name] = await Promise.all(
      files.map((it) => (it instanceof File ? held({ name: it.name, content: it }) : it)),
    );
  }
  return converted;
}

export class Storage {
  readonly #database: IDBDatabase;

  static async open(): Promise<Storage> {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    return new Storage(await settled(request));
  }

  private constructor(database: IDBDatabase) {
    this.#database = database;
  }

  #store(mode?: IDBTransactionMode): IDBObjectStore {
    return this.#database.transaction(STORE, mode).objectStore(STORE);
  }

  /** The latest first. */
  async list(): Promise<Listed[]> {
    const open = await openIds();
    const store = this.#store();
    const listed = async (id: string): Promise<Listed[]> => {
      if (await settled(store.get([id, "isVisit"]))) return [];
      const values = await Promise.all(TOLD.map((name) => settled(store.get([id, name]))));
      const fields = TOLD.map((name, index) => [name, values[index]]).filter(
        ([, it]) => it !== undefined,
      );
      return [{ ...Object.fromEntries(fields), id, isOpen: open.has(id) }];
    };
    const all = await Promise.all((await idsIn(store)).map(listed));
    return all.flat().sort((a, b) => (b.time ?? 0) - (a.time ?? 0));
  }

  async read(id: string): Promise<Stored | undefined> {
    const store = this.#store();
    const [keys, values] = await Promise.all([
      settled(store.getAllKeys(keysOf(id))),
      settled(store.getAll(keysOf(id))),
    ]);
    const fields = (keys as [string, string][]).map(([, name], index) => [name, values[index]]);
    return fields.length ? Object.fromEntries(fields) : undefined;
  }

  /** Writes the fields that have changed. */
  async write(own: Claim, kept: Kept & Stored): Promise<void> {
    const before = own.stored;
    own.stored = kept;
    try {
      const store = this.#store("readwrite");
      const found = store.count([own.id, "time"]);
      for (const [name, value] of Object.entries(kept)) {
        if (value !== before?.[name as keyof Stored]) store.put(value, [own.id, name]);
      }
      await committed(store);
      if (!before || found.result) return;
    } catch (thrown) {
      own.stored = undefined;
      throw thrown;
    }
    // The site's data has been cleared meanwhile, so the rest has to be written too.
    const latest = { ...kept, ...own.stored };
    own.stored = undefined;
    return this.write(own, latest);
  }

  /** It takes no claim, since a tab does not write the name of a work again. */
  async rename(id: string, name: string): Promise<void> {
    const store = this.#store("readwrite");
    if (await settled(store.count(keysOf(id)))) store.put(name, [id, "name"]);
    return committed(store);
  }

  delete({ id }: Claim): Promise<void> {
    const store = this.#store("readwrite");
    store.delete(keysOf(id));
    return committed(store);
  }

  /** Deletes the visits whose tabs are gone. */
  async sweep(): Promise<void> {
    const open = await openIds();
    const store = this.#store("readwrite");
    for (const id of await idsIn(store)) {
      if (!open.has(id) && (await settled(store.get([id, "isVisit"])))) store.delete(keysOf(id));
    }
  }
}
