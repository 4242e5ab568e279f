"""The tally of an evening that needs no club, where people are known only by their names."""

from collections.abc import Sequence
from typing import NamedTuple

from hearts.club.pads import moved_with_names
from hearts.club.results import result_of
from hearts.club.roster import name_key
from hearts.club.standings import PersonStanding, standings
from hearts.pad.scores import Scores


class Played(NamedTuple):
    first_names: Sequence[str]
    """The names with which its pad was opened."""
    scores: Scores

    @property
    def counts(self) -> bool:
        return self.scores.standing.over and bool(self.scores.rows)


def tally(games: Sequence[Played]) -> list[PersonStanding]:
    """Takes the latest game first. Whoever is renamed on a pad keeps their earlier games."""
    called: dict[str, str] = {}
    results = []
    for game in games:
        sides = game.scores.rules.laws.sides
        names, first_names = _apart(game.scores.names, sides), _apart(game.first_names, sides)
        people = _apart([called.get(name_key(name), name) for name in names], sides)
        were_called = moved_with_names(first_names, first_names, names)
        called |= zip(map(name_key, were_called), people, strict=True)
        if game.counts:
            results.append(result_of(game.scores, people))
    return standings(results[::-1], rated=False)


def _apart(names: Sequence[str], sides: int) -> list[str]:
    """Opponents who share a name are numbered. Partners who share one are one person."""
    side_of: dict[str, int] = {}
    apart = []
    for seat, name in enumerate(names):
        numbered, number = name, 1
        while side_of.setdefault(name_key(numbered), seat % sides) != seat % sides:
            number += 1
            numbered = f"{name} ({number})"
        apart.append(numbered)
    return apart
