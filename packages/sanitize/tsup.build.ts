import { copyFileSync } from "node:fs";
import { defineConfig } from "tsup";
import { indexRules, RuleBook } from "./src/rules/compile.js";
import { builtInPacks } from "./src/rules/packs/index.js";

export default defineConfig({
  entry: ["src/index.ts", "src/url/index.ts", "src/url/core/index.ts", "src/learned/index.ts"],
  format: "esm",
  platform: "neutral",
  clean: true,
  // Importing a CommonJS package takes as long as starting Node, and a hook would pay that on every tool call.
  noExternal: ["ipaddr.js"],
  esbuildOptions(options): void {
    options.mainFields = ["main"];
  },
  onSuccess: async () => copyFileSync("node_modules/ipaddr.js/LICENSE", "dist/LICENSE-ipaddr.js.txt"),
  define: { BUILT_IN_WAKE_INDEX: JSON.stringify(JSON.stringify(indexRules(new RuleBook(builtInPacks)))) },
});
