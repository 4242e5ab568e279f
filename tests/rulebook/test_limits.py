"""The limits that a chooser is told are the ones that the rules enforce."""

import pytest

from hearts import Rules
from hearts.core.errors import InputError
from hearts.rulebook.views import LIMITS

NUMBERS = [name for name, limits in LIMITS.items() if limits["high"] and not limits["most"]]


def test_the_whole_numbers_are_known():
    assert {"players", "target", "deals"} <= set(NUMBERS)


@pytest.mark.parametrize("name", NUMBERS)
def test_a_number_is_taken_up_to_its_limits_and_no_further(name):
    low, high = LIMITS[name]["low"], LIMITS[name]["high"]
    assert [getattr(Rules(**{name: n}), name) for n in (low, high)] == [low, high]
    for number in (low - 1, high + 1):
        with pytest.raises(InputError, match=name):
            Rules(**{name: number})


def test_every_choice_is_taken():
    choices = [(name, word) for name, limits in LIMITS.items() for word in limits["choices"]]
    assert {("passing", "rotate"), ("moon", "best")} <= set(choices)
    assert all(getattr(Rules(**{name: word}), name) == word for name, word in choices)
