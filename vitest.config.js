import { resolve } from "node:path";
import { defineConfig } from "vitest/config";
import { buildCore, CHECKED_CORE } from "./scripts/core.js";

await buildCore(CHECKED_CORE);

export default defineConfig({
  resolve: { alias: { "./core-code.js": resolve(CHECKED_CORE) } },
  test: {
    include: ["test/**/*.test.{js,ts}"],
    setupFiles: ["src/genres/index.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    isolate: false,
    maxWorkers: 2,
    reporters: ["dot"],
  },
});
