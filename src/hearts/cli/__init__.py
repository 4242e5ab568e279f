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
from hearts.core import checks
from hearts.core.errors import InputError, printable, refusal, shown
from hearts.locales import LANGUAGES, Message

DEFAULT_COMMAND = "serve"

# Each command, with the key of the line that says what it does.
COMMANDS: dict[str, str] = {
    "serve": "cli.serve-summary",
    "play": "play.summary",
    "rules": "cli.rules-summary",
    "replay": "cli.replay-summary",
    "review": "review.summary",
    "analyse": "cli.analyse-summary",
    "backup": "serve.backup-summary",
    "prune": "serve.prune-summary",
    "score": "sheet.summary",
    "arena": "arena.summary",
}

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
        return _run(arguments)
    except InputError as error:
        console.warn(printable(console.words(error.message)))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(arguments: list[str]) -> int:
    # The language is read first, wherever it stands, so that even a usage error is in it.
    console.choose_language(None)
    shared, arguments = _with_shared_options(usage.Parser()).read_known(arguments)
    if shared.lang is not None:
        console.choose_language(checks.one_of("--lang", shared.lang.lower(), LANGUAGES))
    if arguments[:1] == ["help"]:
        shared.help, arguments = True, arguments[1:]
    first = arguments[0] if arguments else "-"
    if first == "--version":
        from importlib.metadata import version

        console.show(f"hearts {version('hearts-game')}")
        return 0
    if shared.help and not arguments:
        _show_overview()
        return 0

    name, rest = (DEFAULT_COMMAND, arguments) if first.startswith("-") else (first, arguments[1:])
    if name not in COMMANDS:
        raise refusal("cli.unknown-command", value=shown(name), choices=tuple(COMMANDS))
    if shared.help:
        _with_shared_options(parser_of(name)).show_help(COMMANDS[name])
        return 0
    command = getattr(import_module(f"hearts.cli.{name}"), name)
    # The server has its own way to stop.
    with nullcontext() if name == "serve" else unwinding_on_stop():
        return command(parser_of(name).read(rest)) or 0


def parser_of(command: str) -> usage.Parser:
    parser = usage.Parser(f"hearts {command}")
    import_module(f"hearts.cli.{command}").add_arguments(parser)
    return parser


def _with_shared_options(parser: usage.Parser) -> usage.Parser:
    parser.add_argument("--lang", metavar="ja|en", help="cli.lang-help")
    parser.add_argument("-h", "--help", action="store_true", help="cli.help-help")
    return parser


def _show_overview() -> None:
    parser = _with_shared_options(usage.Parser())
    parser.add_argument("--version", action="store_true", help="cli.version-help")
    commands = parser.add_argument_group(console.words(Message("cli.commands")))
    for name, summary in COMMANDS.items():
        commands.add_argument(name, help=usage.paragraph(summary))
    parser.usage, parser.epilog = "hearts [COMMAND] [OPTIONS]", usage.paragraph("cli.more-help", 0)
    parser.show_help("cli.about")
