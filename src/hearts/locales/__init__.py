"""Every word a player sees, for Python and the browser alike.

The key `error.bad-card` is the entry `bad-card` of `<language>/error.json`. An entry is a
sentence with `{name}` slots, or `{"one": ..., "other": ...}`, chosen by the argument `count`.
"""

from __future__ import annotations

import json
import os
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, Literal, Protocol, TypeAlias

if TYPE_CHECKING:  # `import hearts` needs nothing but the standard library.
    from hearts.locales.phrase import Phrase

Language: TypeAlias = Literal["en", "ja"]
LANGUAGES: tuple[Language, ...] = ("en", "ja")


class Labelled(Protocol):
    """Something that reads the same in every language, such as a card."""

    @property
    def label(self) -> str: ...


Argument: TypeAlias = "str | int | Labelled | Message | Sequence[Argument]"


class Message:
    """A sentence that has not been given its language yet."""

    __slots__ = ("args", "key")

    def __init__(self, key: str, /, **args: Argument) -> None:
        self.key = key
        self.args = args

    def text(self, language: Language) -> str:
        area, _, name = self.key.partition(".")
        entry = catalogue(language, area)[name]
        if not isinstance(entry, str):
            entry = entry["one" if self.args["count"] == 1 else "other"]
        return entry.format_map({slot: _words(arg, language) for slot, arg in self.args.items()})

    def to_json(self) -> Phrase:
        """The form that the browser puts into words itself."""
        return {"key": self.key, "args": {slot: _json(arg) for slot, arg in self.args.items()}}

    @classmethod
    def from_json(cls, phrase: Phrase) -> Message:
        return cls(phrase["key"], **{slot: _argument(arg) for slot, arg in phrase["args"].items()})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and self.to_json() == other.to_json()

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{self.args!r})"


def say(language: Language, key: str, /, **args: Argument) -> str:
    return Message(key, **args).text(language)


@cache
def catalogue(language: Language, area: str) -> dict[str, str | dict[str, str]]:
    # os.path, because pathlib and importlib.resources would slow `import hearts`.
    path = os.path.join(os.path.dirname(__file__), language, f"{area}.json")
    with open(path, encoding="utf-8") as file:
        entries: dict[str, str | dict[str, str]] = json.load(file)
    return entries


def _words(argument: Argument, language: Language) -> str:
    if isinstance(argument, str | int):
        return str(argument)
    if isinstance(argument, Message):
        return argument.text(language)
    if isinstance(argument, Sequence):
        comma = say(language, "common.comma")
        return comma.join(_words(item, language) for item in argument)
    return argument.label


def _json(argument: Argument) -> object:
    if isinstance(argument, str | int):
        return argument
    if isinstance(argument, Message):
        return argument.to_json()
    if isinstance(argument, Sequence):
        return [_json(item) for item in argument]
    return argument.label


def _argument(written: Any) -> Argument:
    if isinstance(written, list):
        return [_argument(item) for item in written]
    return written if isinstance(written, str | int) else Message.from_json(written)
