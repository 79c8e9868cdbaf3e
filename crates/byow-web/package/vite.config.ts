import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";

const licences: Plugin = {
  name: "licences",
  generateBundle(): void {
    for (const fileName of ["LICENSE-APACHE", "LICENSE-MIT"]) {
      this.emitFile({ type: "asset", fileName, source: readFileSync(`../../${fileName}`) });
    }
  },
};

/** Deflated before it is made text, since a server cannot compress base64 well. */
const packedModule: Plugin = {
  name: "packed-module",
  enforce: "pre",
  load(id): string | undefined {
    if (!id.endsWith(".wasm?raw")) return undefined;
    const packed = deflateRawSync(readFileSync(id.slice(0, -"?raw".length)), { level: 9 });
    return `export default "${packed.toString("base64")}";`;
  },
};

/** Each mode, `index` or `full`, builds that entry as one file with its own engine. */
export default defineConfig(({ mode }) => ({
  plugins: [licences, packedModule],
  resolve: {
    alias:
      mode === "full"
        ? [{ find: /generated\/package\//, replacement: "generated/package-full/" }]
        : [],
  },
  build: {
    minify: false,
    emptyOutDir: mode === "index",
    lib: { entry: `${mode}.ts`, formats: ["es"], fileName: mode },
  },
}));
