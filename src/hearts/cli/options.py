"""The options that several commands share."""

import re
import unicodedata
from argparse import ArgumentParser
from collections.abc import Sequence

from hearts.core.errors import malformed, shown
from hearts.core.presets import DEFAULT_PRESET, PRESETS
from hearts.core.rule_text import read_assignments, read_code
from hearts.core.rules import Rules
from hearts.locales import LANGUAGES, Message
from hearts.rulebook.changes import differences, in_one_line


def add_rules(parser: ArgumentParser) -> None:
    parser.add_argument("--preset", metavar="NAME", help="cli.preset-help")
    parser.add_argument(
        "--rule", action="append", default=[], metavar="NAME=VALUE", help="cli.rule-help"
    )


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="cli.json-help")


def add_seed_and_timeout(parser: ArgumentParser, default: float) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="cli.seed-help")
    parser.add_argument(
        "--timeout", type=_seconds, default=default, metavar="SECONDS", help="arena.timeout-help"
    )


def _seconds(text: str) -> float | str:
    """Other text is left for `read_timeout`, whose refusal says what is allowed."""
    try:
        return float(text)
    except ValueError:
        return text


def chosen_rules(
    preset: str | None, assignments: Sequence[str] = (), /, **defaults: object
) -> tuple[str, Rules]:
    """Returns the preset's name and the rules that `--preset` and `--rule` ask for.

    `defaults` are laid over the preset, and under `--rule`.
    """
    name, base = _named_rules(DEFAULT_PRESET if preset is None else preset)
    return name, base.replace(**{**defaults, **read_assignments(assignments)})


def _named_rules(text: str) -> tuple[str, Rules]:
    """Reads a preset by its name or its title in either language, or a rules link or its code."""
    typed = _folded(text)
    for name in PRESETS:
        titles = (Message(f"preset.{name}").text(language) for language in LANGUAGES)
        if any(typed in (each, each.split("(")[0]) for each in map(_folded, (name, *titles))):
            return name, Rules.preset(name)
    if "." in text or "/" in text:
        return read_code(text.strip().rstrip("/").rpartition("/")[2])
    raise malformed("bad-choice", name="preset", value=shown(text), choices=tuple(PRESETS))


def _folded(name: str) -> str:
    return re.sub(r"[\s_・-]", "", unicodedata.normalize("NFKC", name).lower())


def rules_title(preset: str, rules: Rules) -> Message:
    """Returns the preset's title, with how these rules differ from it."""
    title, changes = Message(f"preset.{preset}"), differences(preset, rules)
    if not changes:
        return title
    return Message("cli.rules-changed", title=title, changes=in_one_line(changes))
