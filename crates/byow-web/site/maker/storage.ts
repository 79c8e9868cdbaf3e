// A maker's work, in IndexedDB. Local storage is too small for files, and is the game's.
//
// Each browser tab has work of its own, so that two never overwrite one another. A new one starts from
// a copy of the work that changed last. A key is the tab's id and the name of a field.

import type { Work } from "./work.ts";

const DATABASE = "byow-maker";
const STORE = "work";
const TAB_ID = "byow:maker-tab";
const MOST_TABS = 10;

/** `address` is the one that the tab had then. */
export type Kept = Work & { address: string; time: number };

function settled<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function keysOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}

/** The ids of the tabs that are open. Each holds a lock of that name, where the browser has locks. */
async function openTabs(): Promise<Set<string | undefined>> {
  return new Set((await navigator.locks?.query())?.held?.map(({ name }) => name));
}

/** The work of each tab, the latest first. That of tabs that are long gone is deleted. */
async function readAll(
  database: IDBDatabase,
  spared: Set<string | undefined>,
): Promise<Map<string, Partial<Kept>>> {
  const store = database.transaction(STORE, "readwrite").objectStore(STORE);
  const [keys, values] = await Promise.all([settled(store.getAllKeys()), settled(store.getAll())]);
  const tabs = new Map<string, Partial<Kept>>();
  for (const [index, [id, name]] of (keys as [string, string][]).entries()) {
    tabs.set(id, { ...tabs.get(id), [name]: values[index] });
  }
  const latestFirst = [...tabs].sort(([, a], [, b]) => (b.time ?? 0) - (a.time ?? 0));
  const closed = latestFirst.filter(([id]) => !spared.has(id));
  for (const [id] of closed.slice(MOST_TABS)) store.delete(keysOf(id));
  return new Map(latestFirst);
}

export class Storage {
  /** The work to take up. Another tab's comes with no address. */
  readonly found: Partial<Kept>;
  readonly #database: IDBDatabase;
  readonly #id: string;
  #latest: Partial<Kept>;
  /** Whether the database has all of the latest under this tab's id. */
  #isStored: boolean;

  static async open(): Promise<Storage> {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    const [database, open] = await Promise.all([settled(request), openTabs()]);
    const before = sessionStorage.getItem(TAB_ID) ?? "";
    // A duplicate of a tab starts with that tab's id.
    const isOwn = before && !open.has(before);
    const id = isOwn ? before : crypto.getRandomValues(new Uint32Array(2)).join();
    void navigator.locks?.request(id, () => new Promise(() => {}));
    const tabs = await readAll(database, open.add(before));
    const [{ address: _, ...latest } = {}] = tabs.values();
    return new Storage(database, id, tabs.get(before) ?? latest, tabs.has(id));
  }

  private constructor(database: IDBDatabase, id: string, found: Partial<Kept>, isStored: boolean) {
    this.#database = database;
    this.#id = id;
    this.found = this.#latest = found;
    this.#isStored = isStored;
  }

  /** Writes the fields that have changed. */
  write(work: Omit<Kept, "time">): Promise<void> {
    const differs = ([name, value]: [string, unknown]): boolean =>
      value !== this.#latest[name as keyof Kept];
    // Merely to open the page does not make its work the latest.
    const isEdited = Object.entries(work).some((field) => field[0] !== "address" && differs(field));
    const kept = { ...work, time: isEdited ? Date.now() : (this.#latest.time ?? 0) };
    const transaction = this.#database.transaction(STORE, "readwrite");
    for (const [name, value] of Object.entries(kept).filter(
      (it) => !this.#isStored || differs(it),
    )) {
      transaction.objectStore(STORE).put(value, [this.#id, name]);
    }
    [this.#latest, this.#isStored] = [kept, true];
    transaction.commit();
    sessionStorage.setItem(TAB_ID, this.#id);
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve();
      transaction.onabort = () => {
        this.#isStored = false;
        reject(transaction.error);
      };
    });
  }
}
