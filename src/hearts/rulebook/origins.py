"""Where the rules in force come from."""

from collections.abc import Iterator

from hearts.core.presets import DEFAULT_PRESET
from hearts.core.rule_text import nearest_preset
from hearts.core.rules import Rules
from hearts.locales import Message
from hearts.rulebook.page import Paragraph, told


def name(rules: Rules) -> Iterator[Paragraph]:
    if rules.moon != "off" and nearest_preset(rules) == DEFAULT_PRESET:
        yield told("name-shared", game=Message("preset.nakayoshi"))


def sources(rules: Rules) -> Iterator[Paragraph]:
    if rules.clear_bonus or (rules.second_pass and any(rules.pass_offsets)):
        yield told("source-clubs")
    elif rules.widow:
        yield told("source-kitty")
    if rules.teams:
        yield told("source-partners")
