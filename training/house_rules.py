"""The rules and the scores under which training deals are played."""

import random
from contextlib import suppress

import numpy as np

from hearts import Rules
from hearts.core.cards import DECK
from hearts.core.laws import end_has_come
from hearts.core.presets import PRESETS
from hearts.kernels import arrays, batch
from hearts.kernels.arrays import Integers, LawsArray, Positions
from hearts.kernels.compiler import kernel
from training.sparring import begin_at_random

_CARDS = [str(card) for card in DECK]
_PLAYING_TO_WIN = 0.4
_ALREADY_BEGUN = 0.12
LONGEST_GAME = 40


def training_rules(rng: random.Random) -> Rules:
    """Half are the two games that most people play, for four."""
    draw = rng.random()
    if draw < 0.27:
        return Rules()
    if draw < 0.52:
        return Rules.preset("classic", break_hearts=rng.choice(["hearts", "hearts", "penalty"]))
    # A card to be won, a partner and a clear each make another game, which the rest do not teach.
    if draw < 0.58:
        return Rules.preset("omnibus", players=rng.choice([3, 4, 4, 4, 5, 6, 7]))
    if draw < 0.67:
        players, teams = rng.choice([(4, 2), (4, 2), (4, 2), (6, 2), (6, 3)])
        return Rules.preset("partners", players=players, teams=teams)
    if draw < 0.76:
        return Rules.preset("nakayoshi", players=rng.choice([3, 4, 4, 5, 5, 6, 7]))
    while True:
        players = rng.choice([3, 3, 4, 5, 5, 6, 7])
        changes = _some_options(rng, players) if draw > 0.94 else {}
        preset = rng.choice(["black-lady", "black-lady", "classic", "kitty", "kitty", *PRESETS])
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
        "widow_shown": rng.choice(["half", "all"]),
        "widow_to": rng.choice(["first-penalty", "last-trick"]),
        "sun": True,
        "ties": "play-on",
    }
    rarer: dict[str, object] = {
        "teams": rng.choice([2, 3]) if players == 6 else 2 * (players == 4),
        "team_moon": "player",
        "widow": rng.randint(1, 4),
        "second_pass": rng.randint(1, 3),
        "clear_bonus": rng.choice([5, 13, 26, 52]),
        "moon_points": rng.choice([13, 26, 52]),
    }
    chosen = {name: value for name, value in options.items() if rng.random() < 0.35}
    return chosen | {name: value for name, value in rarer.items() if rng.random() < 0.2}


class Dealer:
    """Deals under a fixed mix of rules."""

    def __init__(self, rules: list[Rules]) -> None:
        self._laws = arrays.laws_array(rules)
        self._offsets = np.array([[each.pass_offset(n) for n in range(60)] for each in rules])

    def deal(
        self, size: int, rng: np.random.Generator, *, plain: bool = False
    ) -> tuple[LawsArray, Positions]:
        """Unless they are `plain`, some deals come in mid-game, and some are already begun."""
        chosen = rng.integers(len(self._laws), size=size)
        laws, positions = arrays.rows_of(self._laws, chosen), arrays.blank_positions(size)
        positions["number"] = rng.integers(self._offsets.shape[1], size=size)
        if not plain:
            to_win = np.flatnonzero(rng.random(size) < _PLAYING_TO_WIN)
            positions[to_win] = _in_mid_game(arrays.rows_of(laws, to_win), rng)
            unpaid = rng.choice([0, 0, 0, 0.1, 1, 2], size) * laws["clear_bonus"]
            positions["carry"] = unpaid.round()
        positions["offset"] = self._offsets[chosen, positions["number"]]
        batch.deal_cards(laws, positions, rng)
        if not plain:
            begun = np.flatnonzero(rng.random(size) < _ALREADY_BEGUN)
            begin_at_random(laws, positions, positions.copy(), begun, rng)
        return laws, positions


def _in_mid_game(laws: LawsArray, rng: np.random.Generator) -> Positions:
    """Returns blank positions with the totals of games played at random, often near their end."""
    size = len(laws)
    totals = [arrays.blank_positions(size)["totals"]]
    lengths = np.full(size, LONGEST_GAME)
    for number in range(LONGEST_GAME):
        going = np.flatnonzero(lengths > number)
        some_laws, deals = arrays.rows_of(laws, going), arrays.blank_positions(len(going))
        deals["number"], deals["totals"] = number, totals[-1][going]
        batch.deal_cards(some_laws, deals, rng)
        batch.play_at_random(some_laws, deals, rng)
        totals.append(totals[-1].copy())
        totals[-1][going] = batch.score(some_laws, deals).totals
        lengths[going[are_over(some_laws, totals[-1][going], number)]] = number + 1
    positions = arrays.blank_positions(size)
    positions["plays_to_win"] = 1
    positions["number"] = lengths * (1 - rng.random(size) ** 1.6 * 0.999) - 1e-9
    positions["totals"] = np.array(totals)[positions["number"], np.arange(size)]
    return positions


@kernel
def are_over(all_laws: LawsArray, totals: Integers, number: int) -> np.ndarray:
    """Tells which games have ended with deal `number`, if ties are shared."""
    over = np.zeros(len(totals), np.bool_)
    for i in range(len(totals)):
        over[i] = end_has_come(all_laws[i], totals[i], number, False)
    return over
