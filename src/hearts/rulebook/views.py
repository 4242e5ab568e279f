"""Rules and their page, in the shapes that a screen is sent."""

from functools import lru_cache
from typing import TYPE_CHECKING

from typing_extensions import TypedDict

from hearts.core.cards import cards_in, texts
from hearts.core.options import OPTIONS
from hearts.core.rule_text import read_code, rules_code
from hearts.core.rules import Rules
from hearts.core.wording import pass_direction
from hearts.locales.phrase import Phrase
from hearts.rulebook import explain, offers
from hearts.rulebook.changes import differences
from hearts.rulebook.other_games import Variant, variants
from hearts.rulebook.page import Section

if TYPE_CHECKING:  # mypy cannot follow a TypedDict whose fields are computed.
    Options = dict[str, object]
else:
    Options = TypedDict("Options", {name: option.json_type for name, option in OPTIONS.items()})


class RulesInfo(TypedDict):
    preset: str
    code: str
    """Names these rules in a link."""
    options: Options
    changed: list[str]
    """The options that differ from the preset."""
    differences: list[Phrase]
    """The same, in words."""
    hand_size: int
    widow_size: int
    widow_face_up: int
    """How many of the widow's cards lie face up from the start."""
    sides: list[list[int]]
    """The seats of each side. With no teams, each seat is a side."""
    deals: int | None
    """How many deals the game has, where no target ends it."""
    pot: int
    moon_points: int
    """What a moon is worth. A sun doubles it."""
    card_points: dict[str, int]
    """Every card in play that is worth anything."""
    lowest_club: str | None
    """The club that opens every deal, where one does. Under a widow it is not known."""
    pass_directions: list[Phrase]
    """The name of each pass offset, from 0 to players - 1."""
    offered_removals: list[list[str]]
    """The usual choices of cards to take out for this number of players, the default first."""
    offered_players: list[int]
    """The numbers of players that make a game of these rules."""
    offered_teams: list[int]
    """The values of `teams` that do."""
    offered_widows: list[int | None]
    """The widow's size for each value of `widow`, from 0. It is null where that makes no game."""


class Limits(TypedDict):
    """What an option may be. A field that does not apply to it is 0 or empty."""

    choices: list[str]
    low: int
    high: int
    most: int


class Rulebook(TypedDict):
    rules: RulesInfo
    sections: list[Section]
    variants: list[Variant]


LIMITS = {
    name: Limits(choices=list(option.choices), low=option.low, high=option.high, most=option.most)
    for name, option in OPTIONS.items()
}


@lru_cache(maxsize=512)
def rules_info(preset: str, rules: Rules) -> RulesInfo:
    """The result is shared, so leave it as it is."""
    return {
        "preset": preset,
        "code": rules_code(preset, rules),
        "options": rules.to_dict(),
        "changed": list(rules.differences_from(Rules.preset(preset))),
        "differences": [change.to_json() for change in differences(preset, rules)],
        "hand_size": rules.hand_size,
        "widow_size": rules.widow_size,
        "widow_face_up": rules.laws.widow_shown,
        "sides": [list(side) for side in rules.sides],
        "deals": rules.laws.deals or None,
        "pot": rules.pot,
        "moon_points": rules.laws.moon_points,
        "card_points": {str(card): n for card in rules.deck if (n := rules.points_of(card))},
        "lowest_club": next(iter(texts(cards_in(rules.laws.opening_club))), None),
        "pass_directions": [
            pass_direction(rules.players, offset).to_json() for offset in range(rules.players)
        ],
        "offered_removals": offers.removals_offered(rules),
        "offered_players": offers.players_offered(rules),
        "offered_teams": offers.teams_offered(rules),
        "offered_widows": offers.widow_sizes(rules),
    }


@lru_cache(maxsize=512)
def rules_info_of(code: str) -> RulesInfo:
    return rules_info(*read_code(code))


def rulebook_view(code: str) -> Rulebook:
    _, rules = read_code(code)
    return {"rules": rules_info_of(code), "sections": explain(rules), "variants": variants(rules)}
