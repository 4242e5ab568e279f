/** Starts Python in a worker, from the packs. */

import type { loadPyodide, PyodideAPI } from "pyodide";
import { STARTING, type Bytes, type Download } from "./messages";
import { fetchPacks, packsFor, type Files } from "./packs";
import { dropSnapshot, keepSnapshot, readSnapshot } from "./snapshot";

export interface Python {
  pyodide: PyodideAPI;
  /** Unpacks the files that hold a module. False if there are none left to unpack. */
  loadPack(module: string): Promise<boolean>;
}

const LIBRARIES = "/hearts";
// Importing leaves little garbage, so looking for it would only take time.
const IMPORTS = `
import gc
gc.disable()
import hearts.device.worker, hearts.device.second_worker
gc.freeze()
gc.enable()`;

export async function startPython(report: (download: Download | null) => void): Promise<Python> {
  // Then the page hears of it, and starts a new worker.
  addEventListener("unhandledrejection", (event) => reportError(event.reason));

  report(STARTING);
  const [runtime, stdlib, hearts] = fetchPacks(["pyodide", "python", "hearts"], report);
  const snapshot = await readSnapshot();
  let pyodide: PyodideAPI;
  try {
    pyodide = await boot(await runtime, stdlib, snapshot);
    unpack(pyodide, await hearts);
    pyodide.runPython(snapshot ? "import random; random.seed()" : IMPORTS);
  } catch (error) {
    if (snapshot) await dropSnapshot();
    throw error;
  }
  // It is taken before Python holds any JavaScript object, which a snapshot could not keep.
  if (!snapshot) void keepSnapshot(pyodide.makeMemorySnapshot() as Bytes);
  report(null);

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
    report(STARTING);
    for (const files of await Promise.all(fetchPacks(names, report))) unpack(pyodide, files);
    for (const name of names) loaded.add(name);
    pyodide.runPython("import sys; sys.path_importer_cache.clear()");
    report(null);
  }
  // The tests and the browser's console reach Python by this name.
  return Object.assign(self, { python: { pyodide, loadPack } }).python;
}

async function boot(
  files: Files,
  stdlib: Promise<Files>,
  snapshot?: ArrayBuffer,
): Promise<PyodideAPI> {
  const [loader, module] = await Promise.all([
    importScript(files.get("pyodide.mjs")),
    importScript(files.get("pyodide.asm.mjs")),
  ]);
  // Pyodide fetches its other files itself, and has no option to be handed them.
  const realFetch = fetch;
  self.fetch = async (url, options) => {
    const name = String(url).replace(/.*\//, "");
    if (name === "python_stdlib.zip") return new Response((await stdlib).get(name));
    if (!files.has(name)) return realFetch(url, options);
    return new Response(files.get(name), { headers: { "Content-Type": "application/wasm" } });
  };
  // If it cannot be compiled, as when memory is short, Pyodide only logs that and waits for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) =>
    instantiate(...given).catch((error) => {
      reportError(error);
      throw error;
    });
  try {
    return await (loader.loadPyodide as typeof loadPyodide)({
      indexURL: new URL(".", location.href).href,
      createPyodideModule: module.default,
      lockFileContents: new TextDecoder().decode(files.get("pyodide-lock.json")),
      env: { PYTHONPATH: LIBRARIES },
      fsInit: async (fileSystem) => void fileSystem.mkdir(LIBRARIES),
      // These two are experimental, so package.json pins Pyodide.
      _makeSnapshot: !snapshot,
      _loadSnapshot: snapshot,
      stderr: (line) => console.error(line),
    });
  } finally {
    self.fetch = realFetch;
    files.clear();
  }
}

async function importScript(source: BlobPart = "") {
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
