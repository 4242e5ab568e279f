"""Choosing rules, and reading about them."""

from typing import Any

from hearts.app.call import Call
from hearts.app.refusals import refused
from hearts.core.presets import PRESETS
from hearts.core.record import read_rules
from hearts.core.rule_text import read_code
from hearts.core.rules import Rules
from hearts.rulebook.views import (
    LIMITS,
    Limits,
    Rulebook,
    RulesInfo,
    rulebook_view,
    rules_info,
    rules_info_of,
)


def chosen_rules(
    preset: str | None, options: dict[str, Any] | None, code: str | None
) -> tuple[str, Rules]:
    """A request names rules by a preset with options laid over it, or by a link's code."""
    if code is None:
        return read_rules(preset, options)
    if preset is not None or options is not None:
        raise refused(400, "code-and-rules")
    return read_code(code)


async def list_presets(call: Call) -> list[RulesInfo]:
    return [rules_info_of(name) for name in PRESETS]


async def list_options(call: Call) -> dict[str, Limits]:
    """Answers with what each option may be, as a chooser must know."""
    return LIMITS


async def check_rules(
    call: Call, *, preset: str | None = None, rules: dict[str, Any] | None = None
) -> RulesInfo:
    """Nothing is stored, since the answer's `code` holds the rules themselves."""
    return rules_info(*read_rules(preset, rules))


async def read_rules_code(call: Call, code: str) -> RulesInfo:
    return rules_info_of(code)


async def read_rulebook(call: Call, code: str) -> Rulebook:
    return rulebook_view(code)
