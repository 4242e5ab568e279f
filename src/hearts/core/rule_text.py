"""Options as text: `points=QH:13,JD:-10` at a prompt, and `classic.n5.vQH~13` in a link."""

import re
import unicodedata
from collections.abc import Iterable

from hearts.core.errors import malformed, shown
from hearts.core.options import OPTIONS, CardPoints, Cards, Option, Passing, Reprieves, option_name
from hearts.core.presets import PRESETS
from hearts.core.rules import Rules

MAX_CODE_LENGTH = 1000

_NAMES = {option.letter: name for name, option in OPTIONS.items()}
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
        options[name] = _read_value(OPTIONS[name], text)
    return options


def _read_value(option: Option, text: str) -> object:
    text = text.strip().replace("−", "-")
    word = text.lower()
    parts = re.findall(r"[^\s,、]+", re.sub(r"\s*:\s*", ":", text))
    if option.type == Cards:
        return [] if word in _NOTHING else parts
    if option.type in (CardPoints, Reprieves):
        return {} if word in _NOTHING else _read_table(option, parts)
    if option.type is bool:
        return _TRUTH.get(word, text)
    if option.default is None and word in _NOTHING:
        return None
    if option.type == Passing and word[:1].isdigit():
        return [_number(part) for part in parts]
    return _number(word)


def _read_table(option: Option, parts: list[str]) -> dict[str, object]:
    table: dict[str, object] = {}
    for part in parts:
        key, colon, number = part.partition(":")
        if not colon:
            example = "QH:13,JD:-10" if option.type == CardPoints else "100:50"
            raise malformed("bad-pair", name=option.name, value=shown(part), example=example)
        if key in table:
            raise malformed("listed-twice", name=option.name, value=shown(key))
        table[key] = _number(number)
    return table


def _number(text: str) -> int | str:
    """Text that is no number is left for the option's own check to refuse."""
    return int(text) if re.fullmatch(r"[+-]?\d{1,9}", text) else text


def nearest_preset(rules: Rules) -> str:
    return min(PRESETS, key=lambda name: len(rules.differences_from(Rules.preset(name))))


def rules_code(preset: str, rules: Rules) -> str:
    """A short name for these rules that needs no escaping in a link."""
    changes = rules.differences_from(Rules.preset(preset))
    coded = (OPTIONS[name].letter + _coded(value) for name, value in changes.items())
    return ".".join([preset, *coded])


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
