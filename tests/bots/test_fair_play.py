"""What holds for every level: legal moves, from the seed and the view alone."""

import random

import pytest

from hearts import IllegalMove, Rules
from hearts.bots import LEVELS, make_bot
from hearts.bots.base import GOALS, move_of
from hearts.bots.master import MasterBot
from tests.support.games import play_out, random_deal, random_move, random_rules, random_totals
from tests.support.hidden_cards import twin_of

# `master` has to be compiled first.
EVERY_LEVEL = [
    pytest.param(level, marks=[pytest.mark.slow] * (level == "master")) for level in LEVELS
]


def quick_bot(level):
    if level != "master":
        return make_bot(level, seed=7)
    return MasterBot(seed=7, budget=1000, pass_budget=1000)


@pytest.mark.parametrize("level", EVERY_LEVEL)
def test_no_move_changes_when_the_hidden_hands_are_swapped(level):
    rng = random.Random(1)
    bot, swapped = quick_bot(level), 0
    for _ in range(30):
        deal = random_deal(random_rules(rng), rng, number=rng.randrange(6))
        for _ in range(rng.randrange(deal.rules.hand_size * deal.rules.players * 3 // 4)):
            random_move(deal, rng)
        seat = deal.to_move[0]
        twin = twin_of(deal, seat, rng)
        swapped += any(twin.hand(other) != deal.hand(other) for other in range(deal.rules.players))
        # The fresh bot also shows that earlier questions leave no trace.
        assert move_of(bot, deal.view(seat)) == move_of(quick_bot(level), twin.view(seat))
    assert swapped >= 25


@pytest.mark.parametrize("level", ["random", "easy", "medium"])
def test_every_move_is_legal_under_random_rules(level):
    rng = random.Random(2)
    for goal in GOALS * 20:
        bot, rules = make_bot(level, seed=1, goal=goal), random_rules(rng)
        deal = random_deal(rules, rng, number=rng.randrange(6), totals=random_totals(rules, rng))
        while deal.phase != "over":
            view = deal.view(deal.to_move[0])
            if deal.phase == "choose":
                deal.choose_moon(bot.choose_moon(view))
            elif rng.random() < 0.2:
                random_move(deal, rng)
            elif deal.phase == "pass":
                deal.pass_cards(view.seat, bot.choose_pass(view))
            else:
                card = bot.choose_card(view)
                assert card in view.legal
                deal.play(card)


@pytest.mark.parametrize("level", EVERY_LEVEL)
def test_a_view_with_no_such_move_is_refused(level):
    rng = random.Random(3)
    bot, deal = make_bot(level, seed=1), random_deal(Rules(), rng)
    with pytest.raises(IllegalMove):
        bot.choose_card(deal.view(0))
    play_out(deal, rng)
    for choose in (bot.choose_pass, bot.choose_card):
        with pytest.raises(IllegalMove):
            choose(deal.view(0))
