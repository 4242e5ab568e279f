"""The network's forward pass as one compiled call, which computes only the scores of moves.

`hearts.bots.network` is the plain NumPy form, and explains the layers.
"""

from typing import NamedTuple

import numpy as np

from hearts.kernels.arrays import Integers
from hearts.kernels.compiler import kernel
from hearts.kernels.features import CHOICE, MOVE_PLANES, PLACES, Floats
from hearts.kernels.matmul import add_product

_ZERO = np.float32(0)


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


@kernel
def score_moves(
    weights: Weights, suit_inputs: Floats, table_inputs: Floats, scores: Floats
) -> None:
    """Writes each move's score at its place. `suit_inputs` has four rows for each position."""
    suits = _sparse_layer(suit_inputs, weights.suit, weights.suit_bias[0])
    table = _sparse_layer(table_inputs, weights.table, weights.table_bias[0])
    rows, last = np.arange(len(suits)), len(weights.hear) - 1
    for block in range(last + 1):
        pooled = _table_and_mean_suit(table, suits)
        mixed = _relu(_layer(pooled, weights.hear[block], weights.hear_bias[block]))
        _add(table, _layer(mixed, weights.table_out[block], weights.table_out_bias[block]))
        for_suits = _layer(table, weights.tell[block], weights.tell_bias[block])
        if block == last:
            rows = _rows_with_a_move(suit_inputs)
            suits = _copy_rows(suits, rows, 1)
        hidden = _copy_rows(for_suits, rows, 4)
        add_product(hidden, suits, weights.suit_in[block])
        _relu(hidden)
        if block < last:
            add_product(suits, hidden, weights.suit_out[block])
    outputs = _layer(suits, weights.head, weights.head_bias)
    add_product(outputs, hidden, weights.last_out)
    _write_scores(suit_inputs, rows, outputs, scores)


@kernel
def _layer(inputs: Floats, panels: Floats, bias: Floats) -> Floats:
    outputs = _copy_rows(bias, np.zeros(len(inputs), np.int64), 1)
    add_product(outputs, inputs, panels)
    return outputs


# Loops stand in for NumPy's own operations, which Numba is slow both to compile and to run.


@kernel
def _copy_rows(source: Floats, rows: Integers, divisor: int) -> Floats:
    """Returns `source[rows // divisor]`."""
    copies = np.empty((len(rows), source.shape[1]), np.float32)
    for number, row in enumerate(rows):
        copy, original = copies[number], source[row // divisor]
        for i in range(len(copy)):
            copy[i] = original[i]
    return copies


@kernel
def _add(values: Floats, addends: Floats) -> None:
    for row in range(len(values)):
        for i in range(values.shape[1]):
            values[row, i] += addends[row, i]


@kernel
def _relu(values: Floats) -> Floats:
    for row in range(len(values)):
        for i in range(values.shape[1]):
            values[row, i] = max(values[row, i], _ZERO)
    return values


@kernel
def _sparse_layer(inputs: Floats, weights: Floats, bias: Floats) -> Floats:
    """Returns `relu(inputs @ weights + bias)` for inputs that are nearly all zero."""
    outputs = np.empty((len(inputs), len(bias)), np.float32)
    found = np.empty(len(weights) + 4, np.int64)
    sizes = np.empty(len(weights) + 4, np.float32)
    for row in range(len(inputs)):
        count = 0
        for column in range(len(weights)):
            found[count], sizes[count] = column, inputs[row, column]
            count += sizes[count] != 0
        # Adding four rows at once saves most of the time spent loading and storing the sums.
        found[count : count + 4], sizes[count : count + 4] = 0, 0
        sums = outputs[row]
        for i in range(len(sums)):
            sums[i] = bias[i]
        for first in range(0, count, 4):
            a, b, c, d = sizes[first], sizes[first + 1], sizes[first + 2], sizes[first + 3]
            of_a, of_b = weights[found[first]], weights[found[first + 1]]
            of_c, of_d = weights[found[first + 2]], weights[found[first + 3]]
            for i in range(len(sums)):
                sums[i] += (a * of_a[i] + b * of_b[i]) + (c * of_c[i] + d * of_d[i])
        for i in range(len(sums)):
            sums[i] = max(sums[i], _ZERO)
    return outputs


@kernel
def _table_and_mean_suit(table: Floats, suits: Floats) -> Floats:
    size, width = table.shape
    both = np.empty((size, 2 * width), np.float32)
    for row in range(size):
        own, mean = both[row, :width], both[row, width:]
        a, b, c, d = suits[4 * row], suits[4 * row + 1], suits[4 * row + 2], suits[4 * row + 3]
        for i in range(width):
            own[i] = table[row, i]
        for i in range(width):
            mean[i] = (a[i] + b[i] + c[i] + d[i]) * np.float32(0.25)
    return both


@kernel
def _rows_with_a_move(suits: Floats) -> Integers:
    rows, count = np.empty(len(suits), np.int64), 0
    for row in range(len(suits)):
        rows[count] = row
        count += suits[row, CHOICE : CHOICE + PLACES].sum() > 0
    return rows[:count]


@kernel
def _write_scores(suits: Floats, rows: Integers, outputs: Floats, scores: Floats) -> None:
    """Writes the score of each move, given the head's `outputs` for these `rows` of `suits`."""
    for number, row in enumerate(rows):
        for place in range(PLACES):
            if suits[row, CHOICE + place]:
                score = outputs[number, place]
                for plane in range(MOVE_PLANES):
                    score += outputs[number, PLACES + plane] * suits[row, plane * PLACES + place]
                scores[row // 4, row % 4 * PLACES + place] = score
