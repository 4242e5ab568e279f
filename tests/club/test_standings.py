import random
import subprocess
import sys
from itertools import permutations

import pytest

from hearts.club.ratings import ratings
from hearts.club.results import GameResult, result_of
from hearts.club.standings import head_to_head, standings
from hearts.core.rules import Rules
from hearts.pad.entries import Moon, Numbers
from hearts.pad.scores import Scores


def game(people, totals, deals=4, preset="classic", moons=None):
    rules = Rules.preset(preset, players=len(people))
    return GameResult(rules, tuple(people), tuple(totals), deals, moons or (0,) * len(people))


def by_person(games, **options):
    return {row["person"]: row for row in standings(games, **options)}


def order(games, by):
    return "".join(row["person"] for row in standings(games, by))


def test_the_plain_figures_are_counts():
    games = [game("ABCD", [10, 20, 30, 44]), game("BACD", [5, 60, 60, 31], 4, moons=(1, 0, 0, 0))]
    row = by_person(games, rated=False)["B"]
    assert row == {
        "person": "B",
        "rank": 1,
        "provisional": False,
        "games": 2,
        "wins": 1,
        "points": 25,
        "deals": 8,
        "moons": 1,
        "mean_place": 1.5,
        "points_per_deal": 3.125,
        "fair_wins": 0.5,
        "fair_place": 1.5,
        "fair_points": 1.5,
        "rating": None,
    }


@pytest.mark.parametrize(
    ("preset", "totals"),
    [
        ("classic", [10, 30, 64]),
        ("classic", [10, 10, 30, 54]),
        ("classic", [0, 14, 20, 20, 50]),
        ("spot", [40, 100, 176, 200]),
        ("partners", [30, 74, 30, 74]),
    ],
)
def test_average_players_have_the_same_figures_at_any_table(preset, totals):
    games = [game(seats, totals, preset=preset) for seats in permutations("ABCDE"[: len(totals)])]
    for row in standings(games, rated=False):
        assert (row["fair_wins"], row["fair_place"], row["fair_points"]) == (0.25, 2.5, 6.5)
        assert row["rank"] == 1


def test_a_win_among_five_is_worth_more_than_one_among_three():
    games = [game("ABC", [10, 30, 64]), game("VWXYZ", [6, 14, 20, 24, 40])]
    assert order(games, "wins")[:2] == "VA"
    rows = by_person(games)
    assert rows["B"]["fair_place"] == rows["X"]["fair_place"]
    assert rows["C"]["fair_place"] == rows["Z"]["fair_place"]


def test_a_larger_pot_weighs_no_more():
    small, large = game("ABCD", [0, 26, 26, 52]), game("WXYZ", [0, 129, 129, 258], preset="spot")
    rows = by_person([small, large])
    assert [rows[p]["fair_points"] for p in "ADWZ"] == [0, 13, 0, 13]


def test_coming_less_often_costs_nothing_but_one_lucky_game_does_not_lead():
    regulars = [game(seats, [10, 20, 30, 44]) for seats in ["ABCD", "BCDA", "CDAB", "DABC"] * 3]
    seldom = [game(seats, [10, 20, 30, 44]) for seats in ["EABC", "EBCD", "ADEC", "DEAB"]]
    rows = standings([*regulars, *seldom, game("FABC", [10, 20, 30, 44])])
    assert (rows[0]["person"], rows[0]["wins"], rows[1]["wins"]) == ("E", 2, 4)
    assert (rows[-1]["person"], rows[-1]["provisional"]) == ("F", True)


def test_each_measure_has_its_own_leader():
    games = [
        game("ABCD", [24, 25, 26, 29]),
        game("ABCD", [24, 25, 27, 28]),
        game("ABCD", [62, 20, 0, 22]),
        game("ABCD", [50, 10, 11, 33]),
    ]
    assert [order(games, by)[0] for by in ("wins", "place", "points")] == ["A", "B", "C"]


def test_final_scores_alone_give_no_points_per_deal():
    games = [game("ABCD", [10, 20, 30, 44]), game("ABCE", [100, 20, 30, 58], None)]
    rows = by_person(games, by="points")
    assert (rows["A"]["points"], rows["A"]["points_per_deal"]) == (110, 2.5)
    assert (rows["E"]["fair_points"], rows["E"]["rank"]) == (None, 5)


def test_ratings_find_the_order_of_skill_across_tables_of_every_size():
    chance, games = random.Random(1), []
    for _ in range(400):
        people = chance.sample("ABCDEF", chance.randint(3, 6))
        games.append(game(people, [chance.randint(0, 60) + 12 * ord(p) for p in people]))
    assert order(games, "rating") == "ABCDEF"


def test_ties_and_partners_are_rated_alike():
    tied = ratings([game("ABCD", [-5, -5, 0, 50])])
    assert tied["A"] == tied["B"] > 1000 > tied["D"]
    pairs = ratings([game("ABCD", [30, 74, 30, 74], preset="partners")])
    assert pairs["A"] == pairs["C"] > 1000 > pairs["B"] == pairs["D"]


def test_head_to_head_keeps_partners_apart():
    games = [
        game("ABCD", [20, 10, 20, 54]),
        game("ABCD", [30, 74, 30, 74], preset="partners"),
        game("BCD", [1, 2, 23]),
    ]
    assert {row.pop("person"): list(row.values()) for row in head_to_head(games, "A")} == {
        "B": [1, 0, 1, 0],
        "C": [0, 1, 0, 1],
        "D": [2, 0, 0, 0],
    }


def test_a_pads_scores_become_a_result():
    rules = Rules.preset("partners")
    result = result_of(Scores(rules, ["Us", "Bo", "Us", "Di"], [Moon(2), Numbers((6, 20))]))
    assert (result.totals, result.deals, result.moons) == ((6, 72, 6, 72), 2, (1, 0, 1, 0))
    assert [(row["person"], row["games"]) for row in standings([result])] == [
        ("Us", 1),
        ("Bo", 1),
        ("Di", 1),
    ]


def test_no_games_make_no_rows():
    assert standings([]) == []


def test_the_library_is_loaded_only_for_ratings():
    code = "from hearts.club.standings import *; standings([], rated=False)"
    code += "; import sys; assert 'openskill' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)
