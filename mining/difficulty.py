"""Rates a puzzle by what makes a position hard for a person. No bot's answer has a say in it."""

from hearts.coach.themes import theme_of
from mining.journal import Find, reason_of

_MANY_CHOICES = 3
_NARROW = 3.0
_DIFFICULTY_BY_TRAITS = (1, 1, 2, 3, 3)


def difficulty_of(find: Find) -> int:
    closest = min(find["wrong"], key=lambda wrong: wrong["cost"])
    traits = (
        len(find["wrong"]) + 1 >= _MANY_CHOICES,
        closest["cost"] < _NARROW,
        # Most of the harm comes after this trick, so it cannot be seen on the table.
        closest["now"] < closest["cost"] / 2,
        # The aim is not the usual one, which is to take few points.
        theme_of(reason_of(find)) in ("shooting", "blocking", "standings"),
    )
    return _DIFFICULTY_BY_TRAITS[sum(traits)]
