"""Plays moves out with the search, and gives the averages that the coach quotes."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from hearts.bots.base import goal_at_a_table
from hearts.bots.knowledge import Knowledge
from hearts.coach.verdicts import Move
from hearts.core import laws
from hearts.core.cards import Card, mask_of
from hearts.core.view import View
from hearts.kernels.arrays import Integers, Reals


class MoveOutcomes(NamedTuple):
    """The outcomes of one move, by world. `search.Outcomes` explains those not explained here."""

    points_saved: Reals
    pile: Integers
    shooter: Integers
    won: Integers
    """The mask of this trick, with any widow that it brings, where the seat itself takes it."""
    widow: Integers
    """The mask of the widow, where the seat's side takes it."""
    worth: Reals
    win_chance: Reals
    points: Integers
    totals: Integers


def needs_inference(view: View) -> bool:
    """Tells whether an opponent has taken every penalty card so far, and so may be shooting.

    A moon needs several cards in one hand. Beliefs about single cards make that too rare.
    """
    known = Knowledge(view)
    return bool(known.could_shoot) and not any(map(known.is_ours, known.could_shoot))


class Rollouts:
    """Plays every move out in the same worlds, and only when it is first asked about."""

    def __init__(self, view: View, *, worlds: int, seed: int) -> None:
        self._view, self._seed = view, seed
        self._batches, self._infer = [worlds], needs_inference(view)
        self._outcomes: dict[Move, list[MoveOutcomes]] = {}

    @property
    def worlds(self) -> int:
        return sum(self._batches)

    def add(self, worlds: int) -> None:
        self._batches.append(worlds)

    def play_out(self, moves: Iterable[Move]) -> None:
        """Plays several moves out at once, which is quicker than asking about each in turn."""
        done = {move: self._outcomes.setdefault(move, []) for move in moves}
        for batch in range(len(self._batches)):
            if due := [move for move in done if len(done[move]) == batch]:
                for move, outcomes in zip(due, self._play_batch(due, batch), strict=True):
                    done[move].append(outcomes)

    def of(self, move: Move) -> MoveOutcomes:
        self.play_out([move])
        return MoveOutcomes(*map(np.concatenate, zip(*self._outcomes[move], strict=True)))

    def gap(self, move: Move, other: Move) -> tuple[float, float]:
        """Returns the worth that `move` gains over `other`, and the paired standard error."""
        gains = self.of(move).worth - self.of(other).worth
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

    def _play_batch(self, moves: Sequence[Move], batch: int) -> Iterator[MoveOutcomes]:
        from hearts.bots.search import evaluate  # It loads the kernels, so it is imported late.

        view, seed, worlds = self._view, self._seed + batch, self._batches[batch]
        goal = goal_at_a_table(view.rules)
        ends = evaluate(view, moves, seed=seed, worlds=worlds, goal=goal, infer=self._infer)
        first = len(view.tricks) * view.rules.players
        tricks = (1 << ends.plays[:, :, first : first + view.rules.players]).sum(2)
        widows = ends.pile & ~(1 << ends.plays).sum(2)
        for row, move in enumerate(moves):
            yield MoveOutcomes(
                points_saved=ends.points_saved[row],
                pile=ends.pile[row],
                shooter=ends.shooter[row],
                won=self._won(move[0], tricks[row], widows[row]),
                widow=widows[row],
                worth=ends.worth[row],
                win_chance=ends.win_chance[row],
                points=ends.points[row],
                totals=ends.totals[row],
            )

    def _won(self, card: Card, tricks: Integers, widows: Integers) -> Integers:
        view = self._view
        can_win = view.phase != "pass" and view.trick.led in (
            laws.NO_SUIT,
            laws.suit_of(card.index),
        )
        won: Integers = tricks * (can_win & (tricks & laws.above(card.index) == 0))
        if view.widow_taker is None:
            played = mask_of(view.played)
            for world in np.flatnonzero((won != 0) & (widows != 0)):
                trick = int(won[world])
                if laws.takes_the_widow(view.rules.laws, trick, played | trick):
                    won[world] |= widows[world]
        return won
