"""The `hearts` command (docs/cli.md).

The command `NAME` lives in `cli/NAME.py`, which is imported only when it is run. There
`add_arguments` declares its options, and the function `NAME` runs it and may return a status.
`--lang` and `--help` are read here, for every command.
A command refuses bad input by raising `InputError`, and writes through `console`.
"""

import sys
from collections.abc import Sequence
from contextlib import nullcontext
from importlib import import_module

from hearts.cli import console, usage
from hearts.cli.signals import unwinding_on_stop
from hearts.core.errors import InputError, printable, shown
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

_HELP_FLAGS = frozenset({"--help", "-h"})

BAD_INPUT = 2
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs a command line, and returns its exit status."""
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
        from importlib.metadata import version

        console.show(f"hearts {version('hearts-game')}")
        return 0
    if first in _HELP_FLAGS or arguments == ["help"]:
        usage.show_overview(COMMANDS)
        return 0
    if first == "help":
        return _run([*arguments[1:], "--help"])

    name, rest = (DEFAULT_COMMAND, arguments) if first.startswith("-") else (first, arguments[1:])
    if name not in COMMANDS:
        raise usage.refusal("unknown-command", value=shown(name), choices=tuple(COMMANDS))
    parser = parser_of(name)
    if _HELP_FLAGS.intersection(rest[: rest.index("--")] if "--" in rest else rest):
        parser.show_help(COMMANDS[name])
        return 0
    command = getattr(import_module(f"hearts.cli.{name}"), name)
    # The server has its own way to stop.
    with nullcontext() if name == "serve" else unwinding_on_stop():
        return command(parser.read(rest)) or 0


def parser_of(command: str) -> usage.Parser:
    parser = usage.Parser(command)
    import_module(f"hearts.cli.{command}").add_arguments(parser)
    return parser
