import * as bindings from "../generated/package/byow.js";
// Inlined, the module needs no file, fetch or bundler setting, and every call can be synchronous.
import dataUrl from "../generated/package/byow_bg.wasm?url";

let started = false;

/** The bindings, compiled on first use. */
export function engine(): typeof bindings {
  if (!started) {
    const bytes = atob(dataUrl.slice(dataUrl.indexOf(",") + 1));
    bindings.initSync({ module: Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)) });
    started = true;
  }
  return bindings;
}
