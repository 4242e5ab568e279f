"""One position gets different reasons as the rollouts gain in different places."""

import numpy as np
import pytest

from hearts import Rules
from hearts.coach.reasons import reason_for
from hearts.coach.rollouts import MoveOutcomes, Rollouts
from hearts.coach.themes import theme_of
from hearts.core.cards import mask_of
from tests.support.claims import Claims
from tests.support.deal_builder import cards, deal_with
from tests.support.game_positions import with_totals

WORLDS = 100
PLAIN = Rules(passing="none", opening="rotate")
SEAT, LEADER = 3, 0
HAND = "AD 2D QS 3S 4S 5S 6S 7S 2H 3H 4H 5H 6H"
PASS, OTHER_PASS = "2D AD QS", "2D AD 6H"


def ends(*, own_moons=0, their_moons=0, queens=0, hearts=0, standings=0.0, by=LEADER):
    """Outcomes in which so many worlds have each event. `standings` is gained in all of them."""
    world, none = np.arange(WORLDS), np.zeros(WORLDS, np.int64)
    shooter = np.where(world < own_moons, SEAT, np.where(world < their_moons, by, -1))
    has_queen, has_hearts = world[::-1] < queens, world[::-1] < hearts
    pile = has_queen * mask_of(cards("QS")) + has_hearts * mask_of(cards("JH QH KH AH"))
    saved = 26.0 * (world < own_moons) - 26 * (world < their_moons) - 13 * has_queen
    saved -= 4 * has_hearts
    points = np.zeros((WORLDS, 4), np.int64)
    worth = saved + standings * (shooter < 0)
    return MoveOutcomes(saved, pile, shooter, none, none, worth, none + 0.25, points, points)


def keys_of(deal, move, rival, own, other, cost=0):
    """The checked keys of the reason for `move`, and the reason."""
    view, move, rival = deal.view(SEAT), tuple(sorted(cards(move))), tuple(sorted(cards(rival)))
    rollouts = Rollouts(view, worlds=WORLDS, seed=0)
    rollouts.of = lambda each: other if tuple(each) == rival else own
    why = reason_for(view, move, [rival], rollouts, cost=cost)
    claims = Claims(deal, SEAT, move, rollouts.of, rival)
    claims.check(why)
    return set(claims.checked), why


@pytest.fixture(scope="module")
def discard():
    return deal_with(PLAIN, ["AC", "3C", "9C", HAND], "AC 3C 9C")


@pytest.mark.parametrize(
    ("own", "other", "key", "theme"),
    [
        ({}, {"hearts": 50}, "throw-top", "planning"),
        ({}, {"queens": 50}, "queen-later", "queen"),
        ({"own_moons": 60}, {"own_moons": 20}, "shoot-rather", "shooting"),
        ({"own_moons": 60}, {"own_moons": 60, "hearts": 20}, "shoot", "shooting"),
        ({"own_moons": 8}, {}, "shoot-open", "shooting"),
        # Nobody is urged to go for a moon that fails four times in five.
        ({"own_moons": 20}, {}, "shoot-open", "shooting"),
        ({"own_moons": 20}, {"own_moons": 20}, "shoot-reach", "shooting"),
        # 88% and 85% are not worth setting side by side.
        ({"own_moons": 88}, {"own_moons": 85}, "shoot", "shooting"),
        ({}, {"their_moons": 30}, "block-early", "blocking"),
        # Two worlds in a hundred prove nothing, so the moon is only an aside.
        ({"own_moons": 2}, {"hearts": 10}, "shoot-helps", "planning"),
        ({}, {"their_moons": 2, "hearts": 10}, "block-helps", "planning"),
        ({}, {}, "same-here", "planning"),
    ],
)
def test_the_reason_follows_the_gain(discard, own, other, key, theme):
    keys, why = keys_of(discard, "AD", "2D", ends(**own), ends(**other))
    assert key in keys
    assert theme_of(why) == theme


@pytest.mark.parametrize(
    ("totals", "standings", "is_named"),
    [([10, 40, 40, 30], 1, True), ([10, 40, 40, 30], 0, False), ([40, 10, 40, 30], 1, False)],
)
def test_a_queen_is_said_to_go_to_the_leader_only_if_that_gains(
    discard, totals, standings, is_named
):
    deal = with_totals(discard, totals)
    keys, _ = keys_of(deal, "QS", "6H", ends(standings=standings), ends(queens=50))
    assert keys >= {"dump-queen"}
    assert ("game-too" in keys) == is_named


def test_a_reason_from_the_totals_says_what_the_card_does(discard):
    own = ends(standings=2)._replace(points=np.tile([0, 3, 0, 0], (WORLDS, 1)))
    keys, why = keys_of(with_totals(discard, [40, 10, 40, 30]), "6H", "2D", own, ends())
    assert keys >= {"game-load", "throw-penalty"}
    assert theme_of(why) == "standings"


@pytest.mark.parametrize(("rival", "is_a_stopper"), [("AD", True), ("7S", False), ("QS", False)])
def test_only_a_card_that_could_stop_a_moon_is_kept_for_that(discard, rival, is_a_stopper):
    keys, _ = keys_of(discard, "2D", rival, ends(), ends(their_moons=30))
    assert "block-early" in keys
    assert ("block-hold" in keys) == is_a_stopper


def test_a_heart_on_a_trick_that_the_shooter_may_lose_is_said_to_spoil_the_moon():
    hands = ["2H", "3H", "AH 5C", "4H 5H 2D -C"]
    deal = deal_with(PLAIN, hands, "2H 3H AH 4H 5C")
    assert "block-spoil" in keys_of(deal, "5H", "2D", ends(), ends(their_moons=30, by=2))[0]


def test_a_spade_above_the_queen_is_thrown_for_fear_of_her():
    deal = deal_with(PLAIN, ["AC", "3C", "9C", HAND.replace("QS", "AS")], "AC 3C 9C")
    assert "dump-catcher" in keys_of(deal, "AS", "3S", ends(), ends(hearts=50))[0]


@pytest.fixture(scope="module")
def passing():
    return deal_with(Rules(), ["", "", "", HAND])


def test_a_hinted_pass_names_the_moon_that_it_stops(passing):
    keys, _ = keys_of(passing, PASS, OTHER_PASS, ends(), ends(their_moons=30))
    assert "stay-blocking" in keys


def test_a_pass_is_not_told_to_go_for_a_moon_that_is_a_long_shot(passing):
    keys, _ = keys_of(passing, PASS, OTHER_PASS, ends(own_moons=6), ends())
    assert "shoot-helps" in keys
    assert "shoot-pass" not in keys


def test_two_passes_are_compared_by_the_cards_in_which_they_differ(passing):
    _, why = keys_of(passing, PASS, OTHER_PASS, ends(queens=10), ends(queens=60), cost=6)
    assert "about 10% after passing ♠Q, but about 60% after passing ♥6" in why.text("en")
