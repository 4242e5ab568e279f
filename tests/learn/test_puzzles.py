from dataclasses import replace

import pytest

from hearts import Card, Record, Rules
from hearts.app.progress import Errors, Puzzles, PuzzleVerdict
from hearts.core.cards import texts
from hearts.learn.puzzles import Practice, due_now, puzzles_in
from hearts.locales import Message
from tests.support.clients import Person, play, reason
from tests.support.coaching import judge, uncompiled  # noqa: F401
from tests.support.mistakes import keep_review, review_with
from tests.support.server import server_thread
from tests.support.shapes import fitted

DAY = 24 * 3600


def puzzles_of(person):
    response = person.get("/me/puzzles")
    fitted(Puzzles, response.content)
    return response.json()


def attempt(person, puzzle, cards):
    response = person.post(f"/me/puzzles/{puzzle['id']}", {"cards": texts(cards)})
    fitted(PuzzleVerdict, response.content)
    return response.json()


def deal_at(person, table):
    return Record.loads(person.get(f"/tables/{table}/record").content).game.deal


def give(server, person, review, **subject):
    person.post("/me/links")  # for a cookie
    keep_review(server, person.http.cookies["hearts"], review, **subject)
    return review


def test_a_puzzle_returns_after_a_day_and_a_week_and_is_then_learned():
    first = Practice().after(True, 100)
    assert first == (1, 100 + DAY)
    assert first.after(True, 200) == first.after(False, 200) == first
    second = first.after(True, first.due)
    assert second == (2, 100 + 8 * DAY)
    assert second.after(False, second.due) == (0, second.due + 600)
    assert not second.after(True, second.due).is_due(float("inf"))


def test_those_that_have_come_back_go_before_new_ones_and_costly_before_cheap():
    small, big, back, waiting = puzzles_in(review_with([2, 9, 0.2, 0, 3, 20]))
    practice = {back.id: Practice(1, 50), waiting.id: Practice(1, 500)}
    assert due_now([small, big, back, waiting], practice, 100) == [back, big, small]


@pytest.mark.parametrize(("players", "seat"), [(3, 2), (4, 0), (6, 4)])
def test_mistakes_come_back_as_the_seat_saw_them(server, me, players, seat):
    review = give(server, me, review_with([5, 9], rules=Rules(players=players), seat=seat))
    passing, playing = review.moves

    first = puzzles_of(me)["next"]
    view = review.position(playing).view(seat)
    shown = first["table"]
    assert (shown["hand"], shown["legal"]) == (texts(view.hand), texts(view.legal))
    told = str({**shown, "rules": None})
    assert not [card for card in view.unseen if f"'{card}'" in told and card not in view.passed]
    verdict = attempt(me, first, playing.played)
    assert (verdict["grade"], verdict["best"]) == ("blunder", texts(playing.best))

    second = puzzles_of(me)["next"]
    assert second["table"]["phase"] == "pass"
    assert attempt(me, second, passing.best[::-1])["grade"] == "good"
    found = puzzles_of(me)
    assert (found["next"]["difficulty"], found["due"], found["waiting"]) == (1, 0, 2)


def test_a_position_reviewed_twice_is_one_puzzle(server, me):
    for game in ("one", "other"):
        give(server, me, review_with([5]), game=game)
    assert puzzles_of(me)["due"] == 1


def test_an_illegal_answer_or_someone_elses_changes_nothing(server, me):
    review = give(server, me, review_with([0, 5]))
    before, legal = puzzles_of(me), texts(review.moves[1].best)
    path = f"/me/puzzles/{before['next']['id']}"
    unseen = str(review.position(review.moves[1]).view(0).unseen[0])
    assert reason(me.post(path, {"cards": [unseen]}), 422) == "card-not-held"
    assert reason(me.post(path, {"cards": []}), 422) == "not-passing"
    assert reason(Person(server.url).post(path, {"cards": legal}), 404) == "no-such-puzzle"
    assert puzzles_of(me) == before


def test_a_reviewed_deal_has_a_cost_and_is_not_offered_again(server, me):
    id = me.create(preset="one-deal", seats=["me", *["random"] * 3])["id"]
    play(id, [me])
    assert puzzles_of(me)["unreviewed"] == [{"game": id, "deal": 0, "seat": 0}]
    review = give(server, me, review_with([1, 0.3], deal=deal_at(me, id)), game=id)
    assert puzzles_of(me)["unreviewed"] == []
    assert me.get("/me/statistics").json()["sets"][0]["cost"] == review.cost > 0


@pytest.mark.slow
def test_any_other_answer_is_weighed_by_the_coach(server, me):
    from hearts.coach import grades

    review = give(server, me, review_with([5]))
    view = review.position(review.moves[0]).view(0)
    me.http.timeout = 600
    verdict, expected = (
        attempt(me, puzzles_of(me)["next"], view.hand[-3:]),
        grades.judge(view, view.hand[-3:]),
    )
    assert (verdict["cost"], verdict["why"]) == (expected.cost, expected.why.to_json())


@pytest.mark.slow
def test_progress_is_kept_in_postgres(postgres):
    with server_thread(postgres.new_database()) as server:
        me = Person(server.url)
        id = me.create(preset="one-deal", seats=["me", *["random"] * 3])["id"]
        play(id, [me])
        review = give(server, me, review_with([5], deal=deal_at(me, id)), game=id)
        attempt(me, puzzles_of(me)["next"], review.moves[0].best)
        assert puzzles_of(me)["waiting"] == 1
        assert me.get("/me/statistics").json()["sets"][0]["cost"] == 5


def test_errors_are_sorted_by_kind_and_lead_to_puzzles_of_that_kind(server, me):
    assert fitted(Errors, me.get("/me/errors").content) == {"reviews": 0, "kinds": []}
    review = review_with([1, 3, 0.2])
    queen = replace(review.moves[1], why=Message("why.dump-queen", card=Card("QS")))
    give(server, me, replace(review, moves=(review.moves[0], queen, review.moves[2])))
    assert fitted(Errors, me.get("/me/errors").content)["kinds"] == [
        {"theme": "queen", "errors": 1, "share": 0.75, "due": 1},
        {"theme": "passing", "errors": 1, "share": 0.25, "due": 1},
    ]
    passing = me.get("/me/puzzles?theme=passing").json()
    assert (passing["due"], passing["next"]["table"]["phase"]) == (1, "pass")
    # The pass was only an inaccuracy, which joins the other puzzles once it has been tried.
    assert puzzles_of(me)["due"] == 1
    attempt(me, passing["next"], review.moves[0].best)
    assert puzzles_of(me)["waiting"] == 1
    assert me.get("/me/puzzles?theme=widow").json()["next"] is None


def test_an_earlier_coachs_puzzle_is_judged_afresh_and_its_practice_outlasts_it(server, me, judge):  # noqa: F811
    old = give(server, me, replace(review_with([5]), outdated=True))
    assert me.get("/me/errors").json()["reviews"] == 1
    judge.let_all_through()
    assert attempt(me, puzzles_of(me)["next"], old.moves[0].best)["cost"] == 2
    give(server, me, review_with([1]))
    assert puzzles_of(me)["waiting"] == 1
