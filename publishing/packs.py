"""Packs Python, Hearts and their libraries for `web/src/device/packs.ts` to download.

A pack is gzipped here, because not every host compresses what it sends.
"""

import hashlib
import io
import json
import shutil
import subprocess
import zipfile
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import NamedTuple, TypeAlias

import deflate

from publishing.cache import cached
from publishing.offline import fingerprint
from publishing.tools import PACKAGE, PYODIDE, ROOT, deno

Files: TypeAlias = dict[str, bytes]

_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_PLATFORM = ("--python-platform=wasm32-pyemscripten_2026_0", "--python-version=3.14")
_NETWORK = ("hearts/bots/weights.npz", "hearts/kernels/kernels.so")
# NumPy imports its LAPACK and its help texts, although nothing here needs either.
_EMPTIED = ("numpy/linalg/_umath_linalg.py", "numpy/_core/_add_newdocs.py")
# Each of these packs is downloaded when a job first imports one of its modules.
_ON_DEMAND = {
    "numpy": ("numpy",),
    "sheets": ("charset_normalizer", "et_xmlfile", "openpyxl"),
    "ratings": ("openskill",),
    "qr": ("segno",),
    "puzzles": ("hearts.learn.bank",),
}


class Pack(NamedTuple):
    name: str
    content: bytes
    modules: Collection[str]

    @property
    def file(self) -> str:
        # A host might send a `.gz` as an encoding, which the browser would undo too early.
        return f"{self.name}-{hashlib.sha256(self.content).hexdigest()[:8]}.pack"


def install_libraries(folder: Path) -> None:
    wanted = ("--requirements", ROOT / "publishing" / "libraries.txt", "--no-deps", "--no-build")
    command = ["uv", "pip", "install", "--quiet", "--target", folder, *_PLATFORM, *wanted]
    subprocess.run([str(part) for part in command], check=True)


def make(work: Path, installed: Path, kernels: bytes) -> list[Pack]:
    """`installed` is the folder that `install_libraries` filled."""
    stdlib, libraries = work / "stdlib", work / "libraries"
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as archive:
        archive.extractall(stdlib)
    shutil.copytree(installed, libraries)
    shutil.copytree(PACKAGE, libraries / "hearts", ignore=shutil.ignore_patterns("static"))
    _leave_out(work)
    for module in _EMPTIED:
        (libraries / module).write_bytes(b"")
    (libraries / "hearts" / "kernels" / "kernels.so").write_bytes(kernels)
    deno("run", "-A", "run-in-pyodide.js", Path(__file__).with_name("precompile.py"), work)
    return _divided(_read(stdlib), _read(libraries), (work / "at_start.txt").read_text().split())


def index(packs: Iterable[Pack]) -> dict[str, object]:
    return {
        pack.name: {
            "file": pack.file,
            "hash": fingerprint(pack.content),
            "bytes": len(pack.content),
            "modules": sorted(pack.modules),
        }
        for pack in packs
    }


def write(packs: Iterable[Pack], folder: Path) -> None:
    for pack in packs:
        (folder / pack.file).write_bytes(pack.content)


def _leave_out(work: Path) -> None:
    for line in Path(__file__).with_name("left_out.txt").read_text("utf-8").splitlines():
        for path in list(work.glob(line)) if line and not line.startswith("#") else ():
            (shutil.rmtree if path.is_dir() else Path.unlink)(path)


def _divided(stdlib: Files, libraries: Files, at_start: Collection[str]) -> list[Pack]:
    """What seldom changes has packs of its own, so that an update is a small download."""
    runtime = {name: (PYODIDE / name).read_bytes() for name in _RUNTIME}
    # Pyodide's list of its own packages would only lead to another host.
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    runtime["pyodide-lock.json"] = json.dumps(lock).encode()
    python = {"python_stdlib.zip": _zipped(_taken(stdlib, at_start))}
    network = {name: libraries.pop(name) for name in _NETWORK}
    # NumPy cannot be imported twice, so the rest of the standard library must come before it.
    later = {*map(_top, stdlib)}.union(*_ON_DEMAND.values())
    return [
        _pack("pyodide", runtime),
        _pack("python", python),
        _pack("stdlib", stdlib, later),
        _pack("network", network, ["numpy"]),
        *(_pack(name, _taken(libraries, modules), modules) for name, modules in _ON_DEMAND.items()),
        _pack("hearts", libraries),
    ]


def _pack(name: str, files: Files, modules: Collection[str] = ()) -> Pack:
    sizes = json.dumps({path: len(content) for path, content in files.items()})
    whole = b"".join([sizes.encode(), b"\n", *files.values()])
    # libdeflate's gzip is a twentieth smaller than zlib's.
    return Pack(name, cached(name, whole, lambda: bytes(deflate.gzip_compress(whole, 12))), modules)


def _zipped(files: Files) -> bytes:
    """The pack compresses better than the archive could, and plain files import sooner."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path, data in files.items():
            entry = zipfile.ZipInfo(path)
            entry.create_system = 3  # The bytes are then the same on Windows.
            archive.writestr(entry, data)
    return content.getvalue()


def _taken(files: Files, modules: Collection[str]) -> Files:
    """Removes the files of these top-level modules or inner packages, and returns them."""
    paths = [path for path in files if _top(path) in modules or _package(path) in modules]
    return {path: files.pop(path) for path in paths}


def _read(folder: Path) -> Files:
    names = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    return {name: (folder / name).read_bytes() for name in sorted(names)}


def _package(path: str) -> str:
    return path.rpartition("/")[0].replace("/", ".")


def _top(path: str) -> str:
    return path.partition("/")[0].partition(".")[0]
