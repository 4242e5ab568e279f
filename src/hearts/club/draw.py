"""Drawing tables: how many, how large, and who sits where. Chance is handed in."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from random import Random
from typing import TypeAlias

from hearts.core.errors import InputError
from hearts.core.laws import MAX_PLAYERS, MIN_PLAYERS
from hearts.core.rules import Rules

Table: TypeAlias = Sequence[str]
"""People, clockwise."""
_Weights: TypeAlias = Mapping[str, Counter[str]]

REMEMBERED_ROUNDS = 12
_TRIES_AT_FOUR_TABLES = 20
_SEATING_TRIES = 30


@lru_cache(maxsize=32)
def rules_by_size(rules: Rules) -> Mapping[int, Rules]:
    """Returns these rules for each number of players with which they make a game."""
    found = {}
    for players in range(MIN_PLAYERS, MAX_PLAYERS + 1):
        with suppress(InputError):
            found[players] = rules.replace(players=players)
    return found


def layouts(rules: Rules, present: int) -> list[tuple[int, ...]]:
    """Returns the tables' sizes for each number of tables that can be filled, the best first.

    The best seats the most people, then keeps nearest to the rules' own number of players, and
    then has the fewest tables.
    """
    sizes = sorted(rules_by_size(rules), reverse=True)

    def cost(layout: tuple[int, ...]) -> tuple[int, int, int]:
        return -sum(layout), sum((size - rules.players) ** 2 for size in layout), len(layout)

    best = []
    for count in range(1, present // sizes[-1] + 1):
        # Even tables have only the sizes on either side of their mean.
        above = [size for size in sizes if size * count >= present][-1:]
        below = [size for size in sizes if size * count < present][:1]
        even = combinations_with_replacement([*above, *below], count)
        best.append(min((layout for layout in even if sum(layout) <= present), key=cost))
    return sorted(best, key=cost)


def draw_tables(
    present: Sequence[str],
    sizes: Sequence[int],
    earlier: Sequence[Sequence[Table]],
    played: Counter[str],
    teams: int,
    chance: Random,
) -> list[list[str]]:
    """`earlier` are the last rounds, latest first. Those who have `played` most sit out."""
    people = sorted(chance.sample(present, len(present)), key=played.__getitem__)[: sum(sizes)]
    met = _weights(people, earlier)
    tries = max(1, _TRIES_AT_FOUR_TABLES * 16 // max(16, len(sizes) ** 2))
    drawn = (_improved(_dealt_out(people, sizes, chance), met) for _ in range(tries))
    tables = min(drawn, key=lambda tables: _repeats(tables, met))
    if not teams:
        return [chance.sample(table, len(table)) for table in tables]
    partnered = _weights(people, [_sides(tables, teams) for tables in earlier])
    return [
        min(
            (chance.sample(table, len(table)) for _ in range(_SEATING_TRIES)),
            key=lambda seats: _repeats(_sides([seats], teams), partnered),
        )
        for table in tables
    ]


def _weights(people: Iterable[str], earlier: Sequence[Sequence[Table]]) -> _Weights:
    """Returns how much it counts against each pair to meet again. Each round back halves it."""
    met = {person: Counter[str]() for person in people}
    for age, tables in enumerate(earlier[:REMEMBERED_ROUNDS]):
        for table in tables:
            for one, other in combinations(met.keys() & table, 2):
                met[one][other] = met[other][one] = met[one][other] + 2 ** (REMEMBERED_ROUNDS - age)
    return met


def _sides(tables: Iterable[Table], teams: int) -> list[Table]:
    return [table[side::teams] for table in tables for side in range(teams)]


def _repeats(tables: Iterable[Table], met: _Weights) -> int:
    # Squares keep one pair from bearing all the repeats that cannot be avoided.
    return sum(met[one][other] ** 2 for table in tables for one, other in combinations(table, 2))


def _dealt_out(people: Sequence[str], sizes: Sequence[int], chance: Random) -> list[list[str]]:
    shuffled = chance.sample(people, len(people))
    return [[shuffled.pop() for _ in range(size)] for size in sizes]


def _improved(tables: list[list[str]], met: _Weights) -> list[list[str]]:
    """Swaps people between tables for as long as a swap leaves fewer repeats."""

    def cost(person: str, table: Table, without: str) -> int:
        return sum(met[person][other] ** 2 for other in table if other != without)

    seats = [(table, seat) for table in tables for seat in range(len(table))]
    is_settled = False
    while not is_settled:
        is_settled = True
        for (here, one), (there, other) in combinations(seats, 2):
            a, b = here[one], there[other]
            now = here is not there and cost(a, here, a) + cost(b, there, b)
            if now and cost(a, there, b) + cost(b, here, a) < now:
                here[one], there[other], is_settled = b, a, False
    return tables
