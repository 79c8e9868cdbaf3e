import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

const licences: Plugin = {
  name: "licences",
  generateBundle(): void {
    for (const fileName of ["LICENSE-APACHE", "LICENSE-MIT"]) {
      this.emitFile({ type: "asset", fileName, source: readFileSync(`../../${fileName}`) });
    }
  },
};

export default defineConfig({
  plugins: [licences],
  build: { minify: false, lib: { entry: "index.ts", formats: ["es"], fileName: "index" } },
});
