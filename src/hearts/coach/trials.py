"""What becomes of a move in the search's rollouts, as the averages that the coach quotes."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hearts.coach.verdicts import Move
from hearts.core import laws
from hearts.core.view import View

_USUAL_HAND = 13


def scaled_to_the_hand(budget: int, view: View) -> int:
    """A longer hand has more moves to review in the same time."""
    return budget * _USUAL_HAND // max(_USUAL_HAND, view.rules.hand_size)


class Fates(NamedTuple):
    """One move's, by world. Sets of cards are masks."""

    value: NDArray[np.float64]
    """The table's mean points less the seat's own."""
    pile: NDArray[np.int64]
    won: NDArray[np.int64]
    """The trick now on the table, in the worlds where the seat takes it."""
    shooter: NDArray[np.int64]


class Trials:
    """Every move is tried in the same worlds, and only once it is asked about."""

    def __init__(self, view: View, *, worlds: int, seed: int) -> None:
        self._view, self._seed = view, seed
        self._batches = [worlds]
        self._fates: dict[Move, list[Fates]] = {}

    @property
    def worlds(self) -> int:
        return sum(self._batches)

    def add(self, worlds: int) -> None:
        self._batches.append(worlds)

    def of(self, move: Move) -> Fates:
        done = self._fates.setdefault(move, [])
        for batch in range(len(done), len(self._batches)):
            done.append(self._play_out(move, batch))
        return Fates(*map(np.concatenate, zip(*done, strict=True)))

    def gap(self, move: Move, other: Move) -> tuple[float, float]:
        """The points that `move` saves over `other`, and their standard error."""
        gains = self.of(move).value - self.of(other).value
        return float(gains.mean()), float(gains.std(ddof=1) / np.sqrt(len(gains)))

    def takes_now(self, move: Move, cards: int) -> float:
        """The chance of taking this trick with one of these cards in it."""
        return float((self.of(move).won & cards != 0).mean())

    def takes(self, move: Move, cards: int) -> float:
        """The chance of having taken one of these cards by the end of the deal."""
        return float((self.of(move).pile & cards != 0).mean())

    def points_among(self, move: Move, cards: int) -> float:
        """The points that the seat can expect to take on these cards."""
        rules, piles = self._view.rules.laws, self.of(move).pile & cards
        return sum(laws.points_of(rules, int(pile)) for pile in piles) / len(piles)

    def moon(self, move: Move, seats: tuple[int, ...]) -> float:
        """The chance that one of these seats shoots the moon."""
        return float(np.isin(self.of(move).shooter, seats).mean())

    def _play_out(self, move: Move, batch: int) -> Fates:
        from hearts.bots.search import evaluate  # here, since it loads Numba

        seat = self._view.seat
        ends = evaluate(self._view, [move], seed=self._seed + batch, worlds=self._batches[batch])
        won = np.where(ends.trick_taker[0] == seat, ends.trick[0], 0)
        return Fates(ends.values()[0], ends.piles[0, :, seat], won, ends.shooter[0])
