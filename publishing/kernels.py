"""Compiles the search's kernels to a module for Pyodide: `python -m publishing.kernels OUT.so`.

Numba reads its settings once, when it is imported, so this must run as a process of its own.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path


def build(target: Path, work: Path) -> None:
    # Optimised IR has the host's 8-byte pointers folded into it, and a cached kernel has no IR.
    os.environ.update(
        NUMBA_OPT="0",
        NUMBA_CPU_NAME="generic",
        NUMBA_CPU_FEATURES="",
        NUMBA_LOOP_VECTORIZE="0",
        NUMBA_CACHE_DIR=str(work),
    )
    from hearts.bots import warm_up
    from hearts.kernels import native, tile
    from publishing.kernels_llvm import object_code

    tile.TILING = tile.WEBASSEMBLY
    # A search calls every entry, which gives each the types of its arguments.
    warm_up("master")
    (work / "kernels.o").write_bytes(object_code(native.ENTRIES))
    options = [
        "-shared",
        "--experimental-pic",
        "--unresolved-symbols=import-dynamic",
        "--strip-all",
    ]
    linker = [sys.executable, "-m", "ziglang", "wasm-ld"]
    subprocess.run([*linker, *options, work / "kernels.o", "-o", target], check=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", type=Path, help="the file to write")
    with tempfile.TemporaryDirectory() as folder:
        build(parser.parse_args().target, Path(folder))
