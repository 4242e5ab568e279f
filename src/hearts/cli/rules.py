"""`hearts rules`: the rules in force, in words."""

from argparse import ArgumentParser, Namespace

from rich.text import Text

from hearts import rulebook
from hearts.cli import console
from hearts.cli.console import screen, words
from hearts.cli.drawing import card_text, show_columns, show_heading, show_prose
from hearts.cli.options import add_json, add_rules, chosen_rules, rules_title
from hearts.cli.usage import refusal
from hearts.core.presets import PRESETS
from hearts.core.rule_text import rules_code
from hearts.core.rules import Rules
from hearts.locales import Message


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="PRESET", help="cli.rules-preset-help")
    add_rules(parser)
    parser.add_argument("--list", action="store_true", help="cli.list-help")
    add_json(parser)


def rules(args: Namespace) -> None:
    if args.name is not None and args.preset not in (None, args.name):
        raise refusal("two-presets")
    preset, chosen = chosen_rules(args.preset if args.name is None else args.name, args.rule)
    if args.json:
        console.show_json(_presets_json() if args.list else _page_json(preset, chosen))
    elif args.list:
        _show_presets()
    else:
        _show_page(preset, chosen)


def show_sections(rules: Rules) -> None:
    for section in rulebook.explain(rules):
        show_heading(section.title)
        for paragraph in section.paragraphs:
            show_prose(paragraph.text, indent=2)
            # Elsewhere the sentence names the very cards that are pictured.
            if section.name == "tricks" and paragraph.pictures:
                _show_pictures(paragraph.pictures)


def _show_page(preset: str, rules: Rules) -> None:
    show_prose(rules_title(preset, rules), "bold")
    show_sections(rules)
    show_heading(Message("rulebook.title-variants"))
    for variant in rulebook.variants(rules):
        show_prose(variant.title, "bold", indent=2)
        show_prose(variant.text, indent=4)
        command = f"    hearts play --preset {rules_code(variant.preset, variant.rules)}"
        screen().print(command, style="dim", soft_wrap=True)


def _show_pictures(pictures: tuple[rulebook.Picture, ...]) -> None:
    cards = [card_text(picture.card, marked=picture.marked) for picture in pictures]
    captions = [Text(words(picture.caption or ""), "dim") for picture in pictures]
    screen().print()
    show_columns([["", *cards], ["", *captions]])


def _show_presets() -> None:
    for name in PRESETS:
        screen().print(Text.assemble((name, "bold cyan"), "  ", words(Message(f"preset.{name}"))))
        show_prose(Message(f"preset.{name}-line"), indent=2)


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
