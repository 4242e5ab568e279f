"""Options as text: `points=QH:13,JD:-10` at a prompt, and `classic.n5.vQH~13` in a link."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from hearts.core.errors import malformed, shown
from hearts.core.options import option_name
from hearts.core.presets import PRESETS
from hearts.core.rules import Rules

MAX_CODE_LENGTH = 1000

# Shared links hold these letters, so they never change.
_LETTERS = {
    "players": "n",
    "removed": "r",
    "passing": "p",
    "pass_count": "c",
    "unpassable": "u",
    "opening": "o",
    "first_trick_points": "f",
    "break_hearts": "b",
    "queen_escape": "q",
    "points": "v",
    "no_trick_bonus": "z",
    "moon": "m",
    "sun": "s",
    "reprieves": "g",
    "target": "t",
    "ends": "e",
    "deals": "d",
    "ties": "i",
    "show_minus": "w",
}
_NAMES = {letter: name for name, letter in _LETTERS.items()}
_SWITCHES = ("first_trick_points", "queen_escape", "sun", "show_minus")
_TRUTH = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}
_NOTHING = ("", "none", "null", "[]", "{}")


def read_assignments(assignments: Iterable[str]) -> dict[str, object]:
    """Options from `NAME=VALUE` texts; a later one replaces an earlier."""
    options = {}
    for assignment in assignments:
        name, equals, text = unicodedata.normalize("NFKC", assignment).partition("=")
        if not equals or len(text) > MAX_CODE_LENGTH:
            raise malformed("bad-assignment", value=shown(assignment))
        name = option_name(name.strip().lower().replace("-", "_"))
        options[name] = _read_value(name, text)
    return options


def _read_value(name: str, text: str) -> object:
    text = text.strip().replace("−", "-")
    word = text.lower()
    parts = re.findall(r"[^\s,、]+", re.sub(r"\s*:\s*", ":", text))
    if name in ("removed", "unpassable"):
        return [] if word in _NOTHING else parts
    if name in ("points", "reprieves"):
        return {} if word in _NOTHING else _read_table(name, parts)
    if name in _SWITCHES:
        return _TRUTH.get(word, text)
    if name == "deals" and word in _NOTHING:
        return None
    if name == "passing" and word[:1].isdigit():
        return [_number(part) for part in parts]
    return _number(word)


def _read_table(name: str, parts: list[str]) -> dict[str, object]:
    table: dict[str, object] = {}
    for part in parts:
        key, colon, number = part.partition(":")
        if not colon:
            example = "QH:13,JD:-10" if name == "points" else "100:50"
            raise malformed("bad-pair", name=name, value=shown(part), example=example)
        if key in table:
            raise malformed("listed-twice", name=name, value=shown(key))
        table[key] = _number(number)
    return table


def _number(text: str) -> int | str:
    """Text that is no number is left for the option's own check to refuse."""
    return int(text) if re.fullmatch(r"[+-]?\d{1,9}", text) else text


def nearest_preset(rules: Rules) -> str:
    return min(PRESETS, key=lambda name: len(rules.differences_from(_preset_rules(name))))


@cache
def _preset_rules(name: str) -> Rules:
    return Rules.preset(name)


def rules_code(preset: str, rules: Rules) -> str:
    """A short name for these rules that needs no escaping in a link."""
    changes = rules.differences_from(Rules.preset(preset))
    return ".".join([preset, *(_LETTERS[name] + _coded(value) for name, value in changes.items())])


def _coded(value: object) -> str:
    if isinstance(value, dict):
        return "_".join(f"{key}~{number}" for key, number in value.items())
    if isinstance(value, list):
        return "_".join(map(str, value))
    if isinstance(value, bool):
        return str(int(value))
    return "" if value is None else str(value)


def read_code(code: str) -> tuple[str, Rules]:
    """The preset and the rules that `rules_code` named."""
    preset, *changes = code.split(".")
    known = preset in PRESETS and all(change[:1] in _NAMES for change in changes)
    if len(code) > MAX_CODE_LENGTH or not known:
        raise malformed("bad-rules-link", value=shown(code))
    options = read_assignments(
        f"{_NAMES[change[0]]}={change[1:].replace('_', ',').replace('~', ':')}"
        for change in changes
    )
    return preset, Rules.preset(preset, **options)
