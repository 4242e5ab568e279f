"""A static host as a phone meets it: it compresses text, and all answers share one slow line."""

import gzip
import threading
import time
from functools import cache
from pathlib import Path
from typing import ClassVar

from tests.support.site import Files

BYTES_A_SECOND = 9e6 / 8
ROUND_TRIP_SECONDS = 0.1
_CHUNK = 8192
_TEXT = (".html", ".js", ".css", ".json", ".svg", ".webmanifest", ".xml", ".txt")


@cache
def as_sent(path):
    content = path.read_bytes()
    return gzip.compress(content, 6) if path.suffix in _TEXT else content


class SlowFiles(Files):
    """It throttles here because Chromium's own throttle misses workers."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    sent: ClassVar[list[tuple[float, int]]] = []
    """Each chunk's time and size."""
    _line, _free_at = threading.Lock(), 0.0

    def setup(self):
        super().setup()
        time.sleep(ROUND_TRIP_SECONDS)  # A new connection takes one more.

    def do_GET(self):  # noqa: N802
        time.sleep(ROUND_TRIP_SECONDS)
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            self.send_error(404)
            return
        content = as_sent(path)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=600")  # as on GitHub Pages
        if path.suffix in _TEXT:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        for start in range(0, len(content), _CHUNK):
            chunk = content[start : start + _CHUNK]
            with SlowFiles._line:
                # A sleep may overrun, which must not count as an idle line.
                free_at = max(SlowFiles._free_at, time.monotonic() - 0.002)
                free_at = SlowFiles._free_at = free_at + len(chunk) / BYTES_A_SECOND
            time.sleep(max(0, free_at - time.monotonic()))
            self.wfile.write(chunk)
            self.sent.append((time.monotonic(), len(chunk)))
