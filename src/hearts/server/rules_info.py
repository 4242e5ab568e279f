"""Rules, put into the shapes that the browser is told."""

from functools import lru_cache
from typing import Any

from hearts import rulebook
from hearts.core.cards import cards_in, texts
from hearts.core.options import REMOVED_BY_PLAYERS
from hearts.core.record import read_rules
from hearts.core.rule_text import read_code, rules_code
from hearts.core.rules import Rules
from hearts.core.wording import pass_direction
from hearts.server.refusals import refused

_ALSO_OFFERED = {3: [["2C"]], 6: [["2C", "2D", "2H", "2S"]]}


def chosen_rules(
    preset: str | None, options: dict[str, Any] | None, code: str | None = None
) -> tuple[str, Rules]:
    """The rules that a body names, either way."""
    if code is None:
        return read_rules(preset, options)
    if preset is not None or options is not None:
        raise refused(400, "code-and-rules")
    return read_code(code)


@lru_cache(maxsize=512)
def rules_json(preset: str, rules: Rules) -> dict[str, Any]:
    """A `RulesInfo`. It is shared, so leave it as it is."""
    return {
        "preset": preset,
        "code": rules_code(preset, rules),
        "options": rules.to_dict(),
        "changed": list(rules.differences_from(Rules.preset(preset))),
        "differences": [change.to_json() for change in rulebook.differences(preset, rules)],
        "hand_size": rules.hand_size,
        "pot": rules.pot,
        "card_points": {str(card): n for card in rules.deck if (n := rules.points_of(card))},
        "lowest_club": next(iter(texts(cards_in(rules.laws.opening_club))), None),
        "pass_directions": [
            pass_direction(rules.players, offset).to_json() for offset in range(rules.players)
        ],
        "offered_removals": [
            list(REMOVED_BY_PLAYERS[rules.players]),
            *_ALSO_OFFERED.get(rules.players, []),
        ],
    }


@lru_cache(maxsize=512)
def rules_json_of(code: str) -> dict[str, Any]:
    return rules_json(*read_code(code))


def rulebook_json(code: str) -> dict[str, Any]:
    preset, rules = read_code(code)
    return {
        "rules": rules_json(preset, rules),
        "sections": [_section(section) for section in rulebook.explain(rules)],
        "variants": [_variant(variant) for variant in rulebook.variants(rules)],
    }


def _section(section: rulebook.Section) -> dict[str, object]:
    paragraphs = [
        {"text": paragraph.text.to_json(), "pictures": list(map(_picture, paragraph.pictures))}
        for paragraph in section.paragraphs
    ]
    return {"name": section.name, "title": section.title.to_json(), "paragraphs": paragraphs}


def _picture(picture: rulebook.Picture) -> dict[str, object]:
    caption = picture.caption and picture.caption.to_json()
    return {"card": str(picture.card), "caption": caption, "marked": picture.marked}


def _variant(variant: rulebook.Variant) -> dict[str, object]:
    code = rules_code(variant.preset, variant.rules)
    return {"title": variant.title.to_json(), "text": variant.text.to_json(), "code": code}
