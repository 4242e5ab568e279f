"""Naming a bot: a level, `module:Class`, or the command line of a program."""

import os
import re
import shlex
import shutil
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from hearts.bots import LEVELS
from hearts.core import checks
from hearts.core.errors import InputError, printable, refusal, shown

LONGEST_SPEC = 4000

_LABELLED = re.compile(r"([\w.+×-]+)=(.+)", re.DOTALL)
_CLASS = re.compile(r"([\w.]+|.+\.py):[^\W\d][\w.]*")


@dataclass(frozen=True)
class Entrant:
    name: str
    kind: Literal["level", "class", "program"]
    source: tuple[str, ...]
    """The level, the `module:Class`, or the words of the command."""
    folder: str = ""
    """Where it was named, and so where it runs."""


def read_entrant(spec: object) -> Entrant:
    """`NAME=` in front gives any bot a name of its own."""
    if not isinstance(spec, str) or len(spec) > LONGEST_SPEC or "\0" in spec:
        raise _unknown(spec)
    text = spec.strip()
    name = printable(text)
    if labelled := _LABELLED.fullmatch(text):
        name, text = checks.player_name(labelled[1]), labelled[2].strip()
    if text.lower() in LEVELS:
        return Entrant(name, "level", (text.lower(),))
    match = _CLASS.fullmatch(text)
    if match and (" " not in text or os.path.isfile(match[1])):
        return Entrant(name, "class", (text,), os.getcwd())
    return Entrant(name, "program", _command(text), os.getcwd())


def read_entrants(specs: Sequence[object]) -> tuple[Entrant, ...]:
    """Bots that share a name are numbered from the second on."""
    entrants = []
    seen: Counter[str] = Counter()
    for entrant in map(read_entrant, specs):
        seen[entrant.name] += 1
        count = seen[entrant.name]
        entrants.append(entrant if count == 1 else replace(entrant, name=f"{entrant.name}#{count}"))
    return tuple(entrants)


def _command(text: str) -> tuple[str, ...]:
    words = [text] if os.path.isfile(text) else _split(text)
    # A lone word is far more often a misspelt level than a program on the PATH.
    if not words or (len(words) == 1 and not (os.path.dirname(text) or os.path.isfile(text))):
        raise _unknown(text)
    first, *rest = words
    if first.endswith(".py") and os.path.isfile(first):
        return (sys.executable, first, *rest)
    if found := shutil.which(first):
        # Windows adds only `.exe` to a name by itself, and cannot run a `.cmd` by a path with `/`.
        return (os.path.abspath(found) if sys.platform == "win32" else first, *rest)
    folder, name = os.path.split(os.path.abspath(first))
    if found := shutil.which(name, path=folder):
        return (os.path.abspath(found), *rest)
    key = "arena.not-runnable" if os.path.exists(first) else "arena.no-program"
    raise refusal(key, value=shown(first))


def _split(text: str) -> list[str]:
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if os.sep == "\\":
        lexer.escape = ""
    try:
        return list(lexer)
    except ValueError:
        raise refusal("arena.open-quote", value=shown(text)) from None


def _unknown(spec: object) -> InputError:
    return refusal("arena.unknown-bot", value=shown(spec), levels=LEVELS)
