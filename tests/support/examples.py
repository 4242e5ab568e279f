"""The manual's `hearts` commands, as a reader would type them."""

import re
import shlex
from pathlib import Path

from tests.support.cli import hearts

DOCS = Path(__file__).parents[2] / "docs"
_COMMAND = re.compile(r"^(?:\$ )?(?:yes (\w+) \| )?hearts (.*)\n(\{.*\})?", re.MULTILINE)
_SAVED = re.compile(r"as `(\w+\.(?:py|txt))`:\n\n```\w+\n(.*?)```", re.DOTALL)
_SHOWN = re.compile(r"^\$ cat (\S+)\n(.*?)^(?=\$)", re.MULTILINE | re.DOTALL)


def save_files_of(page):
    """Those that the page tells its reader to save, or shows, into the current folder."""
    text = page.read_text("utf-8")
    for name, content in (*_SAVED.findall(text), *_SHOWN.findall(text)):
        Path(name).write_text(content, "utf-8")


def commands_of(page):
    """Each is what is typed again and again, the arguments, and any output that the page shows."""
    blocks = re.findall(r"(?ms)^```\w*\n(.*?)^```", page.read_text("utf-8"))
    return _COMMAND.findall("\n".join(blocks))


def run_example(line, typed=""):
    """As written, but that a tournament is cut to two deals or one game."""
    arguments = shlex.split(re.sub(r" --deals \d+", "", re.sub(r"--games \d+", "--games 1", line)))
    if arguments[0] == "arena":
        arguments += ["--workers", "1"]
        arguments += ["--deals", "2"] * ("--games" not in arguments)
    return hearts(*arguments, stdin=f"{typed}\n" * 200 if typed else "auto\nauto\nquit\n")
