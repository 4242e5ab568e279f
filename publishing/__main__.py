"""Writes the static site: `python3 run.py site FOLDER [--url URL] [--server URL]`."""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from subprocess import CalledProcessError
from urllib.parse import urlsplit

from publishing import folder, home_screen, notices, offline, packs, pages, prepared
from publishing.cache import cached
from publishing.tools import ROOT, deno


def build(site: Path, *, url: str | None, server: str | None) -> None:
    """Fills an empty folder. Both addresses end in a slash."""
    deno("install", "--frozen", "--quiet")
    with tempfile.TemporaryDirectory() as work:
        libraries = Path(work, "installed")
        packs.install_libraries(libraries)
        packed = packs.make(Path(work), libraries, compiled_kernels(Path(work, "kernels.so")))
        library_notices = notices.of_libraries(libraries)
    settings = {"VITE_PACKS": json.dumps(packs.index(packed)), "VITE_SERVER": server or ""}
    deno("task", "--quiet", "build", "--mode=site", "--logLevel=warn", "--outDir", site, **settings)
    packs.write(packed, site / "assets")
    prepared.write(site)
    pages.write(site, url)
    home_screen.write(site)
    notices.write(site, library_notices)
    (site / ".nojekyll").touch()  # GitHub Pages then serves a branch's files as they are.
    offline.list_files(site)


def compiled_kernels(file: Path) -> bytes:
    def compile_them() -> bytes:
        # Numba reads its settings as it is imported, so this needs a process of its own.
        subprocess.run([sys.executable, "-m", "publishing.kernels", file], cwd=ROOT, check=True)
        return file.read_bytes()

    patterns = [f"src/hearts/{part}/*.py" for part in ("bots", "core", "kernels")]
    patterns += ["publishing/kernels*.py", "publishing/requirements.txt"]
    sources = sorted(path for pattern in patterns for path in ROOT.glob(pattern))
    return cached("kernels", b"".join(map(Path.read_bytes, sources)), compile_them)


def web_address(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise argparse.ArgumentTypeError(f"{text!r} is not like https://example.org/hearts/")
    return parts.geturl().rstrip("/") + "/"


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py site", description="Write the static site.")
    parser.add_argument("folder", type=Path, help="a new or empty folder, or an earlier site")
    parser.add_argument("--url", type=web_address, help="where the site will be published")
    parser.add_argument("--server", type=web_address, help="a Hearts server, for live games")
    given = parser.parse_args()
    try:
        with folder.replaced(given.folder) as site:
            build(site, url=given.url, server=given.server)
    except (OSError, CalledProcessError) as error:
        sys.exit(f"The site was not written: {error}")
    size = sum(path.stat().st_size for path in given.folder.rglob("*") if path.is_file())
    print(f"Wrote {size / 1e6:.1f} MB to {given.folder}. To try it:")
    print(f'  python3 -m http.server --bind 127.0.0.1 --directory "{given.folder}"')


if __name__ == "__main__":
    main()
