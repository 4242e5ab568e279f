"""The `hearts` command (docs/cli.md).

The command `NAME` is the Typer function `NAME` in `cli/NAME.py`, imported only when it is run.
A parameter's `help` is a catalogue key. `--lang` and `--help` are read here, for every command.
A command refuses bad input by raising `InputError`, and writes through `console`.
"""

import sys
from collections.abc import Sequence
from contextlib import nullcontext

from hearts.cli import console, usage
from hearts.cli.signals import unwinding_on_stop
from hearts.core.errors import InputError, printable
from hearts.locales import Message

DEFAULT_COMMAND = "serve"

# Each command, with the key of the line that says what it does.
COMMANDS: dict[str, str] = {
    "serve": "cli.serve-summary",
    "play": "play.summary",
    "rules": "cli.rules-summary",
    "replay": "cli.replay-summary",
    "review": "review.summary",
    "backup": "serve.backup-summary",
    "prune": "serve.prune-summary",
    "score": "sheet.summary",
    "arena": "arena.summary",
}

BAD_INPUT = 2
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command line, and return its exit status."""
    console.prepare()
    try:
        status = _status_of(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except OSError as error:
        console.drop_output()
        if console.is_closed_pipe(error):
            return 0
        console.warn(Message("cli.system-error", cause=printable(str(error))))
        return 1
    return status


def _status_of(arguments: list[str]) -> int:
    try:
        return _run(usage.take_language(arguments))
    except InputError as error:
        console.warn(printable(console.words(error.message)))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(arguments: list[str]) -> int:
    first = arguments[0] if arguments else "-"
    if first == "--version":
        usage.show_version()
        return 0
    if first in usage.HELP_FLAGS or arguments == ["help"]:
        usage.show_overview(COMMANDS)
        return 0
    if first == "help":
        return _run([*arguments[1:], "--help"])

    name, rest = (DEFAULT_COMMAND, arguments) if first.startswith("-") else (first, arguments[1:])
    if name not in COMMANDS:
        raise usage.unknown_command(name, COMMANDS)
    # The server has its own way to stop.
    with nullcontext() if name == "serve" else unwinding_on_stop():
        return usage.run_command(name, COMMANDS[name], rest)
