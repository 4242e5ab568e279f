"""The common variants that close the rules page, each ready to be played."""

from collections.abc import Iterator
from contextlib import suppress

from typing_extensions import TypedDict

from hearts.core.errors import InputError
from hearts.core.laws import QUEEN_OF_SPADES
from hearts.core.presets import PRESETS
from hearts.core.rule_text import nearest_preset, rules_code
from hearts.core.rules import Rules
from hearts.locales import Message
from hearts.locales.phrase import Phrase
from hearts.rulebook.offers import players_offered

# These games are offered at their own size to any other number, though it could play them.
_MEANT_FOR = {"black-maria": [3], "kitty": [3, 5, 6, 7]}


class Variant(TypedDict):
    title: Phrase
    text: Phrase
    code: str


def variants(rules: Rules) -> list[Variant]:
    """The other named games, for as many players if that suits them, then house rules to add."""
    return [*_named_games(rules), *_house_rules(rules)]


def _variant(name: str, title: Message, code: str) -> Variant:
    return {"title": title.to_json(), "text": Message(f"variant.{name}").to_json(), "code": code}


def _named_games(rules: Rules) -> Iterator[Variant]:
    for name in PRESETS:
        game = Rules.preset(name)
        if rules.players in _MEANT_FOR.get(name, players_offered(game)):
            game = game.replace(players=rules.players)
        if game != rules:
            yield _variant(name, Message(f"preset.{name}"), rules_code(name, game))


def _house_rules(rules: Rules) -> Iterator[Variant]:
    laws = rules.laws
    queen_may_be_passed = (
        any(rules.pass_offsets) and laws.penalty_cards & ~laws.unpassable & QUEEN_OF_SPADES
    )
    may_reach_100 = not rules.deals and rules.target >= 100
    offers: dict[str, tuple[object, dict[str, object]]] = {
        "safe-first-trick": (rules.first_trick_points, {"first_trick_points": False}),
        "keep-the-queen": (queen_may_be_passed, {"unpassable": [*rules.unpassable, "QS"]}),
        "break-hearts": (rules.break_hearts == "off", {"break_hearts": "hearts"}),
        "sun": (rules.moon != "off" and not rules.sun, {"sun": True}),
        "no-trick-bonus": (not rules.no_trick_bonus, {"no_trick_bonus": 5}),
        "reprieve": (may_reach_100 and not rules.reprieves, {"reprieves": {100: 50}}),
        "five-players": (rules.players == 4 and not rules.widow, {"players": 5}),
    }
    preset = nearest_preset(rules)
    for name, (applies, options) in offers.items():
        if applies:
            with suppress(InputError):  # Some rules leave no room for it.
                code = rules_code(preset, rules.replace(**options))
                yield _variant(name, Message(f"variant.{name}-title"), code)
