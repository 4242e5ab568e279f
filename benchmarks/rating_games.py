"""Whole games in the arena for `benchmarks.rating`, each kept in a file as soon as it is played."""

import json
from dataclasses import dataclass
from pathlib import Path

from hearts import Rules
from hearts.arena.entrants import read_entrants
from hearts.arena.program import DEFAULT_TIMEOUT
from hearts.arena.referee import Referee
from hearts.arena.schedule import Schedule


@dataclass(frozen=True)
class Seated(Schedule):
    """It plays a board once, with the entrants in their order."""

    def seatings(self, board):
        return [list(range(self.rules.players))]


class Games:
    """A game that is in the file is not played again, so a run can be stopped and resumed."""

    def __init__(self, path):
        self._path = Path(path)
        lines = self._path.read_text().splitlines() if self._path.exists() else []
        self._deals = dict(map(json.loads, lines))

    def play(self, levels, seed, board, preset="black-lady"):
        """Returns each deal's points, penalties and shooter. The seed and board fix the cards."""
        key = f"{preset} {','.join(levels)} {seed} {board}"
        if key not in self._deals:
            rules = Rules.preset(preset, players=len(levels))
            schedule = Seated(
                rules, read_entrants(levels), seed, True, DEFAULT_TIMEOUT, replays=0, kept=board + 1
            )
            (playing,) = Referee(schedule).play(board).playings
            self._deals[key] = list(map(_in_brief, playing.deals))
            with self._path.open("a") as file:
                print(json.dumps([key, self._deals[key]]), file=file)
        return self._deals[key]


def _in_brief(deal):
    worth, seats = deal.rules.points_of, range(deal.rules.players)
    penalties = [sum(max(worth(card), 0) for card in deal.taken(seat)) for seat in seats]
    return [list(deal.points), penalties, deal.shooter]
