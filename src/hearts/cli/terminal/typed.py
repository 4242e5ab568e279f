"""What a person types at the prompt: a command, or cards spelled any way."""

import io
import re
import sys
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import TypeVar

from hearts.core.cards import Card, read_card
from hearts.core.errors import InputError, printable, refusal, shown
from hearts.core.view import MoonWay

MAX_LINE_LENGTH = 200

_Name = TypeVar("_Name", bound=str)

# No command can be read as a card, which is why `q`, the queen, does not quit.
_COMMANDS = {
    "help": ("?", "ヘルプ"),
    "hint": ("ヒント",),
    "auto": ("おまかせ",),
    "claim": ("全部", "ぜんぶ"),
    "undo": ("戻す", "もどす", "待った"),
    "last": ("前", "まえ"),
    "score": ("scores", "点数", "スコア"),
    "rules": ("ルール",),
    "quit": ("exit", "終了", "やめる"),
}
_MOON_WAYS: dict[MoonWay, tuple[str, ...]] = {
    "shooter": ("1", "me", "自分"),
    "others": ("2", "相手"),
}
_SEPARATORS = r"[\s,、。・/+]+"
_SPELLING_LENGTHS = range(20, 1, -1)


def at_a_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def prepare_input() -> None:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    if at_a_terminal():
        with suppress(ImportError):
            import readline  # noqa: F401 (it gives `input` line editing)


def read_line(prompt: str) -> str:
    """Raises `EOFError` at the end of input. A piped line is echoed, as a terminal would."""
    if at_a_terminal():
        return input(prompt)[:MAX_LINE_LENGTH].strip()
    # A whole line, so that a program at the other end of the pipe can read it and answer.
    print(prompt.rstrip(), flush=True)
    line = sys.stdin.readline(MAX_LINE_LENGTH + 2) if sys.stdin else ""
    if not line:
        raise EOFError
    if len(line.rstrip("\r\n")) > MAX_LINE_LENGTH:
        raise refusal("cli.long-line", most=MAX_LINE_LENGTH)
    line = line.lstrip("\ufeff").strip()
    if not sys.stdin.isatty():
        print(f"  {printable(line)}".rstrip(), flush=True)
    return line


def command_in(line: str) -> str | None:
    return _named(line, _COMMANDS)


def moon_typed(line: str) -> MoonWay:
    if way := _named(line, _MOON_WAYS):
        return way
    raise refusal("cli.type-a-moon")


def _named(line: str, names: Mapping[_Name, tuple[str, ...]]) -> _Name | None:
    word = unicodedata.normalize("NFKC", line).lower()
    return next((name for name, others in names.items() if word in (name, *others)), None)


def cards_typed(line: str, legal: Sequence[Card]) -> list[Card]:
    """Reads cards with or without spaces between; a rank will do where one legal card has it."""
    line = unicodedata.normalize("NFKC", line)
    tokens = [token for token in re.split(_SEPARATORS, line) if token]
    cards = _run_of_cards("".join(tokens))
    if cards is not None:
        return list(cards)
    return [card for token in tokens for card in _run_of_cards(token) or [_by_rank(token, legal)]]


def _run_of_cards(text: str) -> tuple[Card, ...] | None:
    @cache
    def from_place(start: int) -> tuple[Card, ...] | None:
        if start == len(text):
            return ()
        for end in (start + length for length in _SPELLING_LENGTHS):
            if end <= len(text) and (rest := from_place(end)) is not None:
                with suppress(InputError):
                    return (read_card(text[start:end]), *rest)
        return None

    return from_place(0)


def _by_rank(token: str, legal: Sequence[Card]) -> Card:
    try:
        rank = read_card(f"♠{token}").rank
    except InputError:
        raise refusal("cli.not-understood", value=shown(token)) from None
    matches = [card for card in legal if card.rank == rank]
    if not matches:
        raise refusal("cli.no-such-rank", value=shown(token))
    if len(matches) > 1:
        raise refusal("cli.which-card", value=shown(token), cards=matches)
    return matches[0]
