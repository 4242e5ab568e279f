"""Start Hearts with `python3 run.py`, or test it with `python3 run.py test`.

`python3 run.py site FOLDER` builds the static site.
`python3 run.py install postgres` adds an extra, such as the driver for PostgreSQL.
"""

import os
import platform
import shutil
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

HERE = Path(__file__).resolve().parent
SHARE_OUT = ("-n", "auto", "--maxprocesses", "4", "--dist", "loadfile", "--no-loadscope-reorder")


def find_uv() -> str:
    """The uv on the PATH, or else a private copy, installed on the first run."""
    private = HERE / ".uv"
    scripts = private / ("Scripts" if os.name == "nt" else "bin")
    if not (shutil.which("uv") or shutil.which("uv", path=scripts)):
        print("Installing uv in", private, file=sys.stderr)
        has_venv = subprocess.call([sys.executable, "-m", "venv", private]) == 0
        # Debian's Python may come with pip and without venv.
        pip = [scripts / "python"] if has_venv else [sys.executable]
        where = [] if has_venv else ["--target", private]
        subprocess.call([*pip, "-m", "pip", "install", "--quiet", *where, "uv"], stdout=sys.stderr)
    found = shutil.which("uv") or shutil.which("uv", path=scripts)
    return found or sys.exit("uv could not be installed: see https://docs.astral.sh/uv/")


def python_with_wheels() -> "str | None":
    """What to ask uv for, where some Pythons cannot install Hearts. It fetches one if need be."""
    if sys.platform == "darwin" and platform.machine() == "x86_64":
        return ">=3.11,<3.14"  # Numba has none for later ones on Intel Macs.
    if (
        sys.platform == "win32"
        and "arm64" in (sysconfig.get_platform() + platform.machine()).lower()
    ):
        return "cpython-3.13-windows-x86_64-none"  # Deno has none for ARM, which can run x64 code.
    return None


def main(arguments: "list[str]") -> int:
    if python := python_with_wheels():
        os.environ.setdefault("UV_PYTHON", python)
    uv, project = find_uv(), ["--project", str(HERE)]
    run = [uv, "run", *project]
    if arguments[:1] == ["test"]:
        command = [*run, "--directory", str(HERE), "pytest", *SHARE_OUT, *arguments[1:]]
    elif arguments[:1] == ["site"]:
        tools = ["--with-requirements", str(HERE / "publishing" / "requirements.txt")]
        # By name and not by `--directory`, so that FOLDER is relative to where it was typed.
        os.environ["PYTHONPATH"] = str(HERE)
        command = [
            *run,
            "--no-default-groups",
            *tools,
            "python",
            "-m",
            "publishing",
            *arguments[1:],
        ]
    elif arguments[:1] == ["install"]:
        extras = [f"--extra={name}" for name in arguments[1:]]
        command = [uv, "sync", *project, "--inexact", "--no-default-groups", *extras]
    else:
        command = [*run, "--no-default-groups", "hearts", *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no exec. Ctrl-C reaches the child too, which decides what it means.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
