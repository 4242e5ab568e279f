"""Lists a release's files for the service worker, `web/src/install/service-worker.ts`."""

import hashlib
import json
from fnmatch import fnmatch
from pathlib import Path

WORKER = "service-worker.js"

_LISTING = "const FILES = "
# Only crawlers, hosts and link previews read these.
_NOT_KEPT = (WORKER, ".*", "404.html", "manifest.json", "preview.jpg", "robots.txt", "sitemap.xml")


def fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def list_files(site: Path) -> None:
    """Run it last. Any change to a file then changes the worker, which is how browsers find out."""
    paths = sorted(path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    kept = [path for path in paths if not any(fnmatch(path, other) for other in _NOT_KEPT)]
    # A page is listed by its folder, since some hosts redirect from `index.html`.
    files = {
        path.removesuffix("index.html"): fingerprint((site / path).read_bytes()) for path in kept
    }
    lines = (site / WORKER).read_text("utf-8").splitlines()
    code = [line for line in lines if not line.startswith(_LISTING)]
    (site / WORKER).write_bytes("\n".join([f"{_LISTING}{json.dumps(files)};", *code]).encode())
