import { defineConfig } from "vitest/config";
import workspace from "../../../vitest.config.js";

export default defineConfig({
  ...workspace,
  test: { include: ["packages/gemini/e2e/*.e2e.ts"], testTimeout: 600_000, fileParallelism: false },
});
