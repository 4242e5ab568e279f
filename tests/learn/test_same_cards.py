"""Playing on from a moment, and challenges, under random rules and with no server."""

import json
import random

import pytest

from hearts import IllegalMove, Rules
from hearts.learn import challenge
from hearts.table.branching import moment_of
from hearts.table.commands import ChooseMoon
from tests.support.games import play_out, random_deal, random_rules, random_totals
from tests.support.tables import Logged


def finished_deal(seed):
    rng = random.Random(seed)
    rules = random_rules(rng)
    start = {"totals": random_totals(rules, rng), "carry": seed if rules.clear_bonus else 0}
    deal = random_deal(rules, rng, number=rng.randrange(9), **start)
    return play_out(deal, rng), rng.randrange(rules.players), rng


@pytest.mark.parametrize("seed", range(25))
def test_a_table_from_any_moment_can_come_to_the_same_end(seed):
    deal, seat, rng = finished_deal(seed)
    plays = rng.randrange(len(deal.plays))
    logged = Logged(deal.rules, position=moment_of(deal, seat, plays))
    assert logged.table.deal.plays == deal.plays[:plays]
    for card in deal.plays[plays:]:
        logged.play(card)
    if deal.moon_choice:
        logged.do(ChooseMoon(deal.shooter, deal.moon_choice))
    assert logged.table.result["points"] == list(deal.points)
    assert logged.table.result["totals_before"] == list(deal.totals)


@pytest.mark.parametrize("seed", range(40))
def test_a_challenge_is_the_same_deal_as_a_game_of_its_own(seed):
    deal, seat, rng = finished_deal(seed)
    opened = challenge.opened("black-lady", deal, seat, ["easy"] * 7, had_help=False)
    kept = challenge.replay([json.loads(json.dumps(opened))]).deal
    assert (kept.tricks, kept.layout, kept.carry) == (deal.tricks, deal.layout, deal.carry)

    start = moment_of(kept, seat, None)
    assert start.hand(seat) == deal.dealt(seat)
    if deal.pass_offset:
        assert start.to_move == (seat,)
        start.pass_cards(seat, rng.sample(start.view(seat).legal, deal.rules.pass_count))
        assert start.received(seat) == deal.passes[0][seat - deal.pass_offset]
    table = Logged(kept.rules, position=start).play_until(rng, "deal-over", "game-over")
    assert table.over


def test_only_a_moment_of_a_finished_deal_can_be_played_on_from():
    rng = random.Random(1)
    deal = random_deal(Rules(), rng)
    with pytest.raises(IllegalMove):
        moment_of(deal, 0, 0)
    play_out(deal, rng)
    for seat, plays in [(4, 0), (-1, 0), (0, 52), (0, -1)]:
        with pytest.raises(ValueError, match=r"seat|plays"):
            moment_of(deal, seat, plays)
