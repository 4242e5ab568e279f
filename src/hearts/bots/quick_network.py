"""The network's first choices alone, with the short cuts that rollouts can take."""

from collections.abc import Mapping
from functools import cache

import numpy as np

from hearts.bots.network import HOLDER_ODDS, SHIPPED_WEIGHTS, Network, read_weights
from hearts.kernels import layers
from hearts.kernels.features import Floats
from hearts.kernels.records import Integers


class QuickNetwork(Network):
    def __init__(self, weights: Mapping[str, Floats]) -> None:
        super().__init__(weights)
        self._head = np.ascontiguousarray(self._weights["head.weight"][:, :HOLDER_ODDS])
        # Nothing but the head reads the last block's output, so the two are one small product.
        self._last_out = self._weights[f"blocks.{self._blocks - 1}.suit_out.weight"] @ self._head

    def best_places(self, suit_inputs: Floats, table_inputs: Floats) -> Integers:
        """As `move_scores(...).argmax(1)`, but for rounding."""
        weights, inputs = self._weights, suit_inputs.reshape(4 * len(table_inputs), -1)
        suits = layers.sparse_layer(inputs, weights["suit.weight"], weights["suit.bias"])
        table = layers.sparse_layer(table_inputs, weights["table.weight"], weights["table.bias"])
        owners = np.arange(len(suits)) // 4
        *blocks, last = (f"blocks.{number}" for number in range(self._blocks))
        for block in blocks:
            told = self._tell(block, suits, table)
            hidden = self._layer(f"{block}.suit_in", suits)
            layers.add_and_relu(hidden, told, owners)
            suits += self._layer(f"{block}.suit_out", hidden)

        told, rows = self._tell(last, suits, table), layers.rows_with_a_move(inputs)
        suits = suits[rows]
        hidden = self._layer(f"{last}.suit_in", suits)
        layers.add_and_relu(hidden, told, owners[rows])
        outputs = suits @ self._head + hidden @ self._last_out + weights["head.bias"][:HOLDER_ODDS]
        return layers.best_places(inputs, rows, outputs)

    def _tell(self, block: str, suits: Floats, table: Floats) -> Floats:
        """What the table tells the suits, once it has heard them and changed."""
        heard = layers.table_and_mean_suit(table, suits) @ self._weights[f"{block}.hear.weight"]
        bias = self._weights[f"{block}.hear.bias"]
        layers.add_and_relu(heard, bias[None], np.zeros(len(heard), np.int64))
        table += self._layer(f"{block}.table_out", heard)
        return self._layer(f"{block}.tell", table)


@cache
def quick_network() -> QuickNetwork:
    return QuickNetwork(read_weights(SHIPPED_WEIGHTS))
