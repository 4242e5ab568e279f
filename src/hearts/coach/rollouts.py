"""Plays moves out with the search, and gives the averages that the coach quotes."""

from typing import NamedTuple

import numpy as np

from hearts.coach.verdicts import Move
from hearts.core.laws import points_of
from hearts.core.view import View
from hearts.kernels.arrays import Integers, Reals


class MoveOutcomes(NamedTuple):
    """The outcomes of one move, by world. `search.Outcomes` explains all but `won`."""

    points_saved: Reals
    pile: Integers
    won: Integers
    """The mask of the current trick in the worlds where the seat takes it, and 0 in the rest."""
    shooter: Integers


class Rollouts:
    """Plays every move out in the same worlds, and only when it is first asked about."""

    def __init__(self, view: View, *, worlds: int, seed: int) -> None:
        self._view, self._seed = view, seed
        self._batches = [worlds]
        self._outcomes: dict[Move, list[MoveOutcomes]] = {}

    @property
    def worlds(self) -> int:
        return sum(self._batches)

    def add(self, worlds: int) -> None:
        self._batches.append(worlds)

    def of(self, move: Move) -> MoveOutcomes:
        done = self._outcomes.setdefault(move, [])
        for batch in range(len(done), len(self._batches)):
            done.append(self._play_out(move, batch))
        return MoveOutcomes(*map(np.concatenate, zip(*done, strict=True)))

    def gap(self, move: Move, other: Move) -> tuple[float, float]:
        """Returns the points that `move` saves over `other`, and the paired standard error."""
        gains = self.of(move).points_saved - self.of(other).points_saved
        return float(gains.mean()), float(gains.std(ddof=1) / np.sqrt(len(gains)))

    def takes_now(self, move: Move, cards: int) -> float:
        """Returns the chance of taking this trick with one of these cards in it."""
        return float((self.of(move).won & cards != 0).mean())

    def takes(self, move: Move, cards: int) -> float:
        """Returns the chance of having taken one of these cards by the end of the deal."""
        return float((self.of(move).pile & cards != 0).mean())

    def points_among(self, move: Move, cards: int) -> float:
        """Returns the points that the seat can expect to take on these cards."""
        piles = self.of(move).pile & cards
        return sum(points_of(self._view.rules.laws, int(pile)) for pile in piles) / len(piles)

    def moon(self, move: Move, seats: tuple[int, ...]) -> float:
        """Returns the chance that one of these seats shoots the moon."""
        return float(np.isin(self.of(move).shooter, seats).mean())

    def _play_out(self, move: Move, batch: int) -> MoveOutcomes:
        from hearts.bots.search import evaluate  # It loads the kernels, so it is imported late.

        view, players = self._view, self._view.rules.players
        ends = evaluate(view, [move], seed=self._seed + batch, worlds=self._batches[batch])
        first = len(view.tricks) * players
        trick = (1 << ends.plays[0, :, first : first + players]).sum(1)
        return MoveOutcomes(
            ends.points_saved[0], ends.pile[0], trick & ends.pile[0], ends.shooter[0]
        )
