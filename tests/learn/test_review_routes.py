"""A review's costs for every card, the game at a glance, and deals that are known only in part."""

import random

import pytest

from hearts import Game, Rules
from hearts.app.overview import Overview
from hearts.app.refusals import refused
from hearts.app.reviews import Steps
from hearts.app.worth import MoveWorth, WorthView, agreeing
from hearts.coach.verdicts import Verdict
from hearts.core.cards import Card, texts
from hearts.core.record import read_deal
from hearts.core.standing import Standing
from hearts.learn.fortunes import chances, totals_matter, turning_points
from hearts.table.known_in_part import as_seen, without_passes
from tests.support.clients import SHORT_DECK, Person, play, reason, table_of
from tests.support.coaching import (  # noqa: F401
    checked,
    judge,
    short_record,
    small_budgets,
    uncompiled,
    whole_review,
)
from tests.support.games import SETTINGS, from_one_hand, play_out
from tests.support.mistakes import WHY
from tests.support.server import server_thread


def imported(me, record):
    response = me.post("/reviews", record)
    assert response.status_code == 201, response.text
    return f"/reviews/{response.json()['id']}"


def row(card, cost, error=0.3, grade=None):
    return MoveWorth(cards=[card], cost=cost, error=error, points=cost, win=0.2, grade=grade)


def costs_beside(played, best, cost):
    rows = [row("2C", 0, 0), row("3C", 0.2), row("4C", 2, 0.5, "mistake")]
    rows += [row("5C", 2, 0.5, "mistake"), row("6C", 5, 1, "blunder")]
    grade = "inaccuracy" if cost else "good"
    verdict = Verdict(1, (Card(played),), (Card(best),), cost, grade, WHY)
    return [
        (each["cards"][0], each["cost"], each["grade"])
        for each in agreeing(rows, verdict, cost, Rules())
    ]


def test_a_stored_verdict_holds_where_a_later_search_differs():
    assert costs_beside("3C", "3C", 0)[:2] == [("2C", 0, None), ("3C", 0.2, None)]
    assert costs_beside("4C", "2C", 1.2)[2:4] == [
        ("4C", 1.2, "inaccuracy"),
        ("5C", 1.2, "inaccuracy"),
    ]
    called_good = costs_beside("4C", "4C", 0)
    assert (called_good[0], called_good[-1]) == (("4C", 0, None), ("6C", 3, "mistake"))
    reversed_ = costs_beside("2C", "6C", 1)
    assert (reversed_[0], reversed_[-1]) == (("6C", 0, None), ("2C", 1, "inaccuracy"))


@pytest.mark.slow
@pytest.mark.usefixtures("small_budgets")
def test_every_choice_is_weighed_as_the_verdict_has_it(me):
    me.http.timeout, record = 600, short_record()
    path = imported(me, record.to_dict()) + "/0/1"
    assert reason(me.get(f"{path}/moves/0"), 404) == "no-such-move"
    review = whole_review(me, path)
    for place, verdict in enumerate(review["moves"]):
        worth = checked(WorthView, me.get(f"{path}/moves/{place}"))
        (made,) = (move for move in worth["moves"] if move["cards"] == verdict["played"])
        assert (made["grade"] or "good") == verdict["grade"]
        if verdict["cost"]:
            assert worth["moves"][0]["cards"] == verdict["best"]
            assert made["cost"] == (verdict["share"] or verdict["cost"])
        for card in worth["holders"]:
            assert sum(card["seats"]) + card["widow"] == pytest.approx(1, abs=0.01)
    assert reason(me.get(f"{path}/moves/{len(review['moves'])}"), 404) == "no-such-move"


@pytest.mark.parametrize(("preset", "players"), SETTINGS[::3])
def test_the_chances_begin_level_add_up_and_end_with_the_winners(preset, players):
    rules, rng = Rules.preset(preset, players=players), random.Random(players)
    game, sides = Game(rules, seed=1), len(rules.sides)
    assert chances(game.deal.start) == pytest.approx([1 / sides] * sides)
    while not (standing := play_out(game.deal, rng).result.after).over:
        odds = chances(standing)
        assert sum(odds) == pytest.approx(1)
        assert odds.index(max(odds)) in standing.leaders
        game.next_deal()
    assert {side for side, won in enumerate(chances(standing)) if won} == {
        seat % sides for seat in game.winners
    }


def test_turning_points_are_the_three_largest_swings_in_order_of_play():
    assert turning_points([0.25, 0.4, 0.42, 0.1, 0.3, 1]) == [2, 3, 4]
    assert turning_points([0.25, 0.3, 0.24]) == []


def test_totals_matter_once_a_deal_could_end_the_game():
    assert not totals_matter(Standing(Rules(), (10, 20, 30, 70), 5))
    assert totals_matter(Standing(Rules(), (10, 20, 30, 88), 5))
    assert totals_matter(Standing(Rules(deals=2), (0, 6, 7, 13), 1))
    assert not totals_matter(Standing.start(Rules(deals=1)))


def test_the_overview_of_a_game_in_progress_holds_only_its_finished_deals(me, judge):  # noqa: F811
    id = me.create(rules={"players": 6, **SHORT_DECK}, seats=["me", *["random"] * 5])["id"]
    path = f"/reviews/{id}/overview?seat=0"
    assert checked(Overview, me.get(path))["deals"] == []
    table = play(id, [me], lambda table: table["deal"] == 2 and table["phase"] == "play")
    found = checked(Overview, me.get(path))
    first, second = found["deals"]
    assert (second["totals"], second["before"]) == (table["totals"], first["after"])
    assert (found["over"], first["review"], judge.asked) == (False, None, 0)

    judge.let_all_through()
    review = whole_review(me, f"/reviews/{id}/1/0")
    reviews = [deal["review"] for deal in checked(Overview, me.get(path))["deals"]]
    assert reviews == [None, {"cost": review["cost"], "luck": review["luck"], "outdated": False}]
    assert (review["win_before"], review["win_after"]) == (second["before"][0], second["after"][0])
    assert me.get(f"/reviews/{id}/overview?seat=6").status_code in (400, 422)


@pytest.mark.parametrize(("preset", "players"), SETTINGS[::4])
@pytest.mark.parametrize("passed", [False, True])
def test_a_pass_that_was_filled_in_is_neither_shown_nor_played_again(preset, players, passed):
    rng = random.Random(players)
    whole = play_out(Game(Rules.preset(preset, players=players), seed=2).deal, rng)
    deal = read_deal(whole.start, from_one_hand(whole, 1, passed=passed, received=False))
    table, events = as_seen(deal, 1, preset)
    assert table["passed"] == (texts(whole.passed(1)) if passed else [])
    assert (table["received"], table["phase"], events[0]["type"]) == ([], "play", "played")
    again = without_passes(deal)
    assert (again.passes, again.tricks, again.points) == ((), whole.tricks, whole.points)


def test_the_steps_of_one_hands_record_hold_only_what_it_tells(me):
    record = short_record()
    deal, written = record.game.deal, record.to_dict()
    path = imported(me, {**written, "deals": [from_one_hand(deal, 0)]}) + "/0/0"
    steps = checked(Steps, me.get(f"{path}/steps"))
    assert steps["hands"] == [texts(deal.dealt(0)), *[[]] * 5]
    assert [bool(cards) for cards in steps["passes"]] == [True, *[False] * 4, True]
    assert reason(me.post(f"{path}/branches", {"plays": None}), 422) == "pass-unknown"
    replay = table_of(me.post(f"{path}/branches", {"plays": 0}), 201)
    assert (replay["passed"], replay["received"]) == ([], [])


def test_a_review_that_was_cut_goes_on_after_a_restart(database, judge, monkeypatch):  # noqa: F811
    def fails_after_two(view, move):
        if judge.asked == 2:
            raise refused(409, "deal-changed")
        return judge(view, move)

    judge.let_all_through()
    monkeypatch.setattr("hearts.coach.judge", fails_after_two)
    with server_thread(database) as server:
        me = Person(server.url)
        path = imported(me, short_record().to_dict())
        while (answer := me.post(f"{path}/0/0?after=99")).is_success:
            assert not answer.json()["finished"]
        assert me.get(f"{path}/overview?seat=0").json()["deals"][0]["review"] is None
    monkeypatch.setattr("hearts.coach.judge", judge)
    with server_thread(database) as server:
        review = whole_review(Person(server.url), f"{path}/0/0")
        assert review["done"] == review["of"] == judge.asked
        assert server.call(server.store.rows("reviews", "seat")) == [{"seat": 0}]


@pytest.mark.parametrize("known", ["all", "own pass", "no pass"])
def test_a_reviews_position_opens_on_the_board_at_any_of_its_steps(me, known):
    record = short_record()
    deal, written = record.game.deal, record.to_dict()
    if known != "all":
        both = known == "own pass"
        written["deals"] = [from_one_hand(deal, 2, passed=both, received=both)]
    steps = me.get(imported(me, written) + "/0/2/steps").json()
    hand = [card for by, (card,) in deal.moves[-len(deal.plays) :] if by == 2]
    for plays in (0, 7, len(deal.plays)):
        board = me.post("/analysis", {"position": f"{steps['position']}/{plays}"}).json()
        assert set(board["hand"]) == set(texts(set(hand) - set(deal.plays[:plays])))
