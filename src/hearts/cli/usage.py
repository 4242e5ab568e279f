"""argparse reads a command line, and gives its complaints and its help in either language."""

import argparse
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any, NoReturn

from hearts.cli import console
from hearts.core.errors import refusal, shown
from hearts.locales import Message

# argparse starts an option's help at this column at most.
_HELP_COLUMN = 24

# The messages that argparse asks gettext for, each with ours. argparse fills the `%` slots.
_TRANSLATIONS = {
    "argument %(argument_name)s: %(message)s": Message(
        "cli.bad-option", name="%(argument_name)s", problem="%(message)s"
    ),
    "expected one argument": Message("cli.needs-value"),
    "ignored explicit argument %r": Message("cli.takes-no-value", value="%.40s"),
    "invalid %(type)s value: %(value)r": Message("cli.not-whole", value="%(value).40s"),
    "the following arguments are required: %s": Message("cli.missing", name="%s"),
    "usage: ": Message("cli.usage"),
    "positional arguments": Message("cli.arguments"),
    "options": Message("cli.options"),
}


class Parser(argparse.ArgumentParser):
    """The `help` of each argument is a catalogue key."""

    def __init__(self, prog: str = "hearts") -> None:
        self.arguments: list[argparse.Action] = []
        # The words come wrapped, since argparse cannot wrap Japanese.
        layout = argparse.RawTextHelpFormatter
        with _translated():
            super().__init__(prog, formatter_class=layout, add_help=False, allow_abbrev=False)

    def add_argument(self, *names: str, **how: Any) -> argparse.Action:
        self.arguments.append(super().add_argument(*names, **how))
        return self.arguments[-1]

    def error(self, message: str | Message) -> NoReturn:
        raise refusal("cli.bad-usage", problem=message, command=self.prog)

    def read_known(self, words: Sequence[str]) -> tuple[argparse.Namespace, list[str]]:
        # Options may stand between a list's items. Python 3.11 loses `--` when it allows for that.
        parse = self.parse_known_args if "--" in words else self.parse_known_intermixed_args
        with _translated():
            return parse(words)

    def read(self, words: Sequence[str]) -> argparse.Namespace:
        args, extra = self.read_known(words)
        if extra := [word for word in extra if word != "--"]:
            self._refuse_extra(extra[0])
        return args

    def _refuse_extra(self, word: str) -> NoReturn:
        if not word.startswith("-") or word == "-":
            self.error(Message("cli.extra-argument", value=shown(word)))
        flag = word.partition("=")[0]
        flags = [name for each in self.arguments for name in each.option_strings]
        if close := get_close_matches(flag, [*flags, "--lang", "--help"], n=1, cutoff=0.75):
            raise refusal("cli.misspelt-flag", value=shown(flag), name=close[0])
        self.error(Message("cli.unknown-flag", value=shown(flag)))

    def show_help(self, summary: str) -> None:
        self.description = paragraph(summary, 0)
        for each in self.arguments:
            each.help = paragraph(str(each.help)).replace("%", "%%")
        with _translated():
            console.show(self.format_help().rstrip())


def paragraph(key: str, indent: int = _HELP_COLUMN) -> str:
    """Returns a message, wrapped to fit the terminal from a column on."""
    from hearts.cli.drawing import wrapped

    width = max(shutil.get_terminal_size().columns - indent - 2, _HELP_COLUMN)
    return "\n".join(wrapped(console.words(Message(key)), width))


@contextmanager
def _translated() -> Iterator[None]:
    """argparse passes every message through its `_`, which is gettext's by default."""
    gettext = vars(argparse)["_"]
    vars(argparse)["_"] = lambda text: console.words(_TRANSLATIONS.get(text) or text)
    try:
        yield
    finally:
        vars(argparse)["_"] = gettext
