"""Builds `web/` into the package. Deno comes from PyPI, so users need no Node."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildWeb(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        web = Path(self.root, "web")
        deno = find_deno()
        # The system's certificates too, for networks that inspect TLS.
        environment = {
            "DENO_TLS_CA_STORE": "mozilla,system",
            **os.environ,
            "PYTHON": sys.executable,
        }
        # `--prod` would remove the checkers from a checkout that has them.
        only_needed = [] if (web / "node_modules" / "eslint").exists() else ["--prod"]
        for step in (["install", "--frozen", *only_needed], ["task", "build"]):
            subprocess.run([deno, *step], cwd=web, env=environment, check=True)


def find_deno() -> str:
    # The build's own Deno is first on the PATH. `find_deno_bin` fails under pip 23.
    if found := shutil.which("deno"):
        return found
    import deno

    return str(deno.find_deno_bin())
