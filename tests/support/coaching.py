"""The real coach on a small budget, a quick one that finds fault, and games for it to look at."""

import random
import threading

import pytest

from hearts import Game, Record, Rules
from hearts.app.reviews import ReviewView
from hearts.coach.budget import Budget
from hearts.coach.verdicts import Verdict, when
from hearts.locales import Message
from tests.support.clients import SHORT_DECK, Person
from tests.support.games import play_out
from tests.support.shapes import fitted


@pytest.fixture
def small_budgets(monkeypatch):
    small = Budget(cards_for_a_move=1500, cards_in_all=4000, fewest_worlds=16, most_worlds=64)
    monkeypatch.setattr("hearts.coach.budget.BUDGET", small)


class Judge:
    """Holds each verdict back until it is let through."""

    def __init__(self):
        self.allowed, self.asked = threading.Semaphore(0), 0

    def __call__(self, view, move):
        assert self.allowed.acquire(timeout=30)
        self.asked += 1
        trick, pass_number = when(view)
        return Verdict(trick, move, move, 2.0, "mistake", Message("why.settled"), pass_number)

    def let_all_through(self):
        self.allowed.release(1000)


@pytest.fixture
def uncompiled(monkeypatch):
    monkeypatch.setattr("hearts.bots.warm_up", lambda level: None)
    monkeypatch.setattr("hearts.bots.is_ready", lambda level: level != "master")


@pytest.fixture
def judge(monkeypatch, uncompiled):
    monkeypatch.setattr("hearts.coach.judge", gate := Judge())
    yield gate
    gate.let_all_through()


def checked(shape, response, status=200):
    assert response.status_code == status, response.text
    return fitted(shape, response.content)


def whole_review(person, path):
    review = checked(ReviewView, person.post(path))
    while not review["finished"]:
        review = checked(ReviewView, person.post(f"{path}?after={review['done']}"))
    return review


def script_of(visitor, server):
    """The same player, who can finish a game much faster."""
    visitor.context.request.post("/api/me/links")  # for a cookie
    person = Person(server.url)
    person.http.cookies.set("hearts", visitor.context.cookies()[0]["value"])
    return person


def short_record(deals=1, seed=0):
    """Six players with six cards each, playing at random."""
    game, rng = Game(Rules(players=6, **SHORT_DECK), seed=seed), random.Random(seed)
    for number in range(deals):
        play_out(game.next_deal() if number else game.deal, rng)
    return Record(game, players=["Ann", "[red]Bo", "", "", "", "<b>花</b>"])
