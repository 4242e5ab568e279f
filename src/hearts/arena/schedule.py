"""Who sits where, with which cards and which luck. All of it follows from the seed.

A board is one deal, or one whole game. It is played once for each bot, with the bots moved along
each time, so that every bot holds every hand exactly once. A bot that sits alone against a table of
another takes each side in turn instead.
"""

import hashlib
from dataclasses import dataclass, replace

from hearts.arena.entrants import Entrant
from hearts.arena.protocol import SEEDS
from hearts.core.deal import Deal
from hearts.core.game import deal_at, standing_of
from hearts.core.rules import Rules
from hearts.core.shuffle import Layout, shuffled
from hearts.core.standing import Standing


@dataclass(frozen=True)
class Schedule:
    rules: Rules
    entrants: tuple[Entrant, ...]
    seed: int
    whole_games: bool
    timeout: float
    replays: int
    alone: bool = False
    """The first entrant has one side, and the second has all the others."""
    withdrawn: frozenset[int] = frozenset()
    """The entrants whose seats the stand-in has taken for good."""
    kept: int = 0
    """The deals of so many boards, from the first, come back with their results."""

    def seatings(self, board: int) -> list[list[int]]:
        """For each playing of the board, the entrant in each seat. Partners are of one kind."""
        bots, sides = len(self.entrants), self.rules.laws.sides
        if self.alone:
            by_side = [[int(side != turn) for side in range(sides)] for turn in range(sides)]
        else:
            places = sorted(range(max(bots, sides)), key=lambda n: self._derived("seat", board, n))
            by_side = [[(place + turn) % bots for place in places[:sides]] for turn in range(bots)]
        return [[each[seat % sides] for seat in range(self.rules.players)] for each in by_side]

    def first_deal(self, board: int) -> Deal:
        number = 0 if self.whole_games else board % self.rules.cycle
        start = replace(Standing.start(self.rules), number=number)
        return deal_at(start, self._layout(board, 0))

    def next_deal(self, board: int, finished: Deal) -> Deal | None:
        standing = standing_of(finished)
        if not self.whole_games or standing.over:
            return None
        return deal_at(standing, self._layout(board, standing.number))

    def bot_seed(self, board: int, number: int, seat: int, attempt: int) -> int:
        """It belongs to the seat, so a bot leads a copy of itself by exactly nothing."""
        return self._derived("bot", board, number, seat, attempt) % SEEDS

    def _layout(self, board: int, number: int) -> Layout:
        return shuffled(self.rules, seed=self._derived("cards", board), number=number)

    def _derived(self, *purpose: object) -> int:
        text = ":".join(map(str, (self.seed, *purpose)))
        return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8])
