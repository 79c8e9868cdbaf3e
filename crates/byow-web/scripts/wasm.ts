// Compiles the bindings with each feature given, such as `site` or `package`, into generated/FEATURE.

import { execFileSync } from "node:child_process";
import { join } from "node:path";

const TARGET = "wasm32-unknown-unknown";

function cargo(flags: string, ...rest: string[]): string {
  return execFileSync("cargo", [...flags.split(" "), ...rest], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
}

const { target_directory } = JSON.parse(cargo("metadata --no-deps --format-version 1"));
const module = join(target_directory, TARGET, "wasm", "byow_web.wasm");
for (const feature of process.argv.slice(2)) {
  cargo(`build -p byow-web --lib --features ${feature} --target ${TARGET} --profile wasm`);
  cargo("run -p byow-web --bin bindgen --features bindgen --", module, join("generated", feature));
}
