"""Start Hearts with `python3 run.py`, or test it with `python3 run.py test`."""

import os
import shutil
import signal
import subprocess
import sys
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


def main(arguments: "list[str]") -> int:
    run = [find_uv(), "run", "--project", str(HERE)]
    if arguments[:1] == ["test"]:
        command = [*run, "--directory", str(HERE), "pytest", *SHARE_OUT, *arguments[1:]]
    else:
        command = [*run, "--no-default-groups", "hearts", *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no exec. Ctrl-C reaches the child too, which decides what it means.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
