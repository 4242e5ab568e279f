"""The network of `hard` and `master`, run by NumPy. `training/model.py` is the same in PyTorch.

It keeps a vector for each suit, with shared weights, and a global vector for the table. Each
residual block pools the suits into the global vector (the layer `hear`), then adds that back to
each suit (`tell`). The head gives each suit two kinds of output: the *policy* scores its cards as
moves, and the *beliefs* say who holds each card that the mover cannot see.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np

from hearts.kernels.inputs import CHAIRS, CHOICE, MOVE_PLANES, NOT_A_MOVE, PLACES, Floats

SHIPPED_WEIGHTS = Path(__file__).with_name("weights.npz")
WEIGHTS_VERSION = 2

# A suit's outputs are a score for each place, a weight for each plane that describes a move, the
# logits of each other chair and then the widow holding each place, and the logits of its having
# come in a pass.
PLANE_WEIGHTS = PLACES
HOLDER_ODDS = PLANE_WEIGHTS + MOVE_PLANES
PASSED_ODDS = HOLDER_ODDS + CHAIRS * PLACES
OUTPUTS = PASSED_ODDS + PLACES


class Network:
    def __init__(self, weights: Mapping[str, Floats]) -> None:
        self.weights = {name: np.ascontiguousarray(each.T) for name, each in weights.items()}
        self.blocks = sum(name.endswith(".tell.weight") for name in weights)

    def move_scores(self, suits: Floats, table: Floats) -> Floats:
        """Returns the logit of playing each of the 52 places, for each position."""
        outputs = self._layer("head", self._trunk(suits, table), HOLDER_ODDS)
        outputs = outputs.reshape(len(table), 4, HOLDER_ODDS)
        planes = suits[:, :, : MOVE_PLANES * PLACES].reshape(len(table), 4, MOVE_PLANES, PLACES)
        scores = outputs[:, :, :PLACES] + (outputs[:, :, None, PLANE_WEIGHTS:] @ planes)[:, :, 0]
        scores[suits[:, :, CHOICE : CHOICE + PLACES] == 0] = NOT_A_MOVE
        return scores.reshape(len(table), 4 * PLACES)

    def beliefs(self, suits: Floats, table: Floats) -> tuple[Floats, Floats]:
        """Returns logits by place that each holder has the card, and that it was passed."""
        outputs = self._layer("head", self._trunk(suits, table))
        holders = outputs[:, HOLDER_ODDS:PASSED_ODDS].reshape(4, CHAIRS, PLACES)
        by_place = holders.transpose(0, 2, 1).reshape(4 * PLACES, CHAIRS)
        return by_place, outputs[:, PASSED_ODDS:].reshape(4 * PLACES)

    def _trunk(self, suits: Floats, table: Floats) -> Floats:
        size = len(table)
        suits = _relu(self._layer("suit", suits.reshape(4 * size, -1)))
        table = _relu(self._layer("table", table))
        for block in (f"blocks.{number}" for number in range(self.blocks)):
            pooled = np.hstack((table, _MEAN_OF_FOUR @ suits.reshape(size, 4, -1)))
            table += self._layer(f"{block}.table_out", _relu(self._layer(f"{block}.hear", pooled)))
            hidden = self._layer(f"{block}.suit_in", suits)
            by_suit = hidden.reshape(size, 4, -1)
            by_suit += self._layer(f"{block}.tell", table)[:, None]
            suits += self._layer(f"{block}.suit_out", _relu(hidden))
        return suits

    def _layer(self, name: str, inputs: Floats, first: int | None = None) -> Floats:
        outputs = inputs @ self.weights[f"{name}.weight"][:, :first]
        if f"{name}.bias" in self.weights:
            outputs += self.weights[f"{name}.bias"][:first]
        return outputs


_MEAN_OF_FOUR = np.full(4, 0.25, np.float32)


def _relu(values: Floats) -> Floats:
    return np.maximum(values, 0, out=values)


def read_weights(path: Path) -> dict[str, Floats]:
    with np.load(path, allow_pickle=False) as stored:
        if "version" not in stored or stored["version"] != WEIGHTS_VERSION:
            raise ValueError(f"{path} does not hold weights of version {WEIGHTS_VERSION}")
        return {name: stored[name].astype(np.float32) for name in stored if name != "version"}


@cache
def shipped_network() -> Network:
    return Network(read_weights(SHIPPED_WEIGHTS))
