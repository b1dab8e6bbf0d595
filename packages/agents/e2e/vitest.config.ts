import { defineConfig } from "vitest/config";
import workspace from "../../../vitest.config.js";

export default defineConfig({
  ...workspace,
  test: { include: ["packages/agents/e2e/*.e2e.ts"], testTimeout: 120_000, fileParallelism: false },
});
