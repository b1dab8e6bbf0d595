import { copyFileSync } from "node:fs";
import { defineConfig } from "tsup";

/** A hook starts once for each tool call, and these load several times faster as part of one file. */
const BUNDLED: Readonly<Record<string, string>> = { unbash: "LICENSE", valibot: "LICENSE.md" };

export default defineConfig({
  entry: ["src/index.ts", "src/sandbox/index.ts"],
  format: "esm",
  target: "node20",
  clean: true,
  minifyWhitespace: true,
  minifySyntax: true,
  treeshake: true,
  removeNodeProtocol: false,
  noExternal: Object.keys(BUNDLED),
  async onSuccess(): Promise<void> {
    for (const [name, file] of Object.entries(BUNDLED))
      copyFileSync(`node_modules/${name}/${file}`, `dist/LICENSE-${name}`);
  },
});
