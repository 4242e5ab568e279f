"""Splits what a move gains over another, world by world, into the causes of the gain."""

from typing import Literal, TypeAlias, get_args

import numpy as np

from hearts.bots.knowledge import Knowledge, each
from hearts.coach.rollouts import MoveOutcomes
from hearts.core.laws import NOBODY
from hearts.kernels.arrays import Integers, Reals

Cause: TypeAlias = Literal[
    "own-moon", "their-moon", "standings", "bonus", "queen", "trick", "widow", "clear", "later"
]
CAUSES: tuple[Cause, ...] = get_args(Cause)
"""They are in the order in which to look for a reason when there are no rollouts."""
MOONS: tuple[Cause, ...] = ("own-moon", "their-moon")

# A cause is real once it is this many standard errors from nothing, and this share of the pot.
_SIGNIFICANT = 2.0
_LEAST_SHARE_OF_POT = 0.004
# A moon is rare and large, so it is seldom that sure. Less will do for a word on it.
_SUGGESTIVE = 1.0
_MOONS_SHARE_OF_POT, _MOONS_SHARE_OF_GAIN = 0.01, 1 / 3
_LEAST_WORTH_OF_A_POINT = 0.2


class Gain:
    """What a move gains over another in the same worlds. Its parts add up to the whole."""

    def __init__(self, know: Knowledge, own: MoveOutcomes, other: MoveOutcomes) -> None:
        self._pot = know.laws.pot
        self.whole: Reals = own.worth - other.worth
        self.parts = _split(know, own, other)

    def of(self, cause: Cause) -> float:
        return float(self.parts[cause].mean())

    def is_due_to(self, cause: Cause) -> bool:
        """Tells whether this cause gains more than noise can explain."""
        return self._is_real(self.parts[cause])

    @property
    def likely_moon(self) -> Cause | None:
        """Gives the moon that gains more, if moons seem to be much of the gain."""
        gains = self.parts["own-moon"] + self.parts["their-moon"]
        least = max(_MOONS_SHARE_OF_POT * self._pot, _MOONS_SHARE_OF_GAIN * self.whole.mean())
        is_much = gains.mean() >= least and self._is_real(gains, _SUGGESTIVE)
        return max(MOONS, key=self.of) if is_much else None

    def is_despite(self, cause: Cause) -> bool:
        return self._is_real(-self.parts[cause])

    @property
    def is_real(self) -> bool:
        return self._is_real(self.whole)

    @property
    def is_nil(self) -> bool:
        """Tells whether the two moves are worth the same in every world."""
        return not self.whole.any()

    @property
    def main_cause(self) -> Cause | None:
        return max(filter(self.is_due_to, CAUSES), key=self.of, default=None)

    def ranked(self) -> list[Cause]:
        """Lists the causes that do not count against the move, the real ones first, by size."""
        causes = (cause for cause in CAUSES if not self.is_despite(cause))
        return sorted(causes, key=lambda cause: (not self.is_due_to(cause), -self.of(cause)))

    def _is_real(self, gains: Reals, errors: float = _SIGNIFICANT) -> bool:
        error = gains.std(ddof=1) / np.sqrt(len(gains))
        return bool(gains.mean() >= max(_LEAST_SHARE_OF_POT * self._pot, errors * error))


def _split(know: Knowledge, own: MoveOutcomes, other: MoveOutcomes) -> dict[Cause, Reals]:
    whole = own.worth - other.worth
    shooters = np.stack((own.shooter, other.shooter))
    is_ours = np.isin(shooters, know.view.rules.side_of(know.seat)).any(0)
    is_plain = (shooters == NOBODY).all(0)

    own_points, other_points = _points_by_cause(know, own), _points_by_cause(know, other)
    saved = {cause: other_points[cause] - own_points[cause] for cause in own_points}
    # The cards' points sum to the same whoever takes them, so any other change is a bonus for
    # taking none.
    saved["clear"] = own.points_saved - other.points_saved - sum(saved.values())
    rate = _worth_of_a_point(own, other, is_plain)
    parts = {cause: rate * points * is_plain for cause, points in saved.items()}
    # What the seat's own points do not explain comes of who takes the rest, and of the game's end.
    parts["standings"] = whole * is_plain - sum(parts.values())
    parts["own-moon"] = whole * is_ours
    parts["their-moon"] = whole * ~(is_plain | is_ours)
    return parts


def _points_by_cause(know: Knowledge, ends: MoveOutcomes) -> dict[Cause, Reals]:
    """Sorts the points of the side's pile by how it came to take them."""
    played = ends.pile & ~ends.widow
    small = played & know.laws.penalty_cards & ~know.heavy
    this_trick = ends.won | know.trick
    return {
        "bonus": _points(know, played & know.laws.bonus_cards),
        "queen": _points(know, played & know.heavy),
        "trick": _points(know, small & this_trick),
        "widow": _points(know, ends.widow),
        "later": _points(know, small & ~this_trick),
    }


def _points(know: Knowledge, piles: Integers) -> Reals:
    cards = np.array([*each(know.laws.penalty_cards | know.laws.bonus_cards)])
    points: Reals = (piles[:, None] >> cards & 1) @ np.array(know.laws.points, float)[cards]
    return points


def _worth_of_a_point(own: MoveOutcomes, other: MoveOutcomes, worlds: Integers) -> float:
    """Fits what a point of the seat's own is worth at these totals.

    A close finish makes every point dearer. That is no reason to prefer one card to another, so
    it must not be put down to the standings.
    """
    points = np.concatenate((own.points_saved[worlds], other.points_saved[worlds]))
    worth = np.concatenate((own.worth[worlds], other.worth[worlds]))
    if not (len(points) and points.std() > 1e-9):
        return 1.0
    return max(_LEAST_WORTH_OF_A_POINT, float(np.cov(points, worth)[0, 1] / points.var(ddof=1)))
