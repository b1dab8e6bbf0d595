import { defineConfig } from "tsup";
import { compileBundle } from "./scripts/compile-bundle.js";

export default defineConfig({
  entry: { program: "src/main.ts" },
  format: "esm",
  target: "node20",
  clean: true,
  outExtension: () => ({ js: ".mjs" }),
  onSuccess: compileBundle,
});
