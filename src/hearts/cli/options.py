"""The options that several commands share."""

from collections.abc import Sequence
from typing import Annotated

import typer

from hearts.core.presets import DEFAULT_PRESET
from hearts.core.rule_text import read_assignments
from hearts.core.rules import Rules

PresetOption = Annotated[
    str | None, typer.Option("--preset", metavar="NAME", help="cli.preset-help")
]
RuleOption = Annotated[
    list[str] | None, typer.Option("--rule", metavar="NAME=VALUE", help="cli.rule-help")
]
JsonOption = Annotated[bool, typer.Option("--json", help="cli.json-help")]
SeedOption = Annotated[int | None, typer.Option("--seed", metavar="N", help="cli.seed-help")]


def chosen_rules(
    preset: str | None, assignments: Sequence[str] | None, /, **defaults: object
) -> tuple[str, Rules]:
    """The preset's name and the rules that `--preset` and `--rule` ask for.

    `defaults` are laid over the preset, and under `--rule`.
    """
    name = DEFAULT_PRESET if preset is None else preset
    return name, Rules.preset(name, **{**defaults, **read_assignments(assignments or ())})
