"""A position as the code in its link: `RULES[/CHECK.FIELD...[/STEP]]` (docs/analysis.md)."""

import hashlib
import re
from string import ascii_letters

from hearts.core.cards import DECK
from hearts.core.errors import refusal
from hearts.core.options import Cards
from hearts.core.rule_text import MAX_CODE_LENGTH, read_code, rules_code
from hearts.learn.board.position import EXCHANGES, PARTS, Position, Step

MAX_LINK_LENGTH = MAX_CODE_LENGTH + 600

_PART_LETTERS = "hwprPRW"
_CARDS = "[a-zA-Z]{1,52}"
_UNKNOWN = "0"
_MAY_BE_UNKNOWN = {part for exchange in EXCHANGES for part in exchange}
_PATTERNS = {
    "n": "[0-9]{1,4}",
    "t": "-?[0-9]{1,8}(_-?[0-9]{1,8}){2,6}",
    "k": "[0-9]{1,7}",
    "s": "[0-6]",
    "a": "1",
    **{
        letter: f"{_CARDS}|{_UNKNOWN}" if part in _MAY_BE_UNKNOWN else _CARDS
        for letter, part in zip(_PART_LETTERS, PARTS, strict=True)
    },
    "o": "[0-6]",
    "c": _CARDS,
    "b": "[0-9]{1,2}",
    "v": _CARDS,
}


def code_of(position: Position) -> str:
    fields = {
        "n": position.number or None,
        "t": "_".join(map(str, position.totals)) if any(position.totals) else None,
        "k": position.carry or None,
        "s": position.given_seat or None,
        "a": 1 if position.after_pass else None,
        **{
            letter: _UNKNOWN if cards is None else _spelled(cards)
            for letter, cards in zip(_PART_LETTERS, position.parts, strict=True)
        },
        "o": position.opener,
        "c": _spelled(position.plays),
        "b": position.branch,
        "v": _spelled(position.tried),
    }
    rules = rules_code(position.preset, position.rules)
    body = ".".join(f"{letter}{value}" for letter, value in fields.items() if value is not None)
    if not body:
        return rules
    step = "" if position.at is None else f"/{position.at}"
    return f"{rules}/{_check(rules, body)}.{body}{step}"


def read_link(code: str) -> Position:
    """Reads what was entered. Whether that is a possible deal is for `reading` to say."""
    try:
        return _read(code)
    except ValueError:
        raise refusal("analysis.damaged-link") from None


def read_step(text: str) -> Step:
    if re.fullmatch("[0-9]{1,2}", text):
        return int(text)
    for part in PARTS:
        if part == text:
            return part
    if text == "opener":
        return "opener"
    raise refusal("analysis.no-such-step")


def _read(code: str) -> Position:
    named, _, rest = code.removesuffix("/").partition("/")
    checked, _, step = rest.partition("/")
    if len(code) > MAX_LINK_LENGTH:
        raise ValueError("too long")
    preset, rules = read_code(named)
    if not rest:
        return Position.empty(preset, rules)
    # The check comes first, so that a link that was cut short never reads as an earlier position.
    check, _, body = checked.partition(".")
    fields = {field[:1]: field[1:] for field in body.split(".")}
    fits = all(key in _PATTERNS and re.fullmatch(_PATTERNS[key], fields[key]) for key in fields)
    if not fits or check != _check(named, body):
        raise ValueError("not as it was written")
    position = Position(
        preset,
        rules,
        tuple(map(int, fields["t"].split("_"))) if "t" in fields else (0,) * rules.players,
        number=int(fields.get("n", 0)),
        carry=int(fields.get("k", 0)),
        given_seat=int(fields.get("s", 0)),
        parts=tuple(
            None if fields.get(letter) == _UNKNOWN else _cards(fields.get(letter, ""))
            for letter in _PART_LETTERS
        ),
        after_pass="a" in fields,
        opener=int(fields["o"]) if "o" in fields else None,
        plays=_cards(fields.get("c", "")),
        branch=int(fields["b"]) if "b" in fields else None,
        tried=_cards(fields.get("v", "")),
        at=read_step(step) if step else None,
    )
    places = (len(position.totals) - 1, position.given_seat, position.opener or 0)
    if not places[0] == max(places) == rules.players - 1:
        raise ValueError("no such seat")
    if ("b" in fields) != ("v" in fields) or (position.branch or 0) > len(position.plays):
        raise ValueError("no such branch")
    _ = position.start  # It refuses numbers that are out of range.
    return position


def _check(rules: str, body: str) -> str:
    return hashlib.sha256(f"{rules}/{body}".encode()).hexdigest()[:4]


def _spelled(cards: Cards) -> str | None:
    """There are as many letters as cards."""
    return "".join(ascii_letters[card.index] for card in cards) or None


def _cards(letters: str) -> Cards:
    return tuple(DECK[ascii_letters.index(letter)] for letter in letters)
