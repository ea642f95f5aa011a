import { defineConfig } from "vite";

// The editor is one classic script with the module and the samples inside it, so that it also runs from a file.
export default defineConfig({
  publicDir: "editor/public",
  build: {
    outDir: "build/site",
    target: "es2022",
    reportCompressedSize: false,
    lib: {
      entry: "editor/main.ts",
      formats: ["iife"],
      name: "camrigEditor",
      fileName: () => "editor.js",
      cssFileName: "editor",
    },
  },
  preview: { host: "127.0.0.1", port: Number(process.env.PORT || 4173) },
});
