"""The network's forward pass in compiled code, which computes only the scores of moves.

`hearts.bots.network` is the plain NumPy form, and explains the layers.
"""

from typing import NamedTuple

import numpy as np

from hearts.core.laws import Laws
from hearts.kernels.arrays import Integers
from hearts.kernels.compiler import helper
from hearts.kernels.features import encode
from hearts.kernels.inputs import CHOICE, MOVE_PLANES, NOT_A_MOVE, PLACES, Floats, Places
from hearts.kernels.matmul import Columns, add_product, aligned_empty, room_to_list
from hearts.kernels.position import Position

# A batch of this many positions fits in the processor's cache.
BATCH_SIZE = 96
_ZERO = np.float32(0)
# About these shares of the inputs are zero: in the features, after a ReLU, and elsewhere.
_FEATURES, _RECTIFIED, _DENSE = 0.85, 0.5, 0.0


class Weights(NamedTuple):
    """Each bias is a matrix of one row. From `hear` to `suit_out`, the first axis is the block."""

    suit: Floats
    suit_bias: Floats
    table: Floats
    table_bias: Floats
    hear: Floats
    hear_bias: Floats
    table_out: Floats
    table_out_bias: Floats
    tell: Floats
    tell_bias: Floats
    suit_in: Floats
    suit_out: Floats
    head: Floats
    head_bias: Floats
    last_out: Floats
    """The last `suit_out` times `head`. Only the head reads that layer, so the two are fused."""


class Scratch(NamedTuple):
    """Room for one batch. An array about suits has four rows for each position."""

    suit_inputs: Floats
    table_inputs: Floats
    cards: Places
    """The card at each place."""
    scores: Floats
    """The score of the move at each place, or `NOT_A_MOVE`."""
    suits: Floats
    table: Floats
    pooled: Floats
    mixed: Floats
    change: Floats
    for_suits: Floats
    hidden: Floats
    outputs: Floats
    rows: Integers
    """The suits that are still worked on."""
    found: Columns


def scratch_for(weights: Weights, size: int = BATCH_SIZE) -> Scratch:
    suit_inputs, table_inputs = weights.suit.shape[1], weights.table.shape[1]
    suit, table, mixed, hidden, outputs = (
        bias.shape[-1]
        for bias in (
            weights.suit_bias,
            weights.table_bias,
            weights.hear_bias,
            weights.tell_bias,
            weights.head_bias,
        )
    )
    return Scratch(
        suit_inputs=aligned_empty(4 * size, suit_inputs),
        table_inputs=aligned_empty(size, table_inputs),
        cards=np.empty((size, 4 * PLACES), np.int8),
        scores=aligned_empty(size, 4 * PLACES),
        suits=aligned_empty(4 * size, suit),
        table=aligned_empty(size, table),
        pooled=aligned_empty(size, table + suit),
        mixed=aligned_empty(size, mixed),
        change=aligned_empty(size, table),
        for_suits=aligned_empty(size, hidden),
        hidden=aligned_empty(4 * size, hidden),
        outputs=aligned_empty(4 * size, outputs),
        rows=np.empty(4 * size, np.int64),
        found=room_to_list(max(suit_inputs, table_inputs, table + suit, mixed, hidden)),
    )


@helper
def encode_row(laws: Laws, position: Position, scratch: Scratch, row: int) -> None:
    suits = scratch.suit_inputs[4 * row : 4 * row + 4]
    encode(laws, position, suits, scratch.table_inputs[row], scratch.cards[row])


@helper
def score_moves(weights: Weights, scratch: Scratch, size: int) -> None:
    """Fills the first `size` rows of `scratch.scores` from those of its inputs."""
    suits, table = scratch.suits[: 4 * size], scratch.table[:size]
    pooled, mixed, change = scratch.pooled[:size], scratch.mixed[:size], scratch.change[:size]
    for_suits, hidden = scratch.for_suits[:size], scratch.hidden[: 4 * size]
    rows, last = scratch.rows[: 4 * size], len(weights.hear) - 1
    for row in range(len(rows)):
        rows[row] = row
    found, suit_inputs = scratch.found, scratch.suit_inputs[: 4 * size]
    _layer(suits, suit_inputs, weights.suit, weights.suit_bias, _FEATURES, found)
    _layer(table, scratch.table_inputs[:size], weights.table, weights.table_bias, _FEATURES, found)
    _relu(suits)
    _relu(table)
    for block in range(last + 1):
        _pool(pooled, table, suits)
        _layer(mixed, pooled, weights.hear[block], weights.hear_bias[block], _DENSE, found)
        _relu(mixed)
        out, out_bias = weights.table_out[block], weights.table_out_bias[block]
        _layer(change, mixed, out, out_bias, _RECTIFIED, found)
        _add(table, change)
        _layer(for_suits, table, weights.tell[block], weights.tell_bias[block], _DENSE, found)
        if block == last:
            kept = _keep_suits_with_a_move(suits, rows, suit_inputs)
            suits, hidden, rows = suits[:kept], hidden[:kept], rows[:kept]
        for number in range(len(rows)):
            _copy(hidden[number], for_suits[rows[number] // 4])
        add_product(hidden, suits, weights.suit_in[block], _DENSE, found)
        _relu(hidden)
        if block < last:
            add_product(suits, hidden, weights.suit_out[block], _RECTIFIED, found)
    outputs = scratch.outputs[: len(rows)]
    _layer(outputs, suits, weights.head, weights.head_bias, _DENSE, found)
    add_product(outputs, hidden, weights.last_out, _DENSE, found)
    _write_scores(suit_inputs, rows, outputs, scratch.scores[:size])


@helper
def _layer(
    outputs: Floats, inputs: Floats, panels: Floats, bias: Floats, zeros: float, found: Columns
) -> None:
    for row in range(len(outputs)):
        _copy(outputs[row], bias[0])
    add_product(outputs, inputs, panels, zeros, found)


# Loops stand in for NumPy's own operations, which Numba is slow both to compile and to run.


@helper
def _copy(copy: Floats, original: Floats) -> None:
    for i in range(len(copy)):
        copy[i] = original[i]


@helper
def _add(values: Floats, addends: Floats) -> None:
    for row in range(len(values)):
        for i in range(values.shape[1]):
            values[row, i] += addends[row, i]


@helper
def _relu(values: Floats) -> None:
    for row in range(len(values)):
        for i in range(values.shape[1]):
            values[row, i] = max(values[row, i], _ZERO)


@helper
def _pool(both: Floats, table: Floats, suits: Floats) -> None:
    """Writes each table's vector beside the mean of its suits."""
    size, width = table.shape
    for row in range(size):
        own, mean = both[row, :width], both[row, width:]
        a, b, c, d = suits[4 * row], suits[4 * row + 1], suits[4 * row + 2], suits[4 * row + 3]
        for i in range(width):
            own[i] = table[row, i]
        for i in range(width):
            mean[i] = (a[i] + b[i] + c[i] + d[i]) * np.float32(0.25)


@helper
def _keep_suits_with_a_move(suits: Floats, rows: Integers, suit_inputs: Floats) -> int:
    """Moves those suits to the front, lists their former `rows`, and returns their number."""
    kept = 0
    for row in range(len(suits)):
        if suit_inputs[row, CHOICE : CHOICE + PLACES].sum() > 0:
            rows[kept] = row
            _copy(suits[kept], suits[row])
            kept += 1
    return kept


@helper
def _write_scores(suits: Floats, rows: Integers, outputs: Floats, scores: Floats) -> None:
    """Writes the score of each move, given the head's `outputs` for these `rows` of `suits`."""
    scores.fill(NOT_A_MOVE)
    for number, row in enumerate(rows):
        for place in range(PLACES):
            if suits[row, CHOICE + place]:
                score = outputs[number, place]
                for plane in range(MOVE_PLANES):
                    score += outputs[number, PLACES + plane] * suits[row, plane * PLACES + place]
                scores[row // 4, row % 4 * PLACES + place] = score
