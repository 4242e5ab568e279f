"""The limits that a chooser is told are the ones that the rules enforce."""

import pytest

from hearts import Rules
from hearts.core.errors import InputError
from hearts.rulebook.views import LIMITS, rules_info_of

NUMBERS = [name for name, limits in LIMITS.items() if limits["high"] and not limits["most"]]


def test_the_whole_numbers_are_known():
    assert {"players", "target", "deals"} <= set(NUMBERS)


@pytest.mark.parametrize("name", NUMBERS)
def test_a_number_is_taken_up_to_its_limits_and_no_further(name):
    low, high = LIMITS[name]["low"], LIMITS[name]["high"]
    assert [getattr(Rules(**{"players": 6, name: n}), name) for n in (low, high)] == [low, high]
    for number in (low - 1, high + 1):
        with pytest.raises(InputError, match=name):
            Rules(**{name: number})


def test_every_choice_is_taken():
    choices = [(name, word) for name, limits in LIMITS.items() for word in limits["choices"]]
    assert {("passing", "rotate"), ("moon", "best")} <= set(choices)
    assert all(getattr(Rules(**{name: word}), name) == word for name, word in choices)


@pytest.mark.parametrize(
    ("code", "players", "teams", "widows"),
    [
        ("black-lady", [3, 4, 5, 6, 7], [0, 2], [0, 4, 4, 4, 4]),
        ("kitty", [3, 4, 5, 6, 7], [0], [0, 1, 4, 4, 4]),
        ("nakayoshi.n7", [3, 4, 5, 6, 7], [0], [0, 3, 3, 3, 10]),
        ("partners.n6.a3.p5", [4, 6], [0, 2, 3], [0, 4, 4, 4, 4]),
        ("classic.n5.c5.uQS_KS_AS_AH_KH", [3, 4, 5], [0], [0, 2, 2, None, None]),
    ],
)
def test_only_what_makes_a_game_is_offered(code, players, teams, widows):
    info = rules_info_of(code)
    assert info["offered_players"] == players
    assert info["offered_teams"] == teams
    assert info["offered_widows"] == widows
