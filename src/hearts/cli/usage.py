"""argparse reads a command line. Its complaints and the help are worded here, in each language."""

import argparse
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any, NoReturn

from hearts.cli import console
from hearts.core import checks
from hearts.core.errors import InputError, shown
from hearts.locales import LANGUAGES, Argument, Message

_COMMON_OPTIONS = (("--lang ja|en", "cli.lang-help"), ("-h, --help", "cli.help-help"))
_GUTTERS, _LEAST_ROOM = 5, 24

# The messages that argparse asks gettext for, each with ours. argparse fills the `%` slots.
_TRANSLATIONS = {
    "argument %(argument_name)s: %(message)s": Message(
        "cli.bad-option", name="%(argument_name)s", problem="%(message)s"
    ),
    "expected one argument": Message("cli.needs-value"),
    "ignored explicit argument %r": Message("cli.takes-no-value", value="%.40s"),
    "invalid %(type)s value: %(value)r": Message("cli.not-whole", value="%(value).40s"),
    "the following arguments are required: %s": Message("cli.missing", name="%s"),
}


def refusal(reason: str, /, **args: Argument) -> InputError:
    return InputError(reason, Message(f"cli.{reason}", **args))


class Parser(argparse.ArgumentParser):
    """Reads one command's arguments. The `help` of each is a catalogue key."""

    def __init__(self, command: str) -> None:
        super().__init__(f"hearts {command}", add_help=False, allow_abbrev=False)
        self.arguments: list[argparse.Action] = []

    def add_argument(self, *names: str, **how: Any) -> argparse.Action:
        self.arguments.append(super().add_argument(*names, **how))
        return self.arguments[-1]

    def error(self, message: str | Message) -> NoReturn:
        raise refusal("bad-usage", problem=message, command=self.prog)

    def read(self, words: Sequence[str]) -> argparse.Namespace:
        # Options may stand between a list's items. Python 3.11 loses `--` when it allows for that.
        parse = self.parse_known_args if "--" in words else self.parse_known_intermixed_args
        with _translated():
            args, extra = parse(words)
        if extra := [word for word in extra if word != "--"]:
            self._refuse_extra(extra[0])
        return args

    def _refuse_extra(self, word: str) -> NoReturn:
        if not word.startswith("-") or word == "-":
            self.error(Message("cli.extra-argument", value=shown(word)))
        flag = word.partition("=")[0]
        flags = [name for each in self.arguments for name in each.option_strings]
        if close := get_close_matches(flag, [*flags, "--lang", "--help"], n=1, cutoff=0.75):
            raise refusal("misspelt-flag", value=shown(flag), name=close[0])
        self.error(Message("cli.unknown-flag", value=shown(flag)))

    def show_help(self, summary: str) -> None:
        line, positionals, options = self.prog, [], []
        for each in self.arguments:
            name = " ".join(filter(None, (*each.option_strings, str(each.metavar or ""))))
            if each.option_strings:
                options.append((name, str(each.help)))
            else:
                name += "..." if each.nargs == "+" else ""
                line += f" {name}" if each.required else f" [{name}]"
                positionals.append((name, str(each.help)))
        console.show(Message("cli.usage", line=f"{line} [OPTIONS]"))
        _show_paragraph(summary)
        if positionals:
            _show_list("cli.arguments", positionals)
        _show_list("cli.options", [*options, *_COMMON_OPTIONS])


@contextmanager
def _translated() -> Iterator[None]:
    """argparse passes every message through its `_`, which is gettext's by default."""
    gettext = vars(argparse)["_"]
    vars(argparse)["_"] = lambda text: console.words(_TRANSLATIONS.get(text) or text)
    try:
        yield
    finally:
        vars(argparse)["_"] = gettext


def take_language(arguments: list[str]) -> list[str]:
    """Obeys `--lang` wherever it stands, so that even a usage error is in that language."""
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
            raise refusal("bad-option", name="--lang", problem=Message("cli.needs-value"))
    return rest


def show_overview(commands: Mapping[str, str]) -> None:
    console.show(Message("cli.usage", line="hearts [COMMAND] [OPTIONS]"))
    _show_paragraph("cli.about")
    _show_list("cli.commands", list(commands.items()))
    _show_list("cli.options", [*_COMMON_OPTIONS, ("--version", "cli.version-help")])
    _show_paragraph("cli.more-help")


def _show_paragraph(key: str, style: str = "") -> None:
    from hearts.cli.drawing import show_heading

    show_heading(Message(key), style)


def _show_list(title: str, rows: Sequence[tuple[str, str]]) -> None:
    """Each row is a name, and the key of the words about it."""
    from rich.text import Text

    from hearts.cli.drawing import show_columns, wrapped

    room = console.screen().width - max(len(name) for name, _ in rows) - _GUTTERS
    lines: list[list[Text | str]] = [
        [Text("" if place else name, "cyan"), line]
        for name, key in rows
        for place, line in enumerate(wrapped(console.words(Message(key)), max(room, _LEAST_ROOM)))
    ]
    _show_paragraph(title, "bold")
    show_columns(lines)
