"""Encodes positions as tensors, for the networks that PyTorch runs."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from hearts.kernels import batch, inputs
from hearts.kernels.arrays import Integers
from hearts.kernels.inputs import Places
from training import all_hands
from training.tables import Tables

# So many positions at a time stay in the processor's cache.
AT_ONCE = 512
# PyTorch prepares each size of batch anew, so batches are padded to a few sizes.
_PADDING = 32


class Encoded(NamedTuple):
    """The player sees the first two, and the critic all but the first."""

    suits: Tensor
    table: Tensor
    open_suits: Tensor
    secrets: Tensor


class Encoder:
    def __init__(self) -> None:
        self._suits = np.zeros((AT_ONCE, 4, inputs.SUIT_INPUTS), np.float32)
        self._table = np.zeros((AT_ONCE, inputs.TABLE_INPUTS), np.float32)
        self._open_suits = np.zeros((AT_ONCE, 4, all_hands.SUIT_INPUTS), np.float32)
        self._secrets = np.zeros((AT_ONCE, all_hands.TABLE_INPUTS), np.float32)
        self.cards: Places = np.zeros((AT_ONCE, 52), np.int8)

    def encode(self, tables: Tables, which: Integers) -> Encoded:
        """Returns padded rows, which the next call overwrites, as it does `cards`."""
        deals = (tables.laws, tables.positions, which)
        batch.encode_all(*deals, self._suits, self._table, self.cards)
        seats = tables.positions["turn"][which]
        self._table[: len(which), inputs.MOON_BONUS] = tables.moon_bonus[which, seats]
        players = (tables.moon_bonus, tables.kinds)
        all_hands.encode_all_hands(*deals, self.cards, *players, self._open_suits, self._secrets)
        size = len(which) + -len(which) % _PADDING
        rows = (self._suits, self._table, self._open_suits, self._secrets)
        return Encoded(*(torch.from_numpy(each[:size]) for each in rows))
