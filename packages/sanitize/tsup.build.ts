import { defineConfig } from "tsup";
import { indexRules, RuleBook } from "./src/rules/compile.js";
import { builtInPacks } from "./src/rules/packs/index.js";

export default defineConfig({
  entry: ["src/index.ts", "src/url/index.ts", "src/url/core/index.ts", "src/learned/index.ts"],
  format: "esm",
  platform: "neutral",
  clean: true,
  define: { BUILT_IN_WAKE_INDEX: JSON.stringify(JSON.stringify(indexRules(new RuleBook(builtInPacks)))) },
});
