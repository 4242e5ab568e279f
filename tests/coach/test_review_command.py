import json

import pytest

from hearts import Card, Game, Record, Rules
from hearts.coach.verdicts import choices, grade_of
from tests.support.cli import hearts
from tests.support.coaching import short_record

pytestmark = pytest.mark.usefixtures("small_budgets")


@pytest.mark.slow
def test_json_lists_every_move_that_was_not_forced():
    record = short_record(deals=2)
    found = hearts("review", "-", "--seat", 2, "--json", stdin=record.dumps()).json()
    expected = [
        (deal.number, None if position.phase == "pass" else len(position.tricks), move)
        for deal in record.game.deals
        for position, move in choices(deal, 2)
    ]
    moves = found["moves"]
    assert [(m["deal"], m["trick"], tuple(map(Card, m["played"]))) for m in moves] == expected
    for move in moves:
        assert move.keys() == {"deal", "trick", "played", "best", "cost", "grade", "why"}
        assert move["grade"] == grade_of(move["cost"], record.game.rules)
        assert (move["best"] != move["played"]) == (move["cost"] > 0)
        assert move["why"].endswith(".")
    assert sum(deal["cost"] for deal in found["deals"]) == pytest.approx(
        sum(move["cost"] for move in moves), abs=0.11
    )


@pytest.mark.slow
@pytest.mark.parametrize(("language", "encoding"), [("en", "utf-8"), ("ja", "cp932")])
def test_the_text_shows_one_deal_and_keeps_a_name_as_text(language, encoding):
    arguments = ("--seat", 1, "--deal", 1, "--all", "--lang", language)
    run = hearts(
        "review", "-", *arguments, stdin=short_record(2).dumps().encode(), encoding=encoding
    )
    assert (run.status, run.err) == (0, "")
    assert "[red]Bo" in run.out
    second, first = {"en": ("Deal 2", "Deal 1"), "ja": ("第2ラウンド", "第1ラウンド")}[language]
    assert second in run.out
    assert first not in run.out


def test_a_deal_with_no_move_yet_has_nothing_to_grade():
    record = Record(Game(Rules(), seed=1)).dumps()
    found = hearts("review", "-", "--seat", 0, "--json", stdin=record).json()
    assert found == {"moves": [], "deals": [{"deal": 0, "result": None, "cost": 0, "luck": None}]}


@pytest.mark.parametrize(
    ("players", "seats", "words"),
    [
        (["", "", "Cy", ""], ["easy", "easy", "me", "easy"], "Review of Cy"),
        (["easy", "mybot", "easy", "mybot"], ["easy", "me", "easy", "me"], "Review of mybot 2"),
        (["", "", "", ""], ["easy", "me", "easy", "me"], "Say whose moves"),
        (["Ann", "Bob", "", ""], ["me", "me", "easy", "easy"], "Bob (--seat 1)"),
    ],
)
def test_with_no_seat_named_it_reviews_the_only_person(players, seats, words):
    record = Record(Game(Rules(), seed=1), players=players).to_dict() | {"seats": seats}
    run = hearts("review", "-", stdin=json.dumps(record))
    assert words in (run.out if words.startswith("Review") else run.refusal())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "Ann (--seat 0), [red]Bo (--seat 1)"),
        (("--seat", 6), "--seat"),
        (("--seat", -1), "--seat"),
        (("--seat", "Ann"), "--seat"),
        (("--seat", 0, "--deal", 1), "--deal"),
    ],
)
def test_a_bad_seat_or_deal_is_refused(arguments, cause):
    assert cause in hearts("review", "-", *arguments, stdin=short_record().dumps()).refusal()


def test_a_record_with_an_illegal_move_is_refused_before_any_grading():
    record = short_record().to_dict()
    record["deals"][0]["plays"].reverse()
    assert "trick 1" in hearts("review", "-", "--seat", 0, stdin=json.dumps(record)).refusal()
