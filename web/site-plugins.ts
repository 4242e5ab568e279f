/** The steps of the build that only the static site has. `publishing/` finishes what they write. */

import { build, type Plugin } from "vite";

/** A service worker must be one plain script, at the root and under a name that never changes. */
export function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    apply: (_, { mode }) => mode === "site",
    async writeBundle({ dir }) {
      const entry = "src/install/service-worker.ts";
      await build({
        configFile: false,
        logLevel: "warn",
        build: {
          lib: { entry, name: "worker", formats: ["iife"], fileName: () => "service-worker.js" },
          target: this.environment.config.build.target,
          outDir: dir,
          emptyOutDir: false,
          copyPublicDir: false,
        },
      });
    },
  };
}

/** Lists the folder of each package that has code in the page or its workers, for their notices. */
export function bundledPackages(): Plugin {
  // Vite's own helpers are modules without a file.
  const folders = new Set(["node_modules/vite"]);
  const gather: Plugin = {
    name: "gather-packages",
    renderChunk(_, { moduleIds }) {
      for (const id of moduleIds) {
        const folder = /.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id.replaceAll("\\", "/"));
        if (folder) folders.add(folder[0]);
      }
    },
  };
  return {
    ...gather,
    apply: (_, { mode }) => mode === "site",
    config: () => ({ worker: { plugins: () => [gather] } }),
    generateBundle() {
      const source = JSON.stringify([...folders]);
      this.emitFile({ type: "asset", fileName: "packages.json", source });
    },
  };
}
