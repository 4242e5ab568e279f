"""Worked examples of the widow, the second pass, the clear bonus, sides and the chosen moon."""

import random

import pytest

from hearts import Card, Deal, Game, IllegalMove, Rules
from hearts.core.cards import mask_of, texts
from hearts.core.standing import Result, Standing
from tests.support.games import play_out, random_deal, random_game
from tests.support.rigged import cards, deal_with, moon_hands, shoot

HEARTS = " ".join(f"{rank}H" for rank in "23456789TJQKA")


def scored(before, *piles):
    """The result of a deal in which the seats took these cards, and seat 0 all the others."""
    taken = [mask_of(cards(pile)) for pile in piles]
    taken += [0] * (before.rules.players - len(taken))
    taken[0] |= before.rules.laws.deck & ~sum(taken)
    return Result.of_piles(before, taken, before.rules.laws)


def play_a_trick(deal):
    for _ in range(deal.rules.players):
        deal.play(deal.legal_cards()[0])


def reason_for(move, *arguments):
    with pytest.raises(IllegalMove) as refusal:
        move(*arguments)
    return refusal.value.reason


@pytest.mark.parametrize(
    ("preset", "sizes"),
    [
        ("kitty", [(17, 1), (12, 4), (10, 2), (8, 4), (7, 3)]),
        ("nakayoshi", [(16, 4), (12, 4), (10, 2), (8, 4), (7, 3)]),
    ],
)
def test_the_sizes_of_the_hands_and_the_widow(preset, sizes):
    deals = [Game(Rules.preset(preset, players=players)).deal for players in range(3, 8)]
    assert [(len(deal.hand(0)), len(deal.widow)) for deal in deals] == sizes


def test_seven_players():
    rules = Rules(players=7, passing="rotate")
    assert (texts(rules.removed), rules.hand_size) == (["2C", "3C", "2D"], 7)
    assert rules.pass_offsets == (1, 6, 2, 5, 3, 4, 0)


def test_half_of_an_odd_widow_is_rounded_up():
    deal = Game(Rules.preset("nakayoshi", players=7)).deal
    assert deal.view(0).widow == deal.widow[:2]
    assert deal.widow[2] in deal.view(0).unseen


def test_the_widow_counts_for_its_taker_who_alone_sees_it_and_breaks_no_hearts():
    deal = deal_with(Rules.preset("kitty", passing="none"), {}, widow=cards("AH"))
    play_a_trick(deal)
    taker, other = deal.turn, (deal.turn + 1) % 3
    assert (deal.widow_taker, deal.hearts_may_be_led) == (taker, False)
    assert (deal.view(taker).widow, deal.view(other).widow) == ((Card("AH"),), ())
    assert (deal.points_seen_by(taker)[taker], deal.points_seen_by(other)[taker]) == (1, 0)
    assert play_out(deal, random.Random(1)).view(other).widow == (Card("AH"),)


def test_the_lowest_club_that_was_dealt_to_a_player_opens():
    rules = Rules.preset("kitty", players=5, passing="none")
    deal = deal_with(rules, {3: cards("4C")}, widow=cards("3C 2C"))
    assert (deal.turn, texts(deal.legal_cards())) == (3, ["4C"])


def test_with_no_penalty_card_in_play_the_widow_waits_for_the_last_trick():
    points = dict.fromkeys(HEARTS.split(), 0)
    rules = Rules(players=3, widow=1, widow_to="first-penalty", points=points, passing="none")
    deal = deal_with(rules, {}, widow=cards("QS"))
    while deal.phase == "play":
        assert deal.widow_taker is None
        play_a_trick(deal)
    assert deal.widow_taker == deal.shooter == deal.tricks[-1].winner


def test_a_card_just_received_may_go_on_in_the_second_pass():
    deal = Game(Rules.preset("nakayoshi"), seed=1).deal
    for seat in range(4):
        deal.pass_cards(seat, deal.hand(seat)[:2])
    assert (deal.phase, deal.pass_size, deal.to_move) == ("pass", 1, (0, 1, 2, 3))
    assert reason_for(deal.pass_cards, 0, deal.hand(0)[:2]) == "wrong-pass-count"
    for seat in range(4):
        deal.pass_cards(seat, deal.received(seat)[:1])
    assert (deal.phase, deal.pass_size) == ("play", 0)
    assert deal.view(0).second_received == deal.dealt(2)[:1]


def test_a_deal_with_no_pass_has_no_second_pass():
    deal = random_deal(Rules(passing="rotate", second_pass=2), random.Random(1), number=3)
    assert (deal.phase, deal.passes) == ("play", ())


def test_the_clear_share_the_bonus_and_what_is_left_is_carried():
    first = scored(Standing.start(Rules.preset("nakayoshi", players=5)), "", "QS")
    assert (first.points, first.after.carry) == ((13, 13, -8, -8, -8), 2)
    second = scored(first.after, "", "QS", "2H", "3H")
    assert (second.points[4], second.clear, second.after.carry) == (-28, (4,), 0)
    assert second.before.rules.shown_points(-28) == 28
    assert scored(first.after, "", "QS", "2H", "3H", "4H").after.carry == 28


def test_a_moon_pays_no_clear_bonus_and_leaves_the_carry():
    moon = scored(Standing(Rules(clear_bonus=26), (0,) * 4, carry=5), "", "2C")
    assert (moon.points, moon.clear, moon.after.carry) == ((-26, 0, 0, 0), (), 5)


def test_whoever_is_paid_a_carry_is_named_as_clear():
    result = scored(Standing(Rules(), (0,) * 4, carry=5), "", "QS")
    assert (result.points, result.clear, result.after.carry) == ((13, 13, -2, -2), (2, 3), 1)


@pytest.mark.parametrize("players", [3, 7])
def test_each_player_gets_a_deal_and_nobody_the_last_carry(players):
    game = random_game(Rules.preset("nakayoshi", players=players), random.Random(2))
    assert (len(game.deals), game.over) == (players, True)
    assert sum(game.totals) == game.carry == game.deal.result.after.carry


def test_a_side_scores_as_one_player_and_ranks_count_sides():
    start = Standing.start(Rules.preset("partners", no_trick_bonus=5, deals=1))
    result = scored(start, "", "QS 2H")
    assert (result.points, result.trickless) == ((12, 14, 12, 14), ())
    assert (result.after.ranks, result.after.winners) == ((1, 2, 1, 2), (0, 2))


@pytest.mark.parametrize(
    ("options", "piles", "shooter", "points"),
    [
        ({}, ("", "2C", "QS 2H"), 2, (0, 52)),
        ({}, ("", "2C", "QS"), 0, (0, 52)),
        ({"sun": True}, ("", "", "QS"), 0, (0, 104)),
        ({"team_moon": "player"}, ("", "2C", "QS"), None, (26, 0)),
        ({"team_moon": "player", "sun": True}, ("", "", "2C"), 0, (0, 52)),
    ],
)
def test_a_sides_moon(options, piles, shooter, points):
    result = scored(Standing.start(Rules.preset("partners", **options)), *piles)
    assert (result.shooter, result.points) == (shooter, points * 2)


@pytest.mark.parametrize(("way", "points"), [("shooter", (0, -30, 0)), ("others", (30, 0, 30))])
def test_the_shooter_chooses_after_the_last_trick(way, points):
    rules = Rules(players=3, passing="none", moon="choose", moon_points=30)
    deal = Deal(rules, moon_hands(rules, 1))
    assert reason_for(deal.choose_moon, way) == "no-moon-to-choose"
    shoot(deal, 1)
    assert (deal.phase, deal.turn, deal.points) == ("choose", 1, None)
    assert reason_for(deal.play, "AS") == "choose-first"
    deal.choose_moon(way)
    assert (deal.phase, deal.points) == ("over", points)
    assert reason_for(deal.choose_moon, way) == "no-moon-to-choose"
