import { defineConfig } from "vitest/config";

// The limits only stop a hang: Chromium draws in software here, and may share its cores.
export default defineConfig({
  server: { fs: { allow: [".."] } },
  test: {
    include: ["tests/**/*.test.ts"],
    fileParallelism: false,
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
