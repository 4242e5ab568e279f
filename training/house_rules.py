"""The rules and the scores under which training deals are played."""

import random
from contextlib import suppress

import numpy as np

from hearts import Rules
from hearts.core.cards import DECK
from hearts.core.laws import MAX_PLAYERS
from hearts.core.presets import PRESETS
from hearts.kernels import arrays, batch
from hearts.kernels.arrays import LawsArray, Positions
from training.sparring import begin_at_random

_CARDS = [str(card) for card in DECK]
_LATE_IN_A_GAME = 0.2
_ALREADY_BEGUN = 0.15


def training_rules(rng: random.Random) -> Rules:
    """Over half are for four players, and most of those are the two games that most people play."""
    draw = rng.random()
    if draw < 0.22:
        return Rules()
    if draw < 0.38:
        return Rules.preset("classic", break_hearts=rng.choice(["hearts", "penalty"]))
    if draw < 0.6:  # a card to be won makes another game, which the rest teach nothing of
        return Rules.preset("omnibus", players=rng.choice([3, 4, 4, 4, 5, 5, 6, 6]))
    while True:
        players = rng.choice([3, 3, 4, 4, 5, 5, 6])
        changes = _some_options(rng, players) if draw > 0.85 else {}
        preset = rng.choice(["black-lady", "classic", "omnibus", *PRESETS])
        with suppress(ValueError):  # some options make no game
            return Rules.preset(preset, players=players, **changes)


def _some_options(rng: random.Random, players: int) -> dict[str, object]:
    scoring = rng.sample(_CARDS, rng.randint(0, 3)) + rng.sample(["QS", "QH", "JD", "KS", "TC"], 2)
    options: dict[str, object] = {
        "removed": rng.sample(_CARDS, rng.choice(range(52 % players, 17, players))),
        "passing": rng.choice(["left", "right", "rotate", "none"]),
        "pass_count": rng.randint(1, 5),
        "unpassable": rng.choice([["2C"], ["QS"], ["2C", "QS"], rng.sample(_CARDS, 3)]),
        "opening": rng.choice(["lowest-club", "any-club", "rotate"]),
        "first_trick_points": rng.random() < 0.5,
        "break_hearts": rng.choice(["off", "hearts", "penalty"]),
        "queen_escape": True,
        "points": {card: rng.choice([-10, -5, 0, 2, 5, 10, 13, 20]) for card in scoring},
        "no_trick_bonus": rng.choice([3, 5, 10]),
        "moon": rng.choice(["shooter", "others", "best", "off"]),
        "sun": True,
        "ties": "play-on",
    }
    return {name: value for name, value in options.items() if rng.random() < 0.35}


class Dealer:
    """Deals under a fixed mix of rules."""

    def __init__(self, rules: list[Rules]) -> None:
        self._laws = arrays.laws_array(rules)
        self._offsets = np.array([[each.pass_offset(n) for n in range(60)] for each in rules])

    def deal(
        self, size: int, rng: np.random.Generator, *, plain: bool = False
    ) -> tuple[LawsArray, Positions]:
        """Unless they are `plain`, some deals come late in a game, and some are already begun."""
        chosen = rng.integers(len(self._laws), size=size)
        laws, positions = arrays.rows_of(self._laws, chosen), arrays.blank_positions(size)
        positions["number"] = rng.integers(self._offsets.shape[1], size=size)
        positions["offset"] = self._offsets[chosen, positions["number"]]
        batch.deal_cards(laws, positions, rng)
        if not plain:
            late = rng.random(size) < _LATE_IN_A_GAME
            positions["plays_to_win"] = late
            positions["totals"] = _late_totals(laws, rng) * late[:, None]
            begun = np.flatnonzero(rng.random(size) < _ALREADY_BEGUN)
            begin_at_random(laws, positions, positions.copy(), begun, rng)
        return laws, positions


def _late_totals(laws: LawsArray, rng: np.random.Generator) -> np.ndarray:
    """Returns totals from which one deal could end the game."""
    size, pot = len(laws), laws["pot"][:, None]
    spread = rng.normal(size=(size, MAX_PLAYERS)) * rng.uniform(0.1, 0.9, (size, 1)) * pot
    spread[np.arange(MAX_PLAYERS) >= laws["players"][:, None]] = -1e6
    worst = laws["ending_total"][:, None] - 1 - rng.random((size, 1)) ** 1.5 * pot
    totals = np.ceil(spread - spread.max(1, keepdims=True) + worst).astype(np.int64)
    return np.where(spread > -1e6, totals, 0)
