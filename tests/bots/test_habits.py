"""Plays that any person would call a blunder, looked for all through real deals."""

import random
from collections import Counter

import pytest

from hearts import Card, Rules
from hearts.bots import make_bot, moons
from hearts.bots.knowledge import Knowledge
from hearts.bots.trick_odds import trick_odds
from hearts.core import laws
from hearts.core.cards import cards_in, mask_of
from hearts.core.laws import above, below
from tests.support.deal_builder import cards, deal_with
from tests.support.games import random_deal

SETTINGS = [
    Rules(),
    Rules(players=3),
    Rules.preset("omnibus"),
    Rules.preset("omnibus", players=5),
    Rules.preset("pink-lady", players=6),
    Rules.preset("black-maria"),
]
NO_PASS = Rules(passing="none")


def demands(know, counting):
    """Each habit that applies here, with the cards that keep to it."""
    ducks = know.legal & ~know.beating
    if know.trick & know.heavy and ducks:
        yield "ducks the queen", ducks
    if ducks & know.heavy:
        yield "drops the queen", ducks & know.heavy
    if ducks & know.laws.bonus_cards and ducks & ~know.laws.bonus_cards:
        yield "keeps the jack", know.legal & ~(ducks & know.laws.bonus_cards)
    if ducks and not know.laws.bonus_cards and not know.could_shoot:
        plain = ducks & ~know.heavy
        spared = mask_of(card for card in cards_in(plain) if plain & above(card.index))
        yield "keeps its low cards", know.legal & ~spared
    if not know.trick:
        unfollowed = 0
        for trick in know.view.tricks:
            if sum(card.suit == trick.cards[0].suit for card in trick.cards) == 1 or (
                counting and not know.unseen & laws.whole_suit(trick.led)
            ):
                unfollowed |= laws.whole_suit(trick.led) & ~know.laws.bonus_cards
        plain = cards_in(know.legal & ~know.heavy & ~know.laws.bonus_cards)
        exits = [
            c for c in plain if know.unseen & above(c.index) and not know.unseen & below(c.index)
        ]
        if exits and know.legal & unfollowed:
            yield "leaves a dead suit", know.legal & ~unfollowed


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_good_habits_hold_wherever_no_moon_is_in_play(level):
    rng, bot, met = random.Random(1), make_bot(level, seed=1), Counter()
    for rules in SETTINGS * 6:
        deal = random_deal(rules, rng)
        while deal.phase == "pass":
            view = deal.view(deal.to_move[0])
            passed = bot.choose_pass(view)
            assert not mask_of(passed) & rules.laws.bonus_cards
            deal.pass_cards(view.seat, passed)
        while deal.phase == "play":
            know = Knowledge(deal.view(deal.turn))
            card = bot.choose_card(know.view)
            if len(know.could_shoot) != 1 and moons.shooting_card(know) is None:
                for habit, allowed in demands(know, counting=level == "medium"):
                    met[habit] += 1
                    assert card.bit & allowed, (habit, card, know.view)
            deal.play(card)
    assert len(met) == 5


def choices(hands, plays, rules=NO_PASS):
    """What `medium` plays here, however the other cards lie."""
    deals = [deal_with(rules, hands, plays, seed) for seed in range(5)]
    return {str(make_bot("medium", seed=1).choose_card(deal.view(deal.turn))) for deal in deals}


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_a_short_queen_and_her_bare_ace_are_passed(level):
    deal = deal_with(Rules(), ["QS AS 3S -S"])
    assert set(cards("QS AS")) <= set(make_bot(level, seed=1).choose_pass(deal.view(0)))


def test_medium_hunts_the_queen_unless_it_has_her():
    rest = "AC 8C 9C 6D 8D 9D 7H 8H 9H"
    plays = "2C 3C 4C AC"
    assert choices(["2C", "3C", "4C", f"{rest} 4S 7S 9S JS"], plays) <= {"4S", "7S", "9S", "JS"}
    assert not any(
        "S" in card for card in choices(["2C", "3C", "4C", f"{rest} 4S 7S QS 5D"], plays)
    )


def test_medium_does_not_let_the_jack_through_while_it_holds_the_top_diamonds():
    hands = ["AC TD", "2C AD KD QD 8D 5D", "3C", "4C"]
    rules = Rules.preset("omnibus", passing="none")
    assert choices(hands, "2C 3C 4C AC TD", rules) <= {"AD", "KD", "QD"}


def test_medium_takes_a_moon_that_cannot_miss():
    deal = deal_with(NO_PASS, ["2C", "AC KC QC AD KD AH KH QH JH TH AS KS QS"])
    bot = make_bot("medium", seed=1)
    while deal.phase != "over":
        deal.play(bot.choose_card(deal.view(deal.turn)))
    assert deal.shooter == 1


def test_medium_keeps_its_stopper_once_one_seat_has_many_hearts():
    hands = [
        "3C 5C 6C 7C 8C TC JC QC KC AC KH QH",
        "2C 9H TH JH",
        "4C 5H 6H 7H",
        "9C AH 2H 3H 4H AD",
    ]
    hands[1:] = [f"{hand} -C" for hand in hands[1:]]
    plays = "2C 4C 9C AC KC 9H 5H 4H QC TH 6H 3H JC JH 7H"
    assert not choices(hands, plays) & {"AH", "2H"}


def test_the_odds_of_a_card_are_certain_where_the_cards_decide():
    deal = deal_with(NO_PASS, ["2C", "3C", "QS -C", "AC 4C 2D"], "2C 3C QS")
    know = Knowledge(deal.view(3))
    assert trick_odds(know, Card("AC").index) == (1, 13, 1)
    lead = Knowledge(deal_with(NO_PASS, ["2C", "3C", "4C", "AC 2D AD"], "2C 3C 4C AC").view(3))
    assert trick_odds(lead, Card("2D").index).wins == pytest.approx(0)
    assert trick_odds(lead, Card("AD").index).wins == pytest.approx(1)
