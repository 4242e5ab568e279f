"""Runs Python in the static site's own worker, with the packs that players get."""

import base64
import json
import time

_RUN = """([code, given]) =>
    python.pyodide.runPythonAsync(code, {globals: python.pyodide.toPy({given})})"""
_WRITE = """([path, text]) =>
    python.pyodide.FS.writeFile(path, Uint8Array.from(atob(text), c => c.charCodeAt(0)))"""


class SitePython:
    """`page` is a page of the site that has begun to start Python, such as the first screen."""

    def __init__(self, page, *modules):
        """The packs of these modules, such as "numpy", are loaded too."""
        deadline = time.monotonic() + 120
        while not (ready := [w for w in page.workers if w.evaluate("'host' in self")]):
            assert time.monotonic() < deadline, "Python did not start"
            page.wait_for_timeout(50)
        self._worker = ready[0]
        for module in modules:
            self._worker.evaluate("module => python.loadPack(module)", module)

    def run(self, code, given=None):
        """The code may await. It finds `given` as JSON, and its last line must give JSON."""
        return json.loads(self._worker.evaluate(_RUN, [code, json.dumps(given)]))

    def write(self, path, content):
        self._worker.evaluate(_WRITE, [path, base64.b64encode(content).decode()])

    def heap_bytes(self):
        return self._worker.evaluate("python.pyodide._module.HEAP8.length")
