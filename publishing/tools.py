"""Where the source is, and the programs that the build runs."""

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
WEB = ROOT / "web"
PACKAGE = ROOT / "src" / "hearts"
PYODIDE = WEB / "node_modules" / "pyodide"


def deno(*arguments: str | Path, **settings: str) -> None:
    """Runs Deno in `web/`, with these settings added to its environment."""
    # The system's certificates too, for networks that inspect TLS.
    environment = {"DENO_TLS_CA_STORE": "mozilla,system", **os.environ, **settings}
    subprocess.run(["deno", *arguments], cwd=WEB, env=environment, check=True)
