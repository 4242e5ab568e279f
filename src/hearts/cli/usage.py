"""Typer parses a command line; its help and its complaints are worded here, in either language."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from importlib import import_module
from typing import Any

import typer

from hearts.cli import console
from hearts.core import checks
from hearts.core.errors import InputError, shown
from hearts.locales import LANGUAGES, Argument, Message

HELP_FLAGS = ("--help", "-h")

_COMMON_OPTIONS = (
    ("--lang ja|en", Message("cli.lang-help")),
    ("-h, --help", Message("cli.help-help")),
)
_GUTTERS, _LEAST_ROOM = 5, 24
_BOUNDS = {"ge": "cli.too-small", "le": "cli.too-large"}


def refusal(reason: str, /, **args: Argument) -> InputError:
    return InputError(reason, Message(f"cli.{reason}", **args))


def take_language(arguments: list[str]) -> list[str]:
    """Obey `--lang` wherever it stands, so that even a usage error is in that language."""
    console.choose_language(None)
    rest, unread = [], iter(arguments)
    for argument in unread:
        flag, equals, value = argument.partition("=")
        if argument == "--":
            rest += [argument, *unread]
        elif flag != "--lang":
            rest.append(argument)
        elif name := value if equals else next(unread, ""):
            console.choose_language(checks.one_of("--lang", name.lower(), LANGUAGES))
        else:
            raise refusal("needs-value", name="--lang")
    return rest


def load_command(name: str) -> Any:
    app = typer.Typer(add_completion=False)
    function = getattr(import_module(f"hearts.cli.{name}"), name)
    app.command(name, add_help_option=False, context_settings={"allow_extra_args": True})(function)
    return typer.main.get_command(app)


def run_command(name: str, summary: str, arguments: list[str]) -> int:
    command = load_command(name)
    options = arguments[: arguments.index("--")] if "--" in arguments else arguments
    if any(flag in options for flag in HELP_FLAGS):
        _show_help(command, summary)
        return 0
    try:
        with command.make_context(f"hearts {name}", arguments) as context:
            if context.args:
                raise refusal("extra-argument", value=shown(context.args[0]), command=name)
            command.invoke(context)
    except typer.Exit as stop:
        return stop.exit_code
    except typer.Abort:
        raise KeyboardInterrupt from None
    except typer.TyperException as error:
        raise _reworded(error, command) from None
    return 0


def unknown_command(name: str, commands: Iterable[str]) -> InputError:
    return refusal("unknown-command", value=shown(name), choices=tuple(commands))


def _reworded(error: typer.TyperException, command: Any) -> InputError:
    """Typer does not export its kinds of error, so they are told apart by what they carry."""
    flags = {
        flag: parameter
        for parameter in command.params
        for flag in (*parameter.opts, *parameter.secondary_opts)
        if flag.startswith("-")
    }
    if flag := getattr(error, "option_name", None):
        if flag in flags:
            return refusal("takes-no-value" if flags[flag].is_flag else "needs-value", name=flag)
        if close := get_close_matches(flag, [*flags, "--lang", "--help"], n=1, cutoff=0.75):
            return refusal("misspelt-flag", value=shown(flag), name=close[0])
        return refusal("unknown-flag", value=shown(flag), command=command.name)
    if parameter := getattr(error, "param", None):
        if type(error).__name__ == "MissingParameter":
            return refusal("missing", name=_name_of(parameter), command=command.name)
        return _bad_value(_name_of(parameter), error.__cause__, command.name)
    return refusal("bad-usage", command=command.name)


def _bad_value(name: str, cause: BaseException | None, command: str) -> InputError:
    from pydantic import ValidationError

    if not isinstance(cause, ValidationError):
        return refusal("bad-usage", command=command)
    fault = cause.errors()[0]
    about = {"name": name, "value": shown(fault["input"])}
    for kind, key in _BOUNDS.items():
        if kind in fault.get("ctx", {}):
            return InputError("bad-value", Message(key, bound=str(fault["ctx"][kind]), **about))
    if fault["type"].startswith("int_"):
        return refusal("not-whole", **about)
    return refusal("bad-value", command=command, **about)


def _is_option(parameter: Any) -> bool:
    return bool(parameter.param_type_name == "option")


def _name_of(parameter: Any) -> str:
    if _is_option(parameter):
        return str(max(parameter.opts, key=len))
    return str(parameter.metavar or parameter.name.upper())


def show_version() -> None:
    from importlib.metadata import version

    console.show(f"hearts {version('hearts-game')}")


def show_overview(commands: Mapping[str, str]) -> None:
    console.show(Message("cli.usage", line="hearts [COMMAND] [OPTIONS]"))
    _show_paragraph(Message("cli.about"))
    _show_list("cli.commands", [(name, Message(key)) for name, key in commands.items()])
    _show_list("cli.options", [*_COMMON_OPTIONS, ("--version", Message("cli.version-help"))])
    _show_paragraph(Message("cli.more-help"))


def _show_help(command: Any, summary: str) -> None:
    line, arguments, options = f"hearts {command.name}", [], []
    for parameter in command.params:
        if parameter.hidden:
            continue
        about = Message(parameter.help) if parameter.help else ""
        if not _is_option(parameter):
            name = _name_of(parameter)
            name += "..." if parameter.nargs == -1 and "..." not in name else ""
            line += f" {name}" if parameter.required else f" [{name}]"
            arguments.append((name, about))
        else:
            flags = ", ".join([*parameter.opts, *parameter.secondary_opts])
            value = "" if parameter.is_flag else f" {parameter.metavar or parameter.name.upper()}"
            options.append((flags + value, about))
    console.show(Message("cli.usage", line=f"{line} [OPTIONS]"))
    _show_paragraph(Message(summary))
    if arguments:
        _show_list("cli.arguments", arguments)
    _show_list("cli.options", [*options, *_COMMON_OPTIONS])


def _show_paragraph(message: Message, style: str = "") -> None:
    from hearts.cli.drawing import show_prose

    console.show()
    show_prose(console.rich_console(), message, style)


def _show_list(title: str, rows: Sequence[tuple[str, Message | str]]) -> None:
    from rich.text import Text

    from hearts.cli.drawing import show_columns, wrapped

    screen = console.rich_console()
    room = screen.width - max(len(name) for name, _ in rows) - _GUTTERS
    lines: list[list[Text | str]] = [
        [Text("" if place else name, "cyan"), line]
        for name, about in rows
        for place, line in enumerate(wrapped(console.words(about), max(room, _LEAST_ROOM)))
    ]
    _show_paragraph(Message(title), "bold")
    show_columns(screen, lines)
