"""Runs inside Pyodide, since only the site's own Python can write its bytecode.

It replaces each source file under `stdlib` and `libraries` with bytecode, and writes the names of
the top-level modules that the application starts with to `at_start.txt`.
"""

import py_compile
import sys
from importlib import import_module
from pathlib import Path

# The levels up to `medium` need no other pack.
AT_START = ("hearts.device.worker", "hearts.device.second_worker", "hearts.bots.medium")

for folder in (Path("stdlib"), Path("libraries")):
    for source in list(folder.rglob("*.py")):
        # Docstrings are a fifth of the size, and a hash instead of a time keeps the bytes the same.
        py_compile.compile(
            str(source),
            f"{source}c",
            source.relative_to(folder).as_posix(),
            doraise=True,
            optimize=2,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )
        source.unlink()

# The interpreter has these built in.
for name, module in sys.modules.items():
    if getattr(module.__spec__, "origin", None) == "frozen":
        Path("stdlib", f"{name.replace('.', '/')}.pyc").unlink(missing_ok=True)
for name in ("_bootstrap", "_bootstrap_external"):
    Path("stdlib", "importlib", f"{name}.pyc").unlink(missing_ok=True)

sys.path.append(str(Path("libraries").resolve()))
for name in AT_START:
    import_module(name)
Path("at_start.txt").write_text("\n".join({name.partition(".")[0] for name in sys.modules}))
