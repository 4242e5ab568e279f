"""The parts of the network's layers that are not large products, each in one pass over memory."""

import numpy as np

from hearts.kernels.compiler import kernel
from hearts.kernels.features import CHOICE, MOVE_PLANES, PLACES, Floats
from hearts.kernels.records import Integers

_ZERO = np.float32(0)


@kernel
def sparse_layer(inputs: Floats, weights: Floats, bias: Floats) -> Floats:
    """`relu(inputs @ weights + bias)`, for inputs that are nearly all zero."""
    outputs = np.empty((len(inputs), len(bias)), np.float32)
    found = np.empty(len(weights) + 4, np.int64)
    sizes = np.empty(len(weights) + 4, np.float32)
    for row in range(len(inputs)):
        count = 0
        for column in range(len(weights)):
            found[count], sizes[count] = column, inputs[row, column]
            count += sizes[count] != 0
        # Four at a time, or most of the time goes on reading and writing the sums.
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
def table_and_mean_suit(table: Floats, suits: Floats) -> Floats:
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
def add_and_relu(values: Floats, addends: Floats, rows: Integers) -> None:
    """To each row of `values`, the row of `addends` that `rows` names."""
    for row in range(len(values)):
        own, addend = values[row], addends[rows[row]]
        for i in range(len(own)):
            own[i] = max(own[i] + addend[i], _ZERO)


@kernel
def rows_with_a_move(suits: Floats) -> Integers:
    rows, count = np.empty(len(suits), np.int64), 0
    for row in range(len(suits)):
        rows[count] = row
        count += suits[row, CHOICE : CHOICE + PLACES].sum() > 0
    return rows[:count]


@kernel
def best_places(suits: Floats, rows: Integers, outputs: Floats) -> Integers:
    """Each position's best move, from the head's `outputs` for these `rows` of its inputs."""
    places, best = np.zeros(len(suits) // 4, np.int64), np.full(len(suits) // 4, -np.inf)
    for number, row in enumerate(rows):
        for place in range(PLACES):
            if suits[row, CHOICE + place]:
                score = outputs[number, place]
                for plane in range(MOVE_PLANES):
                    score += outputs[number, PLACES + plane] * suits[row, plane * PLACES + place]
                if score > best[row // 4]:
                    places[row // 4], best[row // 4] = row % 4 * PLACES + place, score
    return places
