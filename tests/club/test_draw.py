from collections import Counter
from itertools import combinations, combinations_with_replacement
from random import Random

import pytest

from hearts.club.draw import draw_tables, layouts, rules_by_size
from hearts.core.rules import Rules


@pytest.mark.parametrize(
    ("preset", "sizes"),
    [
        ("classic", {3: [3], 5: [5], 6: [3, 3], 7: [4, 3], 8: [4, 4], 9: [5, 4], 11: [4, 4, 3]}),
        ("kitty", {4: [4], 6: [3, 3], 9: [3, 3, 3]}),
        ("partners", {5: [4], 7: [6], 8: [4, 4], 9: [4, 4], 10: [6, 4], 12: [4, 4, 4]}),
    ],
)
def test_tables_are_as_near_the_rules_own_size_as_can_be(preset, sizes):
    assert {n: list(layouts(Rules.preset(preset), n)[0]) for n in sizes} == sizes


@pytest.mark.parametrize("preset", ["classic", "partners", "nakayoshi"])
def test_no_other_layout_seats_more_or_is_more_even(preset):
    rules = Rules.preset(preset)

    def merit(layout):
        return -sum(layout), sum(size**2 for size in layout)

    for present in range(20):
        found = {len(layout): merit(layout) for layout in layouts(rules, present)}
        every = {
            count: [
                merit(layout)
                for layout in combinations_with_replacement(rules_by_size(rules), count)
                if sum(layout) <= present
            ]
            for count in range(1, 7)
        }
        assert found == {count: min(merits) for count, merits in every.items() if merits}


def evening(people, sizes, rounds, seed, teams=0):
    chance, earlier, played = Random(seed), [], Counter()
    for _ in range(rounds):
        earlier.insert(0, draw_tables(people, sizes, earlier, played, teams, chance))
        played.update(person for table in earlier[0] for person in table)
    return earlier, played


def meetings(rounds):
    return Counter(p for tables in rounds for t in tables for p in combinations(sorted(t), 2))


@pytest.mark.parametrize("seed", range(5))
def test_nobody_meets_again_while_that_can_be_avoided(seed):
    assert set(meetings(evening("ABCDEFGHIJKLMNOP", [4] * 4, 2, seed)[0]).values()) == {1}
    assert set(meetings(evening("ABCDEFGHI", [3] * 3, 4, seed)[0]).values()) == {1}
    # Two tables of four must repeat four pairs, and need repeat no more.
    assert Counter(meetings(evening("ABCDEFGH", [4, 4], 2, seed)[0]).values())[2] == 4


@pytest.mark.parametrize("seed", range(5))
def test_people_sit_out_in_turn_and_change_partners(seed):
    assert set(evening("ABCDEFGHI", [4, 4], 9, seed, teams=2)[1].values()) == {8}
    rounds, _ = evening("ABCD", [4], 3, seed, teams=2)
    assert {table[table.index("A") - 2] for (table,) in rounds} == set("BCD")
