"""Seats the players at the training tables, and computes each seat's reward."""

from dataclasses import dataclass

import numpy as np

from hearts.core.laws import MAX_PLAYERS, MOON_OFF
from hearts.kernels import batch
from hearts.kernels.arrays import Integers, LawsArray, Positions, Reals, rows_of
from hearts.kernels.compiler import kernel
from hearts.kernels.inputs import Floats
from hearts.kernels.win_chance import FIT, fitted_chance, points_in_a_win, worth_in_points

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
    """Returns by deal and seat the other sides' mean points less its own, in about half pots.

    A seat that plays to win gets what the result is worth by the standings instead.
    """
    laws, positions = tables.laws, tables.positions
    scores, players, sides = (
        batch.score(laws, positions),
        laws["players"][:, None],
        laws["sides"][:, None],
    )
    margins = (scores.points.sum(1, keepdims=True) / players - scores.points) * sides / (sides - 1)
    before, in_a_win = np.zeros_like(scores.chances), np.zeros((len(laws), 1))
    _standings_before(laws, positions, before, in_a_win)
    by_standings = worth_in_points(scores.chances, margins, in_a_win) - worth_in_points(
        before, 0, in_a_win
    )
    points = np.where(positions["plays_to_win"][:, None], by_standings, margins)
    # Games with larger swings are scaled down, or one such deal would swamp a batch.
    swing = (laws["pot"] + laws["clear_bonus"] / 2) * np.where(laws["sides"] == 2, 1.6, 1)
    reward = np.clip(points / (swing[:, None] / 2), -5, 5)
    shot = (np.arange(MAX_PLAYERS) % sides == scores.shooters[:, None] % sides) & (
        scores.shooters[:, None] >= 0
    )
    reward += tables.moon_bonus * (3 * shot - 0.8 * reward)
    return np.asarray(reward * (np.arange(MAX_PLAYERS) < players), np.float32)


@kernel
def _standings_before(
    all_laws: LawsArray, positions: Positions, chances: Reals, in_a_win: Reals
) -> None:
    for i in range(len(positions)):
        laws, position = all_laws[i], positions[i]
        in_a_win[i] = points_in_a_win(laws, position)
        for seat in range(laws.players):
            chances[i, seat] = fitted_chance(laws, position.totals, position.number - 1, seat, FIT)
