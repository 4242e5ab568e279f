"""Makes the next move in many deals at once, for every kind of player."""

import numpy as np
import torch
from torch import Tensor

from hearts.kernels import batch, inputs
from hearts.kernels.arrays import Integers
from hearts.kernels.inputs import Floats, Places
from training import all_hands
from training.model import Player
from training.sparring import move_simply
from training.tables import CARELESS, DUCKER, LEARNER, RIVAL, Tables

# So many positions at a time stay in the processor's cache.
AT_ONCE = 512
# PyTorch prepares each size of batch anew, so batches are padded to a few sizes.
_PADDING = 32


class Referee:
    def __init__(self, learner: Player, rival: Player, rng: np.random.Generator) -> None:
        self.learner, self._rival, self._rng = learner, rival, rng
        self._suits = np.zeros((AT_ONCE, 4, inputs.SUIT_INPUTS), np.float32)
        self._table = np.zeros((AT_ONCE, inputs.TABLE_INPUTS), np.float32)
        self._open_suits = np.zeros((AT_ONCE, 4, all_hands.SUIT_INPUTS), np.float32)
        self._secrets = np.zeros((AT_ONCE, all_hands.TABLE_INPUTS), np.float32)
        self.cards: Places = np.zeros((AT_ONCE, 52), np.int8)

    def play(self, tables: Tables) -> None:
        """Play every deal out, with each network's first choice."""
        waiting, no_noise = np.arange(len(tables.laws)), np.zeros((len(tables.laws), 52), "f")
        while len(waiting := batch.skip_forced_moves(tables.laws, tables.positions, waiting)):
            self.move(tables, waiting, no_noise)

    def move(self, tables: Tables, which: Integers, noise: Floats) -> None:
        """`noise` is added to a network's scores, by deal and card."""
        laws, positions = tables.laws, tables.positions
        kinds = kinds_to_move(tables, which)
        for kind, player in ((LEARNER, self.learner), (RIVAL, self._rival)):
            for some in in_parts(which[kinds == kind]):
                scores = player(*self.inputs(tables, some))[0].numpy()[: len(some)]
                cards = self.cards_at(self.greedy(scores, some, noise))
                batch.make_choices(laws, positions, some, cards)
        simple = kinds >= DUCKER
        move_simply(laws, positions, which[simple], kinds[simple] == CARELESS, self._rng)

    def inputs(self, tables: Tables, which: Integers) -> tuple[Tensor, Tensor]:
        """Returns a player's inputs, padded. The methods below refer to these same positions."""
        batch.encode_all(tables.laws, tables.positions, which, self._suits, self._table, self.cards)
        seats = tables.positions["turn"][which]
        self._table[: len(which), inputs.MOON_BONUS] = tables.moon_bonus[which, seats]
        return self._tensor(self._suits, len(which)), self._tensor(self._table, len(which))

    def secret_inputs(self, tables: Tables, which: Integers) -> tuple[Tensor, Tensor]:
        now = (tables.laws, tables.positions, which, self.cards, tables.moon_bonus, tables.kinds)
        all_hands.encode_all_hands(*now, self._open_suits, self._secrets)
        return self._tensor(self._open_suits, len(which)), self._tensor(self._secrets, len(which))

    def greedy(self, scores: Floats, which: Integers, noise: Floats) -> Integers:
        return np.asarray((scores + noise[which[:, None], self.cards[: len(which)]]).argmax(1))

    def cards_at(self, places: Integers) -> Integers:
        return self.cards[np.arange(len(places)), places].astype(np.int64)

    def _tensor(self, rows: Floats, size: int) -> Tensor:
        return torch.from_numpy(rows[: size + -size % _PADDING]).to(self.learner.head.weight.dtype)


def kinds_to_move(tables: Tables, which: Integers) -> Integers:
    return tables.kinds[which, tables.positions["turn"][which]]


def in_parts(which: Integers) -> list[Integers]:
    return [which[first : first + AT_ONCE] for first in range(0, len(which), AT_ONCE)]
