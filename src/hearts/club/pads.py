"""What a club knows of a pad without replaying it, and who sat in its seats."""

import hashlib
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from hearts.club.log import Club, Game
from hearts.club.results import GameResult
from hearts.core.rule_text import read_code
from hearts.core.rules import Rules

rules_of = lru_cache(maxsize=256)(read_code)
"""It returns a code's preset and rules. A season names the same few many times."""


class PadBrief(NamedTuple):
    """A pad's summary, which is stored with each of its changes."""

    seq: int
    code: str
    names: list[str]
    totals: tuple[int, ...]
    moons: tuple[int, ...]
    deals: int
    over: bool

    @classmethod
    def of(cls, seq: int, summary: Mapping[str, Any]) -> "PadBrief":
        scored = tuple(summary["totals"]), tuple(summary["moons"]), summary["deals"]
        return cls(seq, summary["code"], list(summary["names"]), *scored, summary["over"])

    @property
    def rules(self) -> Rules:
        return rules_of(self.code)[1]

    @property
    def counts(self) -> bool:
        return self.over and self.deals > 0

    @property
    def is_in_play(self) -> bool:
        return not self.over and self.deals > 0


Briefs: TypeAlias = Mapping[str, PadBrief]
"""By the id of the pad."""


def game_id(source: str) -> str:
    """Watchers see a game's id, so it must not tell the pad's."""
    return hashlib.sha256(f"game of {source}".encode()).hexdigest()[:16]


def people_in(game: Game, names: list[str]) -> list[str]:
    """Returns who is in each seat of a pad that now has these names."""
    return moved_with_names(game["people"], game["names"], names)


def moved_with_names(people: list[str], old_names: list[str], names: list[str]) -> list[str]:
    """People move with their names. A name that is new takes over from one that has gone."""
    if names == old_names:
        return people
    left = dict(enumerate(old_names))
    moved_from: dict[int, int] = {}
    for seat, name in enumerate(names):
        # The same seat is tried first, since partners may share a name.
        if (was := next((n for n in (seat, *left) if left.get(n) == name), None)) is not None:
            moved_from[seat] = was
            del left[was]
    rest = iter(left)
    seats = (moved_from[seat] if seat in moved_from else next(rest) for seat in range(len(names)))
    return [people[seat] for seat in seats]


def result_in(club: Club, game: Game, pad: PadBrief) -> GameResult:
    people = tuple([club.known_as[person] for person in people_in(game, pad.names)])
    deals = None if "final" in game and pad.deals == 1 else pad.deals
    return GameResult(pad.rules, people, pad.totals, deals, pad.moons)


def results_in(club: Club, games: list[Game], pads: Briefs) -> list[GameResult]:
    """Returns the results of the games that are finished."""
    held = ((game, pads.get(game["pad"])) for game in games)
    return [result_in(club, game, pad) for game, pad in held if pad and pad.counts]
