import json
import random

import pytest

from hearts import Game, Record, Rules, coach
from hearts.core.cards import texts
from tests.coach.test_moon_choice import moon_by_seat_0
from tests.support.cli import hearts
from tests.support.coaching import short_record
from tests.support.games import from_one_hand, random_move, shared_file

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("small_budgets")]

ONE_HAND = """my hand: KS 9S 5S 3S AH 6H 3H KD 9D 5D 2D TC 7C
E:2C S:AC W:KC N:TC
S:QC W:9C N:7C E:JC
S:AD W:JD
"""


def analysed(text, *arguments, **options):
    return hearts("analyse", "-", *arguments, stdin=text, **options)


@pytest.mark.parametrize("moves", [0, 20])
def test_json_is_the_coachs_analysis_from_one_hand_or_from_all(moves):
    game, rng = Game(Rules(), seed=1), random.Random(1)
    for _ in range(moves):
        random_move(game.deal, rng)
    seat, whole = game.deal.to_move[0], Record(game).to_dict()
    view = game.deal.view(seat)
    analysis = coach.analyse(view)
    for record in (whole, whole | {"deals": [from_one_hand(game.deal, seat)]}):
        found = analysed(json.dumps(record), "--seat", seat, "--json").json()
        assert found == {"moves": analysis.to_json()["moves"], "why": analysis.why.text("en")}
    assert found["moves"][0].keys() == {"cards", "cost", "error", "points", "win"}
    assert found["moves"][0]["cost"] == 0
    if moves:
        assert sorted(move["cards"][0] for move in found["moves"]) == sorted(texts(view.legal))


@pytest.mark.parametrize(
    ("language", "encoding", "words"),
    [
        ("en", "utf-8", ("assumed", "Trick 3", "* ♦")),
        ("ja", "cp932", ("みなして", "3トリック目", "* D")),
    ],
)
def test_the_text_has_a_row_for_each_card(language, encoding, words):
    run = analysed(ONE_HAND, "--lang", language, encoding=encoding)
    assert (run.status, run.err, run.out.count("%")) == (0, "", 4)
    assert all(word in run.out for word in words), run.out


def test_the_ways_to_score_a_moon_are_weighed():
    record = Record(Game.of_deals([moon_by_seat_0([0, 0, 0, 0])])).dumps()
    found = analysed(record, "--seat", 0, "--json").json()
    assert {move["moon"] for move in found["moves"]} == {"shooter", "others"}
    assert "Off your own total" in analysed(record, "--seat", 0).out


def test_a_card_that_loses_the_game_has_no_chance():
    path = shared_file("positions/queen-ends-game-and-loses.json")
    worst = hearts("analyse", path, "--seat", 0, "--json").json()["moves"][-1]
    assert worst["cards"] == ["QS"]
    assert worst["win"] < 0.01


@pytest.mark.parametrize(
    ("text", "seat", "words"),
    [
        (ONE_HAND, 1, "It shows that of N (--seat 0)"),
        (ONE_HAND, 4, "--seat"),
        (ONE_HAND.removesuffix(" W:JD\n"), 0, "not the turn of N (--seat 0), but of W (--seat 3)"),
        (ONE_HAND.replace("W:JD", "W:KD"), 0, "Line 4, W: ♦K"),
        (short_record().dumps(), 0, "played to its end"),
        ("name,score\n", 0, "PBN"),
    ],
)
def test_a_file_with_no_move_for_the_seat_is_refused(text, seat, words):
    assert words in analysed(text, "--seat", seat, "--json").refusal()
