"""Lays out a network's weights for the compiled kernels."""

from functools import cache

import numpy as np

from hearts.bots.network import HOLDER_ODDS, Network, shipped_network
from hearts.kernels import layers
from hearts.kernels.inputs import Floats
from hearts.kernels.matmul import aligned, packed, padded


@cache
def compiled_weights() -> layers.Weights:
    return laid_out(shipped_network())


def laid_out(network: Network) -> layers.Weights:
    named, blocks = network.weights, [f"blocks.{number}" for number in range(network.blocks)]
    head = named["head.weight"][:, :HOLDER_ODDS]

    def panels(layer: str) -> Floats:
        return np.stack([packed(named[f"{block}.{layer}.weight"]) for block in blocks])

    def biases(layer: str) -> Floats:
        return np.stack([named[f"{block}.{layer}.bias"][None] for block in blocks])

    weights = layers.Weights(
        suit=packed(named["suit.weight"]),
        suit_bias=named["suit.bias"][None],
        table=packed(named["table.weight"]),
        table_bias=named["table.bias"][None],
        hear=panels("hear"),
        hear_bias=biases("hear"),
        table_out=panels("table_out"),
        table_out_bias=biases("table_out"),
        tell=panels("tell"),
        tell_bias=biases("tell"),
        suit_in=panels("suit_in"),
        suit_out=panels("suit_out"),
        head=packed(head),
        head_bias=padded(named["head.bias"][None, :HOLDER_ODDS]),
        last_out=packed(named[f"{blocks[-1]}.suit_out.weight"] @ head),
    )
    return layers.Weights(*map(aligned, weights))
