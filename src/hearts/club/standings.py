"""Games in, standings out.

A `fair_` figure is what a person's results come to at a table of four with a pot of 26. An
average player has 0.25 wins a game, place 2.5 and 6.5 points a deal, wherever they sat.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil, inf
from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from hearts.club.ratings import ratings
from hearts.club.results import GameResult

Measure: TypeAlias = Literal["wins", "place", "points", "rating"]

_USUAL_SIDES, _USUAL_POT = 4, 26
_MOST_GAMES_NEEDED = 10


class PersonStanding(TypedDict):
    person: str
    rank: int
    provisional: bool
    """They have too few games to be ranked among the others, and so come after them."""
    games: int
    wins: int
    """A shared first place is a win for each."""
    points: int
    """The sum of their totals, with penalties counted upward."""
    deals: int
    moons: int
    mean_place: float
    points_per_deal: float | None
    """Games of which only the final scores are known are left out of it."""
    fair_wins: float
    fair_place: float
    fair_points: float | None
    rating: int | None


class HeadToHead(TypedDict):
    person: str
    ahead: int
    level: int
    behind: int
    partners: int
    """The games on the same side, which are in none of the other counts."""


@dataclass(slots=True)
class _Sums:
    games: int = 0
    wins: int = 0
    points: int = 0
    deals: int = 0
    moons: int = 0
    places: int = 0
    points_in_deals: int = 0
    par_wins: float = 0
    """What an average player would have won in the same games."""
    fair_places: float = 0
    fair_points: float = 0


def standings(
    games: Sequence[GameResult], by: Measure = "wins", *, rated: bool = True
) -> list[PersonStanding]:
    """Returns a row for each person, best first. Every game counts, in the order given.

    Ratings need a library that the static site loads only inside a runner's job. Without
    `rated` they are None, and nothing is loaded.
    """
    sums = defaultdict[str, _Sums](_Sums)
    for game in games:
        _add(game, sums)
    needed = games_needed(each.games for each in sums.values())
    skills = ratings(games) if rated else {}
    return ranked((_row(name, each, needed, skills.get(name)) for name, each in sums.items()), by)


def games_needed(games_of_each: Iterable[int]) -> int:
    """Returns how many games end a provisional standing: a quarter of the most, up to ten."""
    return min(_MOST_GAMES_NEEDED, ceil(max(games_of_each, default=0) / 4))


def ranked(rows: Iterable[PersonStanding], by: Measure) -> list[PersonStanding]:
    """Orders rows by a measure, and then by wins, place and points. Equal rows share a rank."""

    def key(row: PersonStanding) -> tuple[float, ...]:
        points = inf if row["fair_points"] is None else row["fair_points"]
        measures = {"wins": -row["fair_wins"], "place": row["fair_place"], "points": points}
        first = -(row["rating"] or 0) if by == "rating" else measures[by]
        return row["provisional"], first, *measures.values()

    ordered = sorted(rows, key=key)
    ranks: dict[tuple[float, ...], int] = {}
    return [{**row, "rank": ranks.setdefault(key(row), n)} for n, row in enumerate(ordered, 1)]


def head_to_head(games: Iterable[GameResult], person: str) -> list[HeadToHead]:
    """Returns how a person has finished against each other one, those met most often first."""
    met: dict[str, HeadToHead] = {}
    for game in games:
        if person not in game.people:
            continue
        own = game.people.index(person) % game.rules.laws.sides
        for side, people in enumerate(game.sides):
            lead = game.totals[side] - game.totals[own]
            for other in people:
                if other == person:
                    continue
                row = met.setdefault(
                    other, {"person": other, "ahead": 0, "level": 0, "behind": 0, "partners": 0}
                )
                if side == own:
                    row["partners"] += 1
                else:
                    row["ahead" if lead > 0 else "behind" if lead < 0 else "level"] += 1
    return sorted(met.values(), key=lambda row: -(row["ahead"] + row["level"] + row["behind"]))


def _add(game: GameResult, sums: defaultdict[str, _Sums]) -> None:
    laws = game.rules.laws
    totals, places = game.totals[: laws.sides], game.places[: laws.sides]
    par_wins, mean = places.count(1) / laws.sides, sum(totals) / laws.sides
    usual_share = _USUAL_POT / _USUAL_SIDES
    scale = usual_share / (laws.pot / laws.sides)
    for people, total, place, moons in zip(game.sides, totals, places, game.moons, strict=False):
        # A tie is worth the mean of the places that it covers.
        beaten_by = place - 1 + (places.count(place) - 1) / 2
        for person in people:
            own = sums[person]
            own.games += 1
            own.wins += place == 1
            own.points += total
            own.moons += moons
            own.places += place
            own.par_wins += par_wins
            own.fair_places += 1 + (_USUAL_SIDES - 1) * beaten_by / (laws.sides - 1)
            if game.deals:
                own.deals += game.deals
                own.points_in_deals += total
                own.fair_points += usual_share * game.deals + scale * (total - mean)


def _row(person: str, own: _Sums, needed: int, rating: int | None) -> PersonStanding:
    return {
        "person": person,
        "rank": 0,
        "provisional": own.games < needed,
        "games": own.games,
        "wins": own.wins,
        "points": own.points,
        "deals": own.deals,
        "moons": own.moons,
        "mean_place": _ratio(own.places, own.games),
        "points_per_deal": _ratio(own.points_in_deals, own.deals) if own.deals else None,
        "fair_wins": _ratio(own.wins, own.par_wins * _USUAL_SIDES),
        "fair_place": _ratio(own.fair_places, own.games),
        "fair_points": _ratio(own.fair_points, own.deals) if own.deals else None,
        "rating": rating,
    }


def _ratio(amount: float, count: float) -> float:
    """It is rounded, so that the order of additions cannot part two equal records."""
    return round(amount / count, 6)
