"""Writes `licences.html`, with the notices of everything that the site carries."""

import json
import re
from collections.abc import Iterator
from html import escape
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

from hearts.locales import LANGUAGES, say
from publishing.tools import PYODIDE, ROOT, WEB

_LICENCE = re.compile(r"LICEN[CS]E|COPYING|NOTICE|AUTHORS", re.IGNORECASE)
# Pyodide's package holds no notices, so those of what it builds in are kept in `licences/`.
_BUILT_INTO_PYODIDE = {
    "Emscripten, MiniLZ4, error-stack-parser, HACL*, mimalloc, uvloop": "mit.txt",
    "bzip2": "bzip2.txt",
    "Zstandard": "zstd.txt",
}
_PYODIDE = """\
Pyodide, and Hiwire within it, are under the Mozilla Public License 2.0:
https://mozilla.org/MPL/2.0/

Their source code, which this site uses unchanged, is at:
https://github.com/pyodide/pyodide/tree/{version}
https://github.com/pyodide/hiwire

Pyodide also holds SQLite and liblzma, whose authors ask for no notice.
"""
_PYTHON_CHANGES = "This site has Pyodide's build, with some modules left out and the rest compiled."

Notice = tuple[str, str]


def of_libraries(installed: Path) -> list[Notice]:
    """`installed` is the folder that `packs.install_libraries` filled."""
    return [_of_library(library) for library in distributions(path=[str(installed)])]


def write(site: Path, libraries: list[Notice]) -> None:
    bundled = site / "packages.json"  # From `bundledPackages` in web/site-plugins.ts.
    notices = [
        *_runtime(),
        *libraries,
        _of_library(distribution("numba")),  # It compiles parts of itself into the kernels.
        *(_of_package(WEB / folder) for folder in json.loads(bundled.read_text("utf-8"))),
    ]
    bundled.unlink()
    notices.sort(key=lambda notice: notice[0].lower())
    own = ("Hearts", (ROOT / "LICENSE").read_text("utf-8"))
    (site / "licences.html").write_bytes(_page([own, *notices]).encode())


def _runtime() -> Iterator[Notice]:
    kept = Path(__file__).with_name("licences")
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    python = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]["python"]
    yield f"Pyodide {version}", _PYODIDE.format(version=version)
    yield f"Python {python}", f"{_PYTHON_CHANGES}\n\n{(kept / 'python.txt').read_text('utf-8')}"
    for name, file in _BUILT_INTO_PYODIDE.items():
        yield name, (kept / file).read_text("utf-8")
    # It is Emscripten's C library, and Zig carries it too.
    musl = distribution("ziglang").locate_file("ziglang/lib/libc/musl/COPYRIGHT")
    yield "musl", Path(str(musl)).read_text("utf-8")


def _of_library(library: Distribution) -> Notice:
    files = [file for file in library.files or () if file.parts[0].endswith(".dist-info")]
    files.sort(key=lambda file: (len(file.parts), file))
    texts = {
        "/".join(file.parts[1:]): file.read_text("utf-8")
        for file in files
        if _LICENCE.search(str(file))
    }
    return _notice(f"{library.name} {library.version}", texts)


def _of_package(folder: Path) -> Notice:
    about = json.loads((folder / "package.json").read_bytes())
    # The rest of Vite's file is about tools that stay behind.
    texts = {
        file.name: file.read_text("utf-8").partition("# Licenses of bundled dependencies")[0]
        for file in sorted(folder.iterdir())
        if _LICENCE.match(file.name)
    }
    return _notice(f"{about['name']} {about['version']}", texts)


def _notice(name: str, texts: dict[str, str]) -> Notice:
    if not texts:
        raise FileNotFoundError(f"{name} has no licence file, and may not be shipped without one")
    return name, "\n\n".join(f"[{file}]\n\n{text.strip()}" for file, text in texts.items())


def _page(notices: list[Notice]) -> str:
    """An installed app has no Back button, so the page leads home itself."""
    title = " / ".join(say(language, "install.licences") for language in LANGUAGES)
    lines = "".join(
        f'<p lang="{language}">{escape(say(language, "install.licences-line"))}<br>'
        f'<a href="./">{escape(say(language, "app.go-home"))}</a></p>\n'
        for language in LANGUAGES
    )
    sections = "".join(
        f"<details><summary>{escape(name)}</summary><pre>{escape(text)}</pre></details>\n"
        for name, text in notices
    )
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<link rel="icon" href="icons/any-192.png">
<title>{title}</title>
<style>
html {{ background: #fbf6ea; color: #1d2433; font: 1rem/1.55 system-ui, sans-serif }}
main {{ max-width: 720px; margin: 0 auto; padding: 8px }}
h1 {{ font-size: 1.25rem }}
summary {{ padding: 10px 0; border-top: 1px solid #1d243329; cursor: pointer }}
pre {{ font-size: 0.75rem; white-space: pre-wrap; overflow-wrap: anywhere }}
</style>
<main>
<h1>{title}</h1>
{lines}{sections}</main>
</html>
"""
