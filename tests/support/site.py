"""The static site: built once for a whole run of the tests, and served by a plain file server."""

import os
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from filelock import FileLock

ROOT = Path(__file__).parents[2]
SUBFOLDER = "/games/hearts/"
PUBLISHED_AT = f"https://example.org{SUBFOLDER}"


def build_site(folder):
    command = [sys.executable, ROOT / "run.py", "site", folder, "--url", PUBLISHED_AT]
    subprocess.run(command, check=True)


def built_site(tmp_path_factory):
    """Every process of a run shares one. `HEARTS_SITE` names a site that is built already."""
    if given := os.environ.get("HEARTS_SITE"):
        return Path(given)
    base = tmp_path_factory.getbasetemp()
    site = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "static-site"
    with FileLock(site.with_suffix(".lock")):
        if not site.exists():
            build_site(site)
    return site


class Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        inside = path.startswith(SUBFOLDER)
        return super().translate_path(path[len(SUBFOLDER) - 1 :] if inside else "/nowhere")

    def do_GET(self):
        path = urlsplit(self.path).path
        self.server.asked.append(path)
        if any(part in path for part in self.server.refused):
            self.send_error(503)
        else:
            super().do_GET()

    def log_message(self, *_):
        pass


class FileServer(ThreadingHTTPServer):
    """It has no fallback route and no special headers, and serves `folder` under a subfolder."""

    request_queue_size = 64

    def __init__(self, folder, handler=Files):
        super().__init__(("127.0.0.1", 0), None)
        self.url = f"http://127.0.0.1:{self.server_port}{SUBFOLDER}"
        self.asked = []
        self.refused = set()
        """A path that holds one of these gets an error."""
        self._handler = handler
        self.serve(folder)
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def serve(self, folder):
        self.RequestHandlerClass = partial(self._handler, directory=folder)

    def stop(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


@contextmanager
def serving(folder):
    server = FileServer(folder)
    try:
        yield server
    finally:
        server.stop()


if __name__ == "__main__":
    build_site(sys.argv[1])
