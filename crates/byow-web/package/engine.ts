// "byow/full" is built from the same files, with generated/package-full in place of generated/package.

import { inflateSync, strToU8 } from "fflate";
import * as bindings from "../generated/package/byow.js";
// Inlined, the module needs no file, fetch or bundler setting, and every call can be synchronous.
import packed from "../generated/package/byow_bg.wasm?raw";
import { ByowError } from "./error.js";

export type Engine = typeof bindings;

let started = false;

/** Works with the bindings, which are compiled on first use. What is given to `keep` is freed afterwards. */
export function withEngine<Result>(work: (engine: Engine, keep: Keep) => Result): Result {
  if (!started) {
    bindings.initSync({ module: inflateSync(strToU8(atob(packed), true)) });
    started = true;
  }
  const kept: { free(): void }[] = [];
  try {
    return work(bindings, (handle) => {
      kept.push(handle);
      return handle;
    });
  } catch (thrown) {
    throw typeof thrown === "string" ? new ByowError(JSON.parse(thrown)) : thrown;
  } finally {
    for (const handle of kept) handle.free();
  }
}

export type Keep = <Handle extends { free(): void }>(handle: Handle) => Handle;
