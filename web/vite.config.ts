import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defaultClientConditions, defineConfig } from "vite";

export default defineConfig(({ mode }) => ({
  plugins: [svelte()],
  // The static site may be served from any subfolder.
  base: mode === "site" ? "./" : "/",
  // In package.json, the condition `site` chooses the device's carrier in place of the server's.
  resolve: { conditions: [mode, ...defaultClientConditions] },
  worker: { format: "es" },
  build: {
    // It says which files each page needs, for the test of their weight.
    manifest: "manifest.json",
    // index.html and public/too-old.js name the same browsers.
    target: ["safari16.4", "ios16.4", "chrome111", "edge111", "firefox121"],
    outDir: "../src/hearts/server/static",
    emptyOutDir: true,
    // The content security policy refuses data: URLs.
    assetsInlineLimit: 0,
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { debugName: "words", name: (id) => /locales[\\/](\w\w)[\\/]/.exec(id)?.[1] ?? null },
          ],
        },
      },
    },
  },
  server: {
    fs: { allow: [".", "../src/hearts/locales"] },
    proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } },
  },
}));
