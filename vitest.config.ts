import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages: string = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  resolve: {
    // Tests import the source of sibling packages, not their last build.
    alias: [{ find: /^@guarded\/([^/]+)(\/.+)?$/, replacement: `${packages}/$1/src$2/index.ts` }],
  },
  test: {
    include: ["packages/*/test/**/*.test.ts", "bench/test/**/*.test.ts"],
    testTimeout: 120_000,
  },
});
