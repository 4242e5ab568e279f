"""Makes the next move in many deals at once, for every kind of player."""

import numpy as np

from hearts.kernels import batch
from hearts.kernels.arrays import Integers, LawsArray, Positions
from hearts.kernels.compiler import kernel
from hearts.kernels.inputs import MOON_BONUS, Floats, Places
from hearts.kernels.layers import Scratch, Weights, encode_row, score_moves, scratch_for
from training.sparring import move_simply
from training.tables import CARELESS, DUCKER, LEARNER, RIVAL, Tables


class Referee:
    def __init__(self, learner: Weights, rival: Weights, rng: np.random.Generator) -> None:
        self._players, self._rng = {LEARNER: learner, RIVAL: rival}, rng
        self._scratch = {kind: scratch_for(weights) for kind, weights in self._players.items()}

    def play(self, tables: Tables) -> None:
        """Play every deal out, with each network's first choice."""
        waiting, no_noise = np.arange(len(tables.laws)), np.zeros((len(tables.laws), 52), "f")
        while len(waiting := batch.skip_forced_moves(tables.laws, tables.positions, waiting)):
            self.move(tables, waiting, no_noise)

    def move(self, tables: Tables, which: Integers, noise: Floats) -> None:
        """`noise` is added to a network's scores, by deal and card."""
        laws, positions = tables.laws, tables.positions
        kinds = kinds_to_move(tables, which)
        for kind in self._players:
            some = which[kinds == kind]
            scores, cards = self.scores(tables, some, kind)
            batch.make_choices(
                laws, positions, some, cards_at(cards, greedy(scores, cards, noise[some]))
            )
        simple = kinds >= DUCKER
        move_simply(laws, positions, which[simple], kinds[simple] == CARELESS, self._rng)

    def scores(self, tables: Tables, which: Integers, kind: int = LEARNER) -> tuple[Floats, Places]:
        """Returns the score of each place as a move, and the card there."""
        scores, cards = np.empty((len(which), 52), np.float32), np.empty((len(which), 52), np.int8)
        network = self._players[kind], self._scratch[kind]
        _score(tables.laws, tables.positions, tables.moon_bonus, which, *network, scores, cards)
        return scores, cards


@kernel
def _score(
    all_laws: LawsArray,
    positions: Positions,
    moon_bonus: Floats,
    which: Integers,
    weights: Weights,
    scratch: Scratch,
    scores: Floats,
    cards: Places,
) -> None:
    for first in range(0, len(which), len(scratch.scores)):
        some = which[first : first + len(scratch.scores)]
        for row, i in enumerate(some):
            encode_row(all_laws[i], positions[i], scratch, row)
            scratch.table_inputs[row, MOON_BONUS] = moon_bonus[i, positions[i].turn]
        score_moves(weights, scratch, len(some))
        for row in range(len(some)):
            for place in range(52):
                scores[first + row, place] = scratch.scores[row, place]
                cards[first + row, place] = scratch.cards[row, place]


def greedy(scores: Floats, cards: Places, noise: Floats) -> Integers:
    """Returns the best place in each row, once each card's noise is added."""
    return np.asarray((scores + np.take_along_axis(noise, cards, 1)).argmax(1))


def cards_at(cards: Places, places: Integers) -> Integers:
    return cards[np.arange(len(places)), places].astype(np.int64)


def kinds_to_move(tables: Tables, which: Integers) -> Integers:
    return tables.kinds[which, tables.positions["turn"][which]]
