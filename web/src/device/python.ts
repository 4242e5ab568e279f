/** Starts Python in a worker, from the packs. */

import type { loadPyodide, PyodideAPI } from "pyodide";
import type { Download } from "./messages";
import { fetchPacks, packsFor, type Files } from "./packs";

export interface Python {
  pyodide: PyodideAPI;
  /** Unpacks the files that hold a module. False if there are none left to unpack. */
  loadPack(module: string): Promise<boolean>;
}

const LIBRARIES = "/hearts";

export async function startPython(report: (download: Download | null) => void): Promise<Python> {
  // Then the page hears of it, and starts a new worker.
  addEventListener("unhandledrejection", (event) => reportError(event.reason));

  const [runtime, hearts] = await fetchPacks(["python", "hearts"], report);
  const pyodide = await boot(runtime);
  unpack(pyodide, hearts);

  const loaded = new Set<string>();
  async function loadPack(module: string) {
    const missing = packsFor(module).filter((name) => !loaded.has(name));
    if (!missing.length) return false;
    // Two jobs may miss the same pack, and the second is to find it loaded.
    await (loading = loading.then(() => load(missing.filter((name) => !loaded.has(name)))));
    return true;
  }
  let loading = Promise.resolve();
  async function load(names: string[]) {
    for (const files of await fetchPacks(names, report)) unpack(pyodide, files);
    for (const name of names) loaded.add(name);
    pyodide.runPython("import sys; sys.path_importer_cache.clear()");
  }
  // The tests and the browser's console reach Python by this name.
  return Object.assign(self, { python: { pyodide, loadPack } }).python;
}

async function boot(files: Files): Promise<PyodideAPI> {
  const [loader, module] = await Promise.all([
    importScript(files.get("pyodide.mjs")!),
    importScript(files.get("pyodide.asm.mjs")!),
  ]);
  // Pyodide fetches its other files itself, and has no option to be handed them.
  const realFetch = fetch;
  self.fetch = async (url) =>
    new Response(files.get(String(url).replace(/.*\//, "")), {
      headers: { "Content-Type": "application/wasm" },
    });
  try {
    return await (loader.loadPyodide as typeof loadPyodide)({
      indexURL: new URL(".", location.href).href,
      createPyodideModule: module.default,
      lockFileContents: new TextDecoder().decode(files.get("pyodide-lock.json")),
      env: { PYTHONPATH: LIBRARIES },
      fsInit: async (fileSystem) => void fileSystem.mkdir(LIBRARIES),
      stderr: (line) => console.error(line),
    });
  } finally {
    self.fetch = realFetch;
    files.clear();
  }
}

async function importScript(source: Uint8Array<ArrayBuffer>) {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  try {
    return await import(/* @vite-ignore */ url);
  } finally {
    URL.revokeObjectURL(url);
  }
}

function unpack({ FS }: PyodideAPI, files: Files): void {
  for (const [path, content] of files) {
    FS.mkdirTree(`${LIBRARIES}/${path}`.replace(/\/[^/]*$/, ""));
    FS.writeFile(`${LIBRARIES}/${path}`, content, { canOwn: true });
  }
}
