"""A table is its log: the same game as the library plays, whatever the rules."""

import json
import random

import pytest

from hearts import Game, IllegalMove, Rules
from hearts.core.record import Record
from hearts.table import events, history
from hearts.table.commands import Next, Pass, Play, Undo
from hearts.table.state import replay
from hearts.table.view import table_view
from tests.support.games import random_deal, random_move, random_rules
from tests.support.rigged import moon_hands, shoot
from tests.support.tables import Logged


def wander(seed, steps=130):
    """A table on random rules, after each of some random moves and undos."""
    rng = random.Random(seed)
    logged = Logged(random_rules(rng))
    for _ in range(steps):
        if rng.random() < 0.03 and logged.table.undo_point(0):
            logged.do(Undo(0))
        elif logged.table.over:
            return
        else:
            logged.random_move(rng)
        yield logged


def from_checkpoint(log):
    start = max(event["seq"] for event in log if event["type"] == "dealt")
    return [event for event in log if event["type"] in events.LASTING or event["seq"] >= start]


@pytest.mark.parametrize("seed", range(24))
def test_the_record_replays_to_the_tables_own_totals_and_end(seed):
    *_, logged = wander(seed, steps=250)
    table, deals = logged.table, history.finished_deals(logged.log)
    game = Record.loads(json.dumps(history.record_of(table, deals))).game
    assert [event["seq"] for event in logged.log] == list(range(1, table.seq + 1))
    assert [list(deal.points) for deal in game.deals] == [d.result["points"] for d in deals]
    assert [deal.plays for deal in game.deals] == [d.replayed(table.rules).plays for d in deals]
    assert (game.totals, game.over) == (table.standing.totals, table.over)
    assert (game.winners, game.carry) == (table.standing.winners, table.standing.carry)


@pytest.mark.parametrize("seed", range(6))
def test_the_last_deal_and_the_seating_are_enough_to_rebuild_a_table(seed):
    for step, logged in enumerate(wander(seed)):
        if step % 9 == 0 or logged.table.result:
            loaded = replay(from_checkpoint(logged.log))
            assert table_view(loaded, 0) == table_view(logged.table, 0)
            assert loaded.undo_point(0) == logged.table.undo_point(0)


def test_no_event_tells_who_holds_a_seat():
    logged = Logged(seats=["secret", "bot", "bot", "bot"])
    assert "secret" in json.dumps(logged.log)
    assert "secret" not in json.dumps([events.seen_by(event, 0) for event in logged.log])
    assert "secret" not in json.dumps(table_view(logged.table, 0))


def test_the_scores_in_the_log_stand_even_if_the_rules_would_now_give_others():
    logged = Logged()
    logged.play_until(random.Random(0), "deal-over")
    logged.log[-1]["totals"] = [1, 2, 3, 4]
    logged.table = replay(logged.log)
    logged.do(Next(0))
    assert logged.table.deal.totals == (1, 2, 3, 4)


def test_a_table_can_play_on_from_a_position_in_mid_game():
    rng = random.Random(2)
    deal = random_deal(Rules(), rng, number=3, totals=[10, 20, 30, 18])
    for _ in range(20):
        random_move(deal, rng)
    logged = Logged(position=deal)
    assert logged.table.deal.view(0) == deal.view(0)
    table = logged.play_until(rng, "deal-over")
    record = history.record_of(table, history.finished_deals(logged.log))
    assert Record.loads(json.dumps(record)).game.totals == table.standing.totals


def test_a_moon_is_scored_once_through_a_reload_an_undo_and_the_next_deal():
    rules = Rules(passing="none")
    moon = shoot(Game(rules, hands=moon_hands(rules, 0)).deal, 0)
    logged = Logged(rules, position=moon)
    assert (logged.table.result["shooter"], logged.table.standing.totals) == (0, (-26, 0, 0, 0))
    assert replay(logged.log).standing.totals == (-26, 0, 0, 0)

    logged.do(Undo(0))
    assert (logged.table.standing.totals, history.finished_deals(logged.log)) == ((0, 0, 0, 0), [])
    for card in moon.plays[len(logged.table.deal.plays) :]:
        logged.play(card)
    assert logged.do(Next(0)) == ["dealt"]
    assert logged.table.standing.totals == (-26, 0, 0, 0)
    assert [deal.result["shooter"] for deal in history.finished_deals(logged.log)] == [0]


def test_the_result_names_reprieves_and_seats_with_no_trick():
    rules = Rules(passing="none", moon="off", no_trick_bonus=5, reprieves={26: 3})
    result = Logged(rules, position=shoot(Game(rules, hands=moon_hands(rules, 1)).deal, 1)).log[-1]
    assert (result["trickless"], result["reprieved"]) == ([0, 2, 3], [1])
    assert (result["totals"], list(map(len, result["piles"]))) == ([-5, 3, -5, -5], [0, 14, 0, 0])


def test_hearts_are_broken_once():
    logged = Logged(Rules.preset("classic"))
    logged.play_until(random.Random(3), "deal-over")
    played = [event for event in logged.log if event["type"] == "played"]
    first_heart = next(event for event in played if event["card"].endswith("H"))
    assert [event for event in played if event["breaks_hearts"]] == [first_heart]


def refusal(logged, command):
    before = logged.table
    with pytest.raises(IllegalMove) as caught:
        logged.do(command)
    assert logged.table is before
    return caught.value.reason


def test_a_seat_cannot_play_the_card_of_the_seat_whose_turn_it_is():
    logged = Logged(Rules(passing="none"))
    deal = logged.table.deal
    assert refusal(logged, Play((deal.turn + 1) % 4, deal.legal_cards()[0])) == "not-your-turn"
    assert refusal(logged, Play(deal.turn, deal.legal_cards()[0], trick=5)) == "wrong-trick"


def test_next_starts_one_deal_however_many_ask():
    rng, logged = random.Random(4), Logged(seats=["ann", "bob", "bot", "bot"])
    assert refusal(logged, Next(0)) == refusal(logged, Next(0, deal=0)) == "deal-not-over"
    logged.play_until(rng, "deal-over")
    assert refusal(logged, Next(0, deal=1)) == "wrong-deal"
    assert logged.do(Next(1, deal=0)) == ["dealt"]
    assert logged.do(Next(0, deal=0)) == logged.do(Next(0)) == []

    cards = logged.table.deal.hand(0)[:3]
    assert refusal(logged, Pass(0, cards, deal=0)) == "wrong-deal"
    logged.do(Pass(0, cards, deal=1))
    assert refusal(logged, Next(0)) == "deal-not-over"
    logged.play_until(rng, "deal-over")
    assert logged.do(Next(0, deal=0)) == []
    logged.play_until(rng, "game-over")
    assert refusal(logged, Next(0)) == "game-over"


@pytest.mark.parametrize("seed", range(8))
def test_undo_goes_back_through_each_real_decision_in_turn(seed):
    rng = random.Random(seed)
    logged, decisions = Logged(Rules(deals=1, players=3 + seed % 5)), []
    assert refusal(logged, Undo(0)) == "nothing-to-undo"
    while not logged.table.over:
        before = logged.table.deal
        logged.random_move(rng)
        moved = logged.table.moves[-1]["seat"] == 0
        if moved and len(before.view(0).legal) > 1 and not before.is_settled_for(0):
            decisions.append(before.view(0))
    for view in reversed(decisions):
        seq = logged.table.seq
        assert logged.do(Undo(0)) == ["rewound"]
        assert (logged.table.deal.view(0), logged.table.seq) == (view, seq + 1)
        assert (logged.table.over, logged.table.result) == (False, None)
    assert refusal(logged, Undo(0)) == "nothing-to-undo"


def test_with_no_decision_yet_undo_takes_back_a_forced_move():
    rules = Rules(passing="none")
    deal = random_deal(rules, random.Random(5))
    seats = ["ann" if seat == deal.turn else "bot" for seat in range(4)]
    logged = Logged(rules, seats, position=deal)
    logged.play("2C")
    logged.do(Undo(deal.turn))
    assert logged.table.deal.plays == ()


def test_undo_and_hints_are_off_among_people():
    logged = Logged(seats=["ann", "bob", "bot", "bot"])
    logged.play_until(random.Random(6), "play")
    view = table_view(logged.table, 0)
    assert (refusal(logged, Undo(0)), view["can_undo"], view["hints"]) == ("undo-off", False, False)
    assert Logged(seats=["ann", "bob", "bot", "bot"], hints=True).table.hints
    assert Logged().table.hints
