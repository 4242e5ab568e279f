"""`hearts rules`: the rules in force, in words."""

from typing import Annotated

import typer
from rich.console import Console
from rich.text import Text

from hearts import rulebook
from hearts.cli import console
from hearts.cli.console import words
from hearts.cli.drawing import card_text, show_columns, show_prose
from hearts.cli.options import JsonOption, PresetOption, RuleOption, chosen_rules, rules_title
from hearts.cli.usage import refusal
from hearts.core.presets import PRESETS
from hearts.core.rule_text import rules_code
from hearts.core.rules import Rules
from hearts.locales import Message


def rules(
    name: Annotated[
        str | None, typer.Argument(metavar="PRESET", help="cli.rules-preset-help")
    ] = None,
    preset: PresetOption = None,
    rule: RuleOption = None,
    list_presets: Annotated[bool, typer.Option("--list", help="cli.list-help")] = False,
    as_json: JsonOption = False,
) -> None:
    if name is not None and preset not in (None, name):
        raise refusal("two-presets")
    preset, chosen = chosen_rules(preset if name is None else name, rule)
    if as_json:
        console.show_json(_presets_json() if list_presets else _page_json(preset, chosen))
    elif list_presets:
        _show_presets(console.rich_console())
    else:
        _show_page(console.rich_console(), preset, chosen)


def show_sections(screen: Console, rules: Rules) -> None:
    for section in rulebook.explain(rules):
        _show_heading(screen, section.title)
        for paragraph in section.paragraphs:
            show_prose(screen, paragraph.text, indent=2)
            # Elsewhere the sentence names the very cards that are pictured.
            if section.name == "tricks" and paragraph.pictures:
                _show_pictures(screen, paragraph.pictures)


def _show_page(screen: Console, preset: str, rules: Rules) -> None:
    show_prose(screen, rules_title(preset, rules), "bold")
    show_sections(screen, rules)
    _show_heading(screen, Message("rulebook.title-variants"))
    for variant in rulebook.variants(rules):
        show_prose(screen, variant.title, "bold", indent=2)
        show_prose(screen, variant.text, indent=4)
        command = f"    hearts play --preset {rules_code(variant.preset, variant.rules)}"
        screen.print(command, style="dim", soft_wrap=True)


def _show_heading(screen: Console, title: Message) -> None:
    screen.print()
    show_prose(screen, title, "bold cyan")


def _show_pictures(screen: Console, pictures: tuple[rulebook.Picture, ...]) -> None:
    cards = [card_text(picture.card, marked=picture.marked) for picture in pictures]
    captions = [Text(words(picture.caption or ""), "dim") for picture in pictures]
    screen.print()
    show_columns(screen, [["", *cards], ["", *captions]])


def _show_presets(screen: Console) -> None:
    for name in PRESETS:
        screen.print(Text.assemble((name, "bold cyan"), "  ", words(Message(f"preset.{name}"))))
        show_prose(screen, Message(f"preset.{name}-line"), indent=2)


def _presets_json() -> dict[str, object]:
    presets = [
        {
            "name": name,
            "title": words(Message(f"preset.{name}")),
            "text": words(Message(f"preset.{name}-line")),
        }
        for name in PRESETS
    ]
    return {"presets": presets}


def _page_json(preset: str, rules: Rules) -> dict[str, object]:
    sections = [
        {
            "name": section.name,
            "title": words(section.title),
            "paragraphs": [words(paragraph.text) for paragraph in section.paragraphs],
        }
        for section in rulebook.explain(rules)
    ]
    variants = [
        {
            "title": words(variant.title),
            "text": words(variant.text),
            "code": rules_code(variant.preset, variant.rules),
        }
        for variant in rulebook.variants(rules)
    ]
    head = {"preset": preset, "code": rules_code(preset, rules), "rules": rules.to_dict()}
    return {**head, "sections": sections, "variants": variants}
