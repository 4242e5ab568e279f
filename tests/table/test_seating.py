import random

import pytest

from hearts import Rules
from hearts.core.errors import InputError
from hearts.table import steps
from hearts.table.commands import (
    ChangeSeat,
    HandOver,
    Join,
    Next,
    Pass,
    Rematch,
    Return,
    StandIn,
    Start,
    Swap,
)
from hearts.table.history import finished_deals
from hearts.table.state import replay
from tests.support.tables import Logged

ANN, BOB, CAT = ("ann",), ("bob",), ("cat",)


def refusal(logged, command):
    with pytest.raises(InputError) as caught:
        logged.do(command)
    return caught.value.reason


def holders(logged):
    return [seat.person or seat.level for seat in logged.table.seats]


@pytest.fixture
def lobby():
    return Logged(seats=["ann", "open", "bot", "open"])


@pytest.fixture
def in_play():
    return Logged(Rules(deals=1), ["ann", "bob", "bot", "bot"])


def test_play_starts_when_no_seat_is_open(lobby):
    assert lobby.do(Join(BOB, "Bob")) == ["joined"]
    assert lobby.do(Join(BOB, "Bob")) == lobby.do(Join(BOB)) == []
    assert lobby.table.phase == "waiting"
    assert lobby.do(Join(CAT)) == ["joined", "dealt"]
    assert lobby.do(Join(("late",))) == []
    assert holders(lobby) == ["ann", "bob", "easy", "cat"]


def test_joining_again_changes_only_the_name(in_play):
    assert in_play.do(Join(("new", "bob"), "Robert")) == ["joined"]
    assert (in_play.table.seats[1].person, in_play.table.seats[1].name) == ("bob", "Robert")
    assert in_play.do(Join(BOB, "")) == ["joined"]
    assert in_play.table.seats[1].name == ""


def test_only_the_host_starts_or_frees_another_seat(lobby):
    lobby.do(Join(BOB))
    assert refusal(lobby, Start(BOB, "easy")) == "not-host"
    assert refusal(lobby, HandOver(BOB, 0, None)) == "not-host"
    assert refusal(lobby, HandOver(ANN, 4, None)) == "bad-number"
    assert lobby.do(HandOver(ANN, 1, None, connected=frozenset({1}))) == ["left"]
    assert lobby.do(Start(ANN, "medium")) == ["joined", "joined", "dealt"]
    assert lobby.do(Start(ANN, "medium")) == []
    assert holders(lobby) == ["ann", "medium", "easy", "medium"]


def test_a_host_who_leaves_hands_the_table_on(lobby):
    assert refusal(lobby, HandOver(ANN, 0, None)) == "last-person"
    lobby.do(Join(BOB))
    lobby.do(HandOver(ANN, 0, None))
    assert refusal(lobby, Start(ANN, "easy")) == "not-host"
    assert lobby.do(Start(BOB, "easy"))[-1] == "dealt"


def test_in_play_only_a_leavers_seat_can_be_handed_over(in_play):
    hand = in_play.table.deal.hand(1)
    assert refusal(in_play, HandOver(ANN, 1, None, frozenset({1}))) == "still-connected"
    assert in_play.do(HandOver(ANN, 1, None)) == ["left"]
    assert not in_play.table.solo
    assert in_play.do(Join(CAT)) == ["reserved"]
    assert (in_play.table.seat_of(BOB), in_play.table.deal.hand(1)) == (None, hand)
    assert in_play.do(HandOver(ANN, 1, "easy")) == ["left", "joined"]
    assert not in_play.table.solo, "an undo would show Bob's hand, which he could take back"


def test_a_seat_taken_in_mid_deal_is_got_at_the_next_deal():
    logged = Logged()
    logged.do(HandOver(ANN, 2, None))
    assert logged.do(Join(BOB, "Bob")) == ["reserved"]
    assert logged.do(Join(BOB, "Bob")) == logged.do(Join(CAT)) == []
    assert (holders(logged), logged.table.reserved_for(BOB)) == (["ann", *["easy"] * 3], 2)
    assert not logged.table.solo
    logged.play_until(random.Random(0), "deal-over")
    assert logged.do(Next(0)) == ["joined", "dealt"]
    assert logged.table.holders == ("ann", None, "bob", None)


def test_only_its_holder_gets_a_freed_hand_back(in_play):
    in_play.do(HandOver(ANN, 1, None))
    in_play.do(HandOver(ANN, 2, None))
    assert in_play.do(Join(CAT)) == ["reserved"]
    assert in_play.table.reserved_for(CAT) == 2, "a seat that nobody may come back to goes first"
    assert in_play.do(Join(BOB)) == ["joined"]
    assert in_play.table.seats[1].name == "Bob"


def test_a_bot_in_a_freed_seat_only_stands_in(in_play):
    in_play.do(HandOver(ANN, 1, None))
    assert in_play.do(StandIn(1, "easy")) == ["stood-in"]
    assert in_play.do(Return(1)) == ["returned"]
    assert in_play.table.seat_of(BOB) == 1
    in_play.do(HandOver(ANN, 2, None))
    assert in_play.do(StandIn(2, "easy")) == ["joined"]


def test_a_stand_in_lasts_until_the_person_returns_or_moves(in_play):
    assert refusal(in_play, StandIn(1, "easy", frozenset({1}))) == "still-connected"
    assert refusal(in_play, StandIn(2, "easy")) == "not-a-person"
    assert in_play.do(StandIn(1, "easy")) == ["stood-in"]
    assert in_play.do(StandIn(1, "easy")) == []
    assert not in_play.table.solo
    assert in_play.do(Return(1)) == ["returned"]
    assert in_play.do(Return(1)) == in_play.do(Return(2)) == []
    in_play.do(StandIn(1, "easy"))
    assert in_play.do(Pass(1, in_play.table.deal.hand(1)[:3])) == ["returned", "passed"]


def test_a_finished_game_keeps_its_seats_and_has_one_rematch(in_play):
    assert refusal(in_play, Rematch("next")) == "game-not-over"
    in_play.play_until(random.Random(0), "game-over")
    assert refusal(in_play, HandOver(ANN, 1, None)) == "game-over"
    assert (in_play.do(Rematch("next")), in_play.do(Rematch("other"))) == (["rematch"], [])
    assert in_play.table.rematch == "next"


def test_people_change_seats_until_the_host_starts():
    lobby = Logged(Rules.preset("partners"), ["ann", "open", "bot", "open"], host_starts=True)
    lobby.do(Join(BOB, seat=3))
    assert lobby.do(Join(CAT, seat=3)) == ["joined"]
    assert (holders(lobby), lobby.table.phase) == (["ann", "cat", "easy", "bob"], "waiting")
    assert lobby.do(ChangeSeat(BOB, 2)) == ["swapped"]
    assert lobby.do(ChangeSeat(BOB, 2)) == []
    assert refusal(lobby, ChangeSeat(CAT, 2)) == "seat-taken"
    assert refusal(lobby, ChangeSeat(("late",), 3)) == "not-seated"

    swap = Swap(ANN, (0, 1), lobby.table.seq)
    assert refusal(lobby, Swap(BOB, (0, 1), lobby.table.seq)) == "not-host"
    assert lobby.do(swap) == ["swapped"]
    assert refusal(lobby, swap) == "seats-changed"
    assert (holders(lobby), lobby.table.host) == (["cat", "ann", "bob", "easy"], "ann")

    assert lobby.do(Start(ANN, "easy")) == ["dealt"]
    assert lobby.do(Start(ANN, "easy")) == lobby.do(ChangeSeat(BOB, 2)) == []
    assert refusal(lobby, ChangeSeat(BOB, 3)) == "already-started"
    assert refusal(lobby, Swap(ANN, (0, 1), lobby.table.seq)) == "already-started"
    lobby.play_until(random.Random(0), "deal-over")
    (deal,) = finished_deals(lobby.log)
    assert [seat.person or seat.level for seat in deal.seats] == holders(lobby)


def test_portraits_come_back_from_a_tables_steps():
    logged, people = Logged(seats=["ann", "bob", "bot", "bot"]), ["ann", "bob", "cat"]
    logged.do(Join(("bob",), portrait=0))
    logged.do(HandOver(("ann",), 2, None))
    logged.do(Join(("cat",), "Cat", portrait=5))
    _, again = steps.replayed(replay(logged.log[:1]), steps.steps_of(logged.log, people), people)
    assert (again.seats[1].portrait, again.seats[2].heir.portrait) == (0, 5)
