import random

import pytest

from hearts import Card, Deal, Rules
from hearts.bots.knowledge import Knowledge
from hearts.core import laws
from hearts.core.cards import cards_in, mask_of
from hearts.core.laws import above, below, heavy_cards
from tests.support.deal_builder import cards, deal_with
from tests.support.games import random_deal, random_move, random_rules


def holders(know, card):
    return [seat for seat, cards in enumerate(know.may_hold) if cards & Card(card).bit]


def test_nothing_deduced_is_ever_false():
    rng = random.Random(1)
    for _ in range(60):
        deal = random_deal(random_rules(rng), rng, number=rng.randrange(6))
        seats = range(deal.rules.players)
        able = set(seats)
        while deal.phase != "over":
            know = Knowledge(deal.view(rng.choice(seats)))
            face_down = mask_of(deal.widow) & ~mask_of(deal.widow_seen_by(know.seat))
            assert not face_down & ~know.may_lie_in_widow
            for seat in seats:
                assert not mask_of(deal.hand(seat)) & ~know.may_hold[seat]
                assert know.taken[seat] == mask_of(deal.taken(seat)) & ~face_down
                if deal.phase == "play":
                    assert know.cards_left(seat) == len(deal.hand(seat))
            for card, chances in know.chances.items():
                assert sum(chances) == pytest.approx(1)
                assert all(know.may_hold[seat] >> card & 1 for seat in seats if chances[seat])
                assert know.may_lie_in_widow >> card & 1 or not chances[-1]
            able &= set(know.could_shoot)
            random_move(deal, rng)
        assert deal.shooter in {None, *able}


def test_a_discard_shows_a_void():
    know = Knowledge(deal_with(Rules(passing="none"), ["2C", "3C", "2D -C"], "2C 3C 2D").view(0))
    assert know.is_void(2, laws.CLUBS)
    assert not know.is_void(1, laws.CLUBS)
    assert not know.is_void(2, laws.DIAMONDS)
    assert know.yet_to_play == (3,)


def test_points_on_a_first_trick_that_bans_them_show_a_hand_of_nothing_else():
    rules = Rules.preset("classic", passing="none")
    know = Knowledge(deal_with(rules, ["2C", "2H QS -C -D -S"], "2C 2H").view(0))
    assert not know.may_hold[1] & ~rules.laws.penalty_cards


@pytest.mark.parametrize("queen_escape", [False, True])
def test_a_heart_led_unbroken_shows_only_hearts_or_the_escape(queen_escape):
    rules = Rules(
        passing="none", opening="rotate", break_hearts="hearts", queen_escape=queen_escape
    )
    deal = deal_with(rules, ["2H -C -D -S", "", "QS"], "2H")
    beyond_hearts = Knowledge(deal.view(1)).may_hold[0] & ~laws.ALL_HEARTS
    assert beyond_hearts == (laws.QUEEN_OF_SPADES if queen_escape else 0)


def test_cards_passed_are_with_their_receiver():
    rng = random.Random(1)
    deal = random_deal(Rules(players=5, passing="right"), rng)
    while deal.phase == "pass":
        random_move(deal, rng)
    know = Knowledge(deal.view(0))
    assert [holders(know, card) for card in deal.passed(0)] == [[4]] * 3


def test_a_card_of_the_first_pass_may_have_gone_on_in_the_second():
    rng = random.Random(1)
    deal = random_deal(Rules.preset("nakayoshi", players=5), rng)
    while len(deal.passes) == 1:
        random_move(deal, rng)
    first = deal.passes[0][0]
    assert [holders(Knowledge(deal.view(0)), card) for card in first] == [[4]] * 2
    while deal.phase == "pass":
        random_move(deal, rng)
    know = Knowledge(deal.view(0))
    assert [holders(know, card) for card in first] == [[3, 4]] * 2
    assert holders(know, deal.passes[1][0][0]) == [4]
    assert not know.may_lie_in_widow & mask_of(deal.passed(0))


def test_clubs_below_the_opening_lead_lie_in_the_widow():
    rules = Rules.preset("kitty", players=4, passing="none")
    know = Knowledge(deal_with(rules, ["4C"], "4C", widow="2C 3C").view(1))
    assert know.unseen & ~know.in_hands == mask_of(cards("2C 3C"))
    assert know.chances[Card("2C").index][-1] == 1


def test_a_seat_that_needs_every_card_open_to_it_leaves_none_for_the_rest():
    hands = [[card for card in Rules().deck if card.suit == suit] for suit in "CDHS"]
    deal = Deal(Rules.preset("classic", passing="none", points={"QS": 0}), hands)
    for card in cards("2C 2D 2H"):
        deal.play(card)
    know = Knowledge(deal.view(0))
    assert holders(know, "AH") == [2]
    assert len(holders(know, "AS")) > 1


def test_above_and_below_keep_to_the_suit():
    assert cards_in(above(Card("QH").index)) == tuple(cards("KH AH"))
    assert cards_in(below(Card("4S").index)) == tuple(cards("2S 3S"))


@pytest.mark.parametrize(
    ("preset", "heavy"),
    [
        ("black-lady", "QS"),
        ("pink-lady", "QH QS"),
        ("hearts-only", ""),
        ("spot", "QS"),
        ("black-maria", "QS KS AS"),
    ],
)
def test_heavy_cards_follow_the_points(preset, heavy):
    assert cards_in(heavy_cards(Rules.preset(preset).laws)) == tuple(cards(heavy))
