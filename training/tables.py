"""Who sits at the training tables, and what each seat is paid."""

from dataclasses import dataclass

import numpy as np

from hearts.core.laws import MOON_OFF
from hearts.kernels import batch
from hearts.kernels.features import Floats
from hearts.kernels.records import Integers, LawsArray, Positions, rows_of

# The kinds of player.
LEARNER, RIVAL, DUCKER, CARELESS = range(4)

_WITH_VISITORS = 0.16
_WITH_A_SHOOTER = 0.15


@dataclass
class Tables:
    laws: LawsArray
    positions: Positions
    kinds: Integers  # by deal and seat
    daring: Floats  # by deal and seat: 0, or how set on the moon it is, up to 1

    def rows(self, which: Integers) -> "Tables":
        laws, positions = rows_of(self.laws, which), rows_of(self.positions, which)
        return Tables(laws, positions, self.kinds[which], self.daring[which])


def seat_a_league(laws: LawsArray, positions: Positions, rng: np.random.Generator) -> Tables:
    """Mostly the learner in every seat; sometimes with others, or with a stubborn shooter."""
    size = len(laws)
    visitor = rng.choice([RIVAL, DUCKER, CARELESS], p=[0.35, 0.5, 0.15])
    kinds = visitor * (rng.random((size, 1)) < _WITH_VISITORS) * (rng.random((size, 6)) < 0.55)
    daring = np.zeros((size, 6), np.float32)
    dares = (rng.random(size) < _WITH_A_SHOOTER) & (positions["for_the_game"] == 0)
    dares &= laws["moon"] != MOON_OFF
    daring[np.arange(size), rng.integers(laws["players"])] = dares * rng.uniform(0.2, 1, size)
    return Tables(laws, positions, kinds, daring * (kinds <= RIVAL))


def seat_an_exploiter(laws: LawsArray, positions: Positions, rng: np.random.Generator) -> Tables:
    """The learner in half the seats, and sometimes set on the moon so that it finds every hole."""
    size = len(laws)
    places = np.where(np.arange(6) < laws["players"][:, None], rng.random((size, 6)), 1)
    ours = places.argsort(1).argsort(1) < laws["players"][:, None] // 2
    daring = ours * (rng.random((size, 6)) < 0.2) * rng.uniform(0.1, 0.6, (size, 6))
    return Tables(laws, positions, np.where(ours, LEARNER, RIVAL), daring.astype(np.float32))


def rewards(tables: Tables) -> Floats:
    """By deal and seat, in half pots: the others' mean points less one's own, and what is extra."""
    laws, positions = tables.laws, tables.positions
    points, _, chances, shooters = batch.score(laws, positions)
    players = laws["players"][:, None]
    margins = (points.sum(1, keepdims=True) - players * points) / (players - 1)
    # With odd points a bonus can dwarf the pot, and one such deal would swamp a batch.
    reward = np.clip(margins / (laws["pot"][:, None] / 2), -5, 5)
    shot = np.arange(6) == shooters[:, None]
    reward += tables.daring * (3 * shot - 0.8 * reward)
    # A game that is lost for good is worse than one that is nearly lost.
    reward += positions["for_the_game"][:, None] * (2 * chances - 0.5 * (chances == 0))
    return np.asarray(reward * (np.arange(6) < players), np.float32)
