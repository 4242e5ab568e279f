"""`hearts rules`: the rules in force, in words."""

from argparse import ArgumentParser, Namespace

from rich.text import Text

from hearts.cli import console
from hearts.cli.console import screen, words
from hearts.cli.drawing import card_text, show_columns, show_heading, show_prose
from hearts.cli.options import add_json, add_rules, chosen_rules, rules_title
from hearts.core.cards import Card
from hearts.core.errors import refusal
from hearts.core.presets import PRESETS
from hearts.core.rule_text import rules_code
from hearts.core.rules import Rules
from hearts.locales import Message
from hearts.rulebook import explain
from hearts.rulebook.other_games import variants
from hearts.rulebook.page import Picture


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="PRESET", help="cli.rules-preset-help")
    add_rules(parser)
    parser.add_argument("--list", action="store_true", help="cli.list-help")
    add_json(parser)


def rules(args: Namespace) -> None:
    if args.name is not None and args.preset not in (None, args.name):
        raise refusal("cli.two-presets")
    preset, chosen = chosen_rules(args.preset if args.name is None else args.name, args.rule)
    if args.json:
        console.show_json({"presets": _presets()} if args.list else _page_json(preset, chosen))
    elif args.list:
        for each in _presets():
            screen().print(Text.assemble((each["name"], "bold cyan"), "  ", each["title"]))
            show_prose(each["text"], indent=2)
    else:
        _show_page(preset, chosen)


def show_sections(rules: Rules) -> None:
    for section in explain(rules):
        show_heading(words(section["title"]))
        for paragraph in section["paragraphs"]:
            show_prose(words(paragraph["text"]), indent=2)
            # Elsewhere the sentence names the very cards that are pictured.
            if section["name"] == "tricks" and paragraph["pictures"]:
                _show_pictures(paragraph["pictures"])


def _show_page(preset: str, rules: Rules) -> None:
    show_prose(rules_title(preset, rules), "bold")
    show_sections(rules)
    show_heading(Message("rulebook.title-variants"))
    for variant in _variants(rules):
        show_prose(variant["title"], "bold", indent=2)
        show_prose(variant["text"], indent=4)
        screen().print(f"    hearts play --preset {variant['code']}", style="dim", soft_wrap=True)


def _show_pictures(pictures: list[Picture]) -> None:
    cards = [card_text(Card(each["card"]), marked=each["marked"]) for each in pictures]
    captions = [Text(words(each["caption"] or ""), "dim") for each in pictures]
    screen().print()
    show_columns([["", *cards], ["", *captions]])


def _presets() -> list[dict[str, str]]:
    return [
        {
            "name": name,
            "title": words(Message(f"preset.{name}")),
            "text": words(Message(f"preset.{name}-line")),
        }
        for name in PRESETS
    ]


def _variants(rules: Rules) -> list[dict[str, str]]:
    return [
        {"title": words(each["title"]), "text": words(each["text"]), "code": each["code"]}
        for each in variants(rules)
    ]


def _page_json(preset: str, rules: Rules) -> dict[str, object]:
    sections = [
        {
            "name": section["name"],
            "title": words(section["title"]),
            "paragraphs": [words(paragraph["text"]) for paragraph in section["paragraphs"]],
        }
        for section in explain(rules)
    ]
    head = {"preset": preset, "code": rules_code(preset, rules), "rules": rules.to_dict()}
    return {**head, "sections": sections, "variants": _variants(rules)}
