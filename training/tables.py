"""Seats the players at the training tables, and computes each seat's reward."""

from dataclasses import dataclass

import numpy as np

from hearts.core.laws import MAX_PLAYERS, MOON_OFF
from hearts.kernels import batch
from hearts.kernels.arrays import Integers, LawsArray, Positions, rows_of
from hearts.kernels.features import Floats

# The kinds of player.
LEARNER, RIVAL, DUCKER, CARELESS = range(4)

_WITH_VISITORS = 0.16
_WITH_A_SHOOTER = 0.15


@dataclass
class Tables:
    laws: LawsArray
    positions: Positions
    kinds: Integers  # by deal and seat
    moon_bonus: Floats  # by deal and seat: 0, or how set on the moon it is, up to 1

    def rows(self, which: Integers) -> "Tables":
        laws, positions = rows_of(self.laws, which), rows_of(self.positions, which)
        return Tables(laws, positions, self.kinds[which], self.moon_bonus[which])


def seat_a_league(laws: LawsArray, positions: Positions, rng: np.random.Generator) -> Tables:
    """Seats mostly the learner, and sometimes other kinds of player or a stubborn shooter."""
    size = len(laws)
    visitor = rng.choice([RIVAL, DUCKER, CARELESS], p=[0.35, 0.5, 0.15])
    has_visitors = rng.random((size, 1)) < _WITH_VISITORS
    kinds = visitor * has_visitors * (rng.random((size, MAX_PLAYERS)) < 0.55)
    moon_bonus = np.zeros((size, MAX_PLAYERS), np.float32)
    dares = (rng.random(size) < _WITH_A_SHOOTER) & (positions["plays_to_win"] == 0)
    dares &= laws["moon"] != MOON_OFF
    moon_bonus[np.arange(size), rng.integers(laws["players"])] = dares * rng.uniform(0.2, 1, size)
    return Tables(laws, positions, kinds, moon_bonus * (kinds <= RIVAL))


def seat_an_exploiter(laws: LawsArray, positions: Positions, rng: np.random.Generator) -> Tables:
    """Seats the learner in half the seats, sometimes with a moon bonus to find more weaknesses."""
    shape = (len(laws), MAX_PLAYERS)
    places = np.where(np.arange(MAX_PLAYERS) < laws["players"][:, None], rng.random(shape), 1)
    ours = places.argsort(1).argsort(1) < laws["players"][:, None] // 2
    moon_bonus = ours * (rng.random(shape) < 0.2) * rng.uniform(0.1, 0.6, shape)
    return Tables(laws, positions, np.where(ours, LEARNER, RIVAL), moon_bonus.astype(np.float32))


def rewards(tables: Tables) -> Floats:
    """Returns by deal and seat the others' mean points less its own, in half pots, plus bonuses."""
    laws, positions = tables.laws, tables.positions
    points, _, chances, shooters = batch.score(laws, positions)
    players = laws["players"][:, None]
    margins = (points.sum(1, keepdims=True) - players * points) / (players - 1)
    # With odd points a bonus can dwarf the pot, and one such deal would swamp a batch.
    reward = np.clip(margins / (laws["pot"][:, None] / 2), -5, 5)
    shot = np.arange(MAX_PLAYERS) == shooters[:, None]
    reward += tables.moon_bonus * (3 * shot - 0.8 * reward)
    # A game that is lost for good is worse than one that is nearly lost.
    reward += positions["plays_to_win"][:, None] * (2 * chances - 0.5 * (chances == 0))
    return np.asarray(reward * (np.arange(MAX_PLAYERS) < players), np.float32)
