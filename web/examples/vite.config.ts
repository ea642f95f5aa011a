import { defineConfig } from "vite";

// The target is for the examples' top-level `await`. camrig needs no settings.
export default defineConfig({
  cacheDir: "../node_modules/.vite/examples",
  esbuild: { jsx: "automatic", jsxImportSource: "react", target: "es2022" },
  server: { host: "127.0.0.1", port: Number(process.env.PORT || 5173) },
});
