import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defaultClientConditions, defineConfig } from "vite";
import { earlyScript, prerender } from "./plugins.ts";
import { bundledPackages, serviceWorker } from "./site-plugins.ts";
import { COURSE_WORDS, LATER_WORDS } from "./src/words/later.ts";

/** Each language has three files of words: those of the first screen, the course's, and the rest. */
function wordsChunk(id: string): string | null {
  const language = /locales[\\/](\w\w)[\\/]/.exec(id)?.[1];
  const part = COURSE_WORDS.test(id) ? "-course" : LATER_WORDS.test(id) ? "-later" : "";
  return language ? language + part : null;
}

// What both the lesson and a game draw a table with. In one file, it takes one round trip.
const BOARD = /src[\\/](table[\\/](board|playback|narrate|ResultTable)|ui[\\/]Petals)/;

export default defineConfig(({ mode }) => ({
  plugins: [svelte(), earlyScript(), prerender(), serviceWorker(), bundledPackages()],
  // The static site may be served from any subfolder.
  base: mode === "site" ? "./" : "/",
  // In package.json, the condition `site` chooses the device's carrier in place of the server's.
  resolve: { conditions: [mode, ...defaultClientConditions] },
  worker: { format: "es", rolldownOptions: { checks: { bundlerTimings: false } } },
  build: {
    // It says which files each page needs, for its HTML to name them.
    manifest: "manifest.json",
    // index.html and src/app/early.js name the same browsers.
    target: ["safari16.4", "ios16.4", "chrome111", "edge111", "firefox121"],
    outDir: "../src/hearts/server/static",
    emptyOutDir: true,
    // The content security policy refuses data: URLs.
    assetsInlineLimit: 0,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        codeSplitting: {
          groups: [
            { debugName: "words", name: wordsChunk },
            { name: "start", tags: ["$initial"] },
            { name: "board", test: BOARD },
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
