"""The shipped network's scores for moves, many positions at a time, for a search."""

from functools import cache

import numpy as np

from hearts.bots.network import HOLDER_ODDS, NOT_A_MOVE, shipped_network
from hearts.kernels import layers
from hearts.kernels.features import PLACES, SUIT_INPUTS, TABLE_INPUTS, Floats, Places
from hearts.kernels.products import aligned, in_panels, widened

# So many positions at a time stay in the processor's cache.
AT_ONCE = 96


def blank_inputs() -> tuple[Floats, Floats, Places]:
    """Room for a kernel to describe `AT_ONCE` positions in."""
    return (
        np.empty((AT_ONCE, 4, SUIT_INPUTS), np.float32),
        np.empty((AT_ONCE, TABLE_INPUTS), np.float32),
        np.empty((AT_ONCE, 4 * PLACES), np.int8),
    )


def quick_scores(suits: Floats, table: Floats) -> Floats:
    """As the network's `move_scores`, but for rounding."""
    scores = np.full((len(table), 4 * PLACES), NOT_A_MOVE, np.float32)
    layers.score_moves(_weights(), suits.reshape(-1, SUIT_INPUTS), table, scores)
    return scores


@cache
def _weights() -> layers.Weights:
    network = shipped_network()
    named, blocks = network.weights, [f"blocks.{number}" for number in range(network.blocks)]
    head = named["head.weight"][:, :HOLDER_ODDS]

    def panels(layer: str) -> Floats:
        return np.stack([in_panels(named[f"{block}.{layer}.weight"]) for block in blocks])

    def biases(layer: str) -> Floats:
        return np.stack([named[f"{block}.{layer}.bias"][None] for block in blocks])

    weights = layers.Weights(
        suit=named["suit.weight"],
        suit_bias=named["suit.bias"][None],
        table=named["table.weight"],
        table_bias=named["table.bias"][None],
        hear=panels("hear"),
        hear_bias=biases("hear"),
        table_out=panels("table_out"),
        table_out_bias=biases("table_out"),
        tell=panels("tell"),
        tell_bias=biases("tell"),
        suit_in=panels("suit_in"),
        suit_out=panels("suit_out"),
        head=in_panels(head),
        head_bias=widened(named["head.bias"][None, :HOLDER_ODDS]),
        last_out=in_panels(named[f"{blocks[-1]}.suit_out.weight"] @ head),
    )
    return layers.Weights(*map(aligned, weights))
