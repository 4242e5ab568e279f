"""A widow, a second pass, the clear bonus and a moon to choose, at a table."""

import random

import pytest

from hearts import Card, Game, IllegalMove, Rules
from hearts.core.cards import texts
from hearts.table import history
from hearts.table.branching import moment_of
from hearts.table.commands import ChooseMoon, Next, Pass, Play, TakeHint, Undo
from hearts.table.events import seen_by
from hearts.table.state import replay
from hearts.table.view import table_view
from tests.support.games import play_out, random_deal
from tests.support.rigged import cards, deal_with, moon_hands, shoot
from tests.support.tables import Logged

TWO_PASSES = Rules(pass_count=2, second_pass=2)


def refusal(logged, command):
    with pytest.raises(IllegalMove) as caught:
        logged.do(command)
    return caught.value.reason


def seen(logged, kind, seat):
    return [seen_by(event, seat) for event in logged.log if event["type"] == kind]


def lowest(logged, seat, **fields):
    deal = logged.table.deal
    return Pass(seat, deal.hand(seat)[: deal.pass_size], **fields)


def test_the_taker_sees_the_widow_at_once_and_the_others_after_the_last_trick():
    rules = Rules.preset("kitty", players=5, passing="none", widow_shown="half")
    logged, rng = Logged(rules, position=deal_with(rules, {}, cards("2H QS"))), random.Random(0)
    (dealt,) = seen(logged, "dealt", 0)
    assert (dealt["widow"], dealt["widow_hidden"]) == (["2H"], 1)
    while not logged.table.deal.tricks:
        added = logged.random_move(rng)
    assert added == ["played", "trick-taken", "widow-taken"]
    taker, trick = logged.table.deal.widow_taker, logged.log[-2]["points"]
    for seat in (*range(5), None):
        widow, hidden, points = (["2H", "QS"], 0, 14) if seat == taker else (["2H"], 1, 1)
        (event,), view = seen(logged, "widow-taken", seat), table_view(logged.table, seat)
        assert (event["seat"], event["cards"], event["hidden"]) == (taker, widow, hidden)
        assert (view["widow_taker"], view["widow"], view["widow_hidden"]) == (taker, widow, hidden)
        assert event["pile_points"] == view["taken"][taker] == trick + points

    view = table_view(logged.play_until(rng, "deal-over"), None)
    (shown,) = seen(logged, "widow-shown", None)
    assert shown["cards"] == view["widow"] == view["result"]["widow"] == ["2H", "QS"]
    assert shown["pile_points"] == view["taken"][taker]
    assert sum(view["taken"]) == 26


def test_a_widow_that_goes_with_the_last_trick_is_shown_to_all_as_it_is_taken():
    logged = Logged(Rules.preset("nakayoshi"))
    table = logged.play_until(random.Random(0), "deal-over")
    assert [event["type"] for event in logged.log[-2:]] == ["widow-taken", "deal-over"]
    assert seen(logged, "widow-taken", None)[0]["cards"] == texts(table.deal.widow)


def test_the_carry_goes_from_deal_to_deal_and_back_with_an_undo():
    rng, logged, carry = random.Random(3), Logged(Rules.preset("nakayoshi", players=7)), 0
    while not logged.table.over:
        if logged.table.result:
            logged.do(Next(0))
        assert seen(logged, "dealt", 0)[-1]["carry"] == logged.table.deal.carry == carry
        logged.play_until(rng, "deal-over", "game-over")
        logged.do(Undo(0))
        assert table_view(logged.table, 0)["carry"] == carry
        view = table_view(logged.play_until(rng, "deal-over", "game-over"), 0)
        result = view["result"]
        clear = [seat for seat, pile in enumerate(result["piles"]) if not pile]
        share, left = divmod(26 + carry, len(clear)) if clear else (0, 26 + carry)
        assert (result["clear"], result["clear_share"]) == (clear, share)
        assert (result["carry_before"], result["carry"], view["carry"]) == (carry, left, left)
        carry = left
    assert any(deal.dealt.get("carry") for deal in history.finished_deals(logged.log))


def test_each_pass_has_its_own_exchange():
    logged, given = Logged(TWO_PASSES), []
    for number in (0, 1):
        view = table_view(logged.table, 0)
        assert (view["phase"], view["pass_number"], view["to_move"]) == (
            "pass",
            number,
            [0, 1, 2, 3],
        )
        passes = [lowest(logged, seat, pass_number=number) for seat in range(4)]
        assert [logged.do(each) for each in passes][-2:] == [["passed"], ["passed", "received"]]
        given.append(texts(passes[0].cards))
    taker, opener = logged.table.deal.pass_offset, logged.table.deal.turn
    assert [each["cards"] for each in seen(logged, "passed", 0) if each["seat"] == 0] == given
    received = [(each["cards"], each["turn"]) for each in seen(logged, "received", taker)]
    assert received == [(given[0], None), (given[1], opener)]
    assert table_view(logged.table, taker)["second_received"] == given[1]


def test_a_late_or_repeated_first_pass_is_never_the_second():
    logged = Logged(TWO_PASSES, ["ann", "bob", "bot", "bot"])
    late, repeated = logged.table.deal.hand(0)[-2:], lowest(logged, 1)
    assert refusal(logged, Pass(0, late, pass_number=1)) == "wrong-pass"
    logged.do(lowest(logged, 0, bot="medium", timer=True))
    for seat in (1, 2, 3):
        logged.do(lowest(logged, seat))
    assert refusal(logged, repeated) == "card-not-held"
    assert refusal(logged, Pass(0, late, pass_number=0)) == "wrong-pass"
    assert refusal(logged, Pass(0, late)) == "which-pass"
    assert logged.do(Pass(0, late, pass_number=1)) == logged.do(lowest(logged, 1)) == ["passed"]


def test_undo_goes_back_one_pass_at_a_time():
    logged, views = Logged(TWO_PASSES), []
    for seat in (1, 0, 2, 3, 3, 2, 1, 0):
        views += [logged.table.deal.view(0)] if seat == 0 else []
        logged.do(lowest(logged, seat))
    for view in reversed(views):
        logged.do(Undo(0))
        assert logged.table.deal.view(0) == view
    logged.play_until(random.Random(0), "deal-over")
    (finished,) = history.finished_deals(logged.log)
    assert finished.replayed(TWO_PASSES).moves == logged.table.deal.moves


@pytest.mark.parametrize("number", [0, 1])
def test_play_goes_on_from_either_pass(number):
    rng = random.Random(0)
    finished = play_out(random_deal(Rules.preset("nakayoshi"), rng, carry=2), rng)
    table = Logged(finished.rules, position=moment_of(finished, 2, None, number)).table
    assert (table.pass_number, table.to_move, table.deal.carry) == (number, (2,), 2)
    assert (table.deal.layout, table.deal.passes[:number]) == (
        finished.layout,
        finished.passes[:number],
    )
    assert moment_of(finished, 2, 5).moves == finished.moves[:13]


def test_the_shooter_chooses_and_may_choose_again_after_an_undo():
    rules = Rules(passing="none", moon="choose", target=30)
    moon = shoot(Game(rules, hands=moon_hands(rules, 0), start_totals=[0, 9, 0, 0]).deal, 0)
    logged = Logged(rules, position=moon)
    view = table_view(logged.table, None)
    assert (view["phase"], view["turn"], view["result"]) == ("choose", 0, None)
    assert view["moon_outcomes"] == logged.log[-1]["outcomes"]
    assert view["moon_outcomes"] == [
        {"moon": "shooter", "points": [-26, 0, 0, 0], "totals": [-26, 9, 0, 0], "winners": []},
        {"moon": "others", "points": [0, 26, 26, 26], "totals": [0, 35, 26, 26], "winners": [0]},
    ]
    assert refusal(logged, ChooseMoon(1, "shooter")) == "not-your-turn"
    assert refusal(logged, Play(0, Card("2C"))) == "choose-first"
    assert refusal(logged, Next(0)) == "deal-not-over"
    assert logged.do(TakeHint(0)) == ["hinted"]

    assert logged.do(ChooseMoon(0, "others")) == ["moon-chosen", "deal-over", "game-over"]
    assert refusal(logged, ChooseMoon(0, "others")) == "game-over"
    logged.do(Undo(0))
    assert (logged.table.phase, history.finished_deals(logged.log)) == ("choose", [])
    assert logged.do(ChooseMoon(0, "shooter")) == ["moon-chosen", "deal-over"]
    assert refusal(logged, ChooseMoon(0, "others")) == "no-moon-to-choose"
    (finished,) = history.finished_deals(logged.log)
    assert finished.written()["moon"] == finished.result["moon"] == "shooter"
    assert finished.replayed(rules).points == replay(logged.log).deal.points == (-26, 0, 0, 0)
