/** The steps of the build that let a page be seen before its script has come. */

import { svelte } from "@sveltejs/vite-plugin-svelte";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, minifySync, type Plugin } from "vite";

const EARLY = "src/app/early.js";

/** Vite bundles only modules, and a module runs too late to decide what is drawn first. */
export function earlyScript(): Plugin {
  let base: string;
  return {
    name: "early-script",
    configResolved: (config) => void (base = config.base),
    renderStart() {
      const source = minifySync(EARLY, readFileSync(EARLY, "utf-8"), { compress: false }).code;
      this.emitFile({ type: "asset", name: "early.js", originalFileName: EARLY, source });
    },
    transformIndexHtml(_, { bundle = {} }) {
      const built = Object.values(bundle).find(({ name }) => name === "early.js");
      return [
        { tag: "script", attrs: { src: base + (built?.fileName ?? EARLY) }, injectTo: "head" },
      ];
    },
  };
}

/** Draws the first screen and each preset's rules with the page's own components. */
export function prerender(): Plugin {
  return {
    name: "prerender",
    apply: "build",
    async generateBundle() {
      const python = process.env.PYTHON ?? "python";
      const books = execFileSync(python, ["-m", "hearts.pages"], { cwd: "../src" });
      const outDir = mkdtempSync(join(tmpdir(), "hearts-"));
      try {
        await build({
          configFile: false,
          logLevel: "warn",
          mode: this.environment.config.mode,
          plugins: [svelte()],
          ssr: { noExternal: true },
          build: {
            ssr: "src/app/prerender.ts",
            outDir,
            emptyOutDir: false,
            copyPublicDir: false,
            assetsInlineLimit: 0,
            rolldownOptions: {
              checks: { bundlerTimings: false },
              output: { entryFileNames: "prerender.mjs", codeSplitting: false },
            },
          },
        });
        const { prerender } = await import(pathToFileURL(join(outDir, "prerender.mjs")).href);
        const source = JSON.stringify(await prerender(JSON.parse(books.toString())));
        this.emitFile({ type: "asset", fileName: "prerendered.json", source });
      } finally {
        rmSync(outDir, { recursive: true });
      }
    },
  };
}
