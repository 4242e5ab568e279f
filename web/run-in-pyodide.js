// Runs a Python file in the site's own Python, with a folder as its working directory.
// `publishing` compiles the packs with it: `deno run -A run-in-pyodide.js SCRIPT FOLDER`.

import { readFileSync } from "node:fs";
import { argv } from "node:process";
import { loadPyodide } from "pyodide";

const [script, folder] = argv.slice(2);
// Bytecode without the columns of each instruction is smaller.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/work", folder);
pyodide.FS.chdir("/work");
pyodide.runPython(readFileSync(script, "utf-8"));
