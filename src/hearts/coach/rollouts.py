"""Plays moves out with the search, and gives the averages that the coach quotes."""

from typing import NamedTuple

import numpy as np

from hearts.coach.verdicts import Move
from hearts.core import laws
from hearts.core.cards import Card, mask_of
from hearts.core.view import View
from hearts.kernels.arrays import Integers, Reals


class MoveOutcomes(NamedTuple):
    """The outcomes of one move, by world. `search.Outcomes` explains the first three."""

    points_saved: Reals
    pile: Integers
    shooter: Integers
    won: Integers
    """The mask of this trick, with any widow that it brings, where the seat itself takes it."""
    widow: Integers
    """The mask of the widow, where the seat's side takes it."""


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
        """Returns the side's chance of having taken one of these cards by the end of the deal."""
        return float((self.of(move).pile & cards != 0).mean())

    def takes_widow(self, move: Move) -> float:
        return float((self.of(move).widow != 0).mean())

    def points_among(self, move: Move, cards: int) -> float:
        """Returns the points that the side can expect to take on these cards."""
        piles = self.of(move).pile & cards
        return sum(laws.points_of(self._view.rules.laws, int(pile)) for pile in piles) / len(piles)

    def moon(self, move: Move, seats: tuple[int, ...]) -> float:
        """Returns the chance that one of these seats shoots the moon."""
        return float(np.isin(self.of(move).shooter, seats).mean())

    def _play_out(self, move: Move, batch: int) -> MoveOutcomes:
        from hearts.bots.search import evaluate  # It loads the kernels, so it is imported late.

        view, players = self._view, self._view.rules.players
        ends = evaluate(view, [move], seed=self._seed + batch, worlds=self._batches[batch])
        first = len(view.tricks) * players
        trick = (1 << ends.plays[0, :, first : first + players]).sum(1)
        widow = ends.pile[0] & ~(1 << ends.plays[0]).sum(1)
        won = [
            self._won(move[0], *world) for world in zip(trick.tolist(), widow.tolist(), strict=True)
        ]
        return MoveOutcomes(
            ends.points_saved[0], ends.pile[0], ends.shooter[0], np.array(won, np.int64), widow
        )

    def _won(self, card: Card, trick: int, widow: int) -> int:
        view = self._view
        led = view.trick.led if view.trick.cards else laws.suit_of(card.index)
        if view.phase == "pass" or laws.winning_card(trick, led) != card.index:
            return 0
        played = mask_of(view.played) | trick
        brings_it = view.widow_taker is None and laws.takes_the_widow(
            view.rules.laws, trick, played
        )
        return trick | widow if brings_it else trick
