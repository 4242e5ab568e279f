"""Every reason is true of its position, whatever move it is asked to defend."""

import random
import re
from collections import Counter
from functools import cache
from itertools import islice

import numpy as np
import pytest

from hearts import Card, Rules, coach
from hearts.bots import make_bot
from hearts.coach.hints import equivalent_moves, explain
from hearts.coach.reasons import reason_for
from hearts.coach.rollouts import MoveOutcomes, Rollouts
from hearts.locales import LANGUAGES, Message, catalogue
from tests.support.claims import Claims
from tests.support.deal_builder import cards, deal_with
from tests.support.games import SETTINGS, random_deal, random_move, random_rules
from tests.support.positions import positions

WORLDS = 12
# Grading says the first two, and random play seldom comes to the rest.
TESTED_ELSEWHERE = {
    "close",
    "close-pass",
    "shoot",
    "shoot-sure-trick",
    "stay-bonus",
    "queen-in-widow",
}
TESTED_ELSEWHERE |= {key for key in catalogue("en", "why") if key.startswith(("moon-", "way-"))}


class RandomRollouts(Rollouts):
    """Made-up rollouts, which reach every sentence cheaply. No fact may depend on them."""

    def __init__(self, view, seed):
        super().__init__(view, worlds=WORLDS, seed=seed)
        self.view, self.rng, self.of = view, np.random.default_rng(seed), cache(self.made_up)

    def made_up(self, move):
        rng, view = self.rng, self.view
        wins, takes, shoots, widow = rng.random((4, WORLDS)) < rng.random((4, 1)) ** [
            [2],
            [1],
            [6],
            [1],
        ]
        cards = rng.integers(1 << 52, size=(2, WORLDS))
        shooter = np.where(shoots, rng.integers(view.rules.players), -1)
        is_possible = _could_win(view, move)
        won = (cards[1] | move[0].bit) * wins * is_possible
        return MoveOutcomes(np.zeros(WORLDS), cards[0] * takes, shooter, won, widow, *[0] * 4)


def _could_win(view, move):
    best = view.trick.winning_card
    return best is None or (move[0].suit == best.suit and move[0] > best)


def some_rules(rng):
    if rng.random() < 0.3:
        return random_rules(rng)
    preset, players = rng.choice(SETTINGS)
    if rng.random() < 0.25:
        preset, players = rng.choice(["partners", "kitty", "nakayoshi"]), rng.choice([4, 6])
    return Rules.preset(preset, players=players)


def some_reason(deal, seat, rng):
    """For a move at random: as a hint, as a hint with no search, or against another move."""
    view = deal.view(seat)
    size = view.cards_due
    move, other = (tuple(sorted(rng.sample(view.legal, size))) for _ in range(2))
    rollouts, alike = RandomRollouts(view, rng.getrandbits(32)), equivalent_moves(view, move)
    if rng.random() < 0.6 and other not in alike:
        why = reason_for(view, move, [other], rollouts, cost=rng.choice([0.5, 2, 6]))
    else:
        others = [] if deal.phase == "pass" else rng.sample(view.legal, len(view.legal))
        rivals = [(card,) for card in others if (card,) not in alike]
        why = reason_for(view, move, rivals, rollouts if rng.random() < 0.7 else None)
    return why, Claims(deal, seat, move, rollouts.of)


def test_every_reason_is_true_and_every_sentence_is_reached():
    rng, checked = random.Random(6), Counter()
    for _ in range(160):
        deal = random_deal(some_rules(rng), rng, number=rng.randrange(6))
        while deal.phase in ("pass", "play"):
            seat = deal.to_move[0]
            why, claims = some_reason(deal, seat, rng)
            try:
                claims.check(why)
            except AssertionError as error:
                raise AssertionError(f"{why.text('en')}\n{deal.view(seat)}") from error
            checked.update(claims.checked)
            random_move(deal, rng)
    assert catalogue("en", "why").keys() - checked.keys() <= TESTED_ELSEWHERE


def test_a_hand_of_winners_is_told_to_go_for_the_moon_without_a_search():
    winners = "AC KC QC AD KD AH KH QH JH TH AS KS QS"
    deal = deal_with(Rules(passing="none", opening="rotate"), [winners])
    why = explain(deal.view(0), (Card("AC"),), None)
    assert why.key == "why.shoot-sure-trick"
    Claims(deal, 0, (Card("AC"),), None).check(why)


PLAIN = Rules(passing="none", opening="rotate")
HIDDEN = PLAIN.replace(widow=4)
SHOWN = HIDDEN.replace(widow_shown="all", widow_to="last-trick")
TEAMS, CLEARS = PLAIN.replace(teams=2), PLAIN.replace(clear_bonus=26)


@pytest.mark.parametrize(
    ("rules", "hands", "plays", "widow", "move", "rival", "key"),
    [
        (SHOWN, ["5S", "AS 2S"], "5S", "QS", "AS", "2S", "queen-in-widow"),
        (HIDDEN, ["5C", "9C", "6C", "AC 8C"], "5C 9C 6C", "", "8C", "AC", "duck-widow"),
        (PLAIN, ["JS 2D", "QS", "KS", "AS"], "", "", "JS", "2D", "draw-queen"),
        (HIDDEN, ["JS 2D", "", "KS", "AS"], "", "QS", "JS", "2D", "draw-queen-maybe"),
        (TEAMS, ["5C", "AC", "9C", "QS 9D -C"], "5C AC 9C", "", "9D", "QS", "spare-partner"),
        (CLEARS, ["AC", "3C", "9C", "2H AD -C"], "AC 3C 9C", "", "2H", "AD", "spoil-clear"),
        (Rules.preset("omnibus"), ["JD AC KC QC"], "", "", "QC KC AC", "KC AC JD", "stay-bonus"),
    ],
)
def test_the_real_cause_is_named(rules, hands, plays, widow, move, rival, key):
    deal = deal_with(rules, hands, plays, widow=widow)
    seat, move = deal.to_move[0], tuple(cards(move))
    claims = Claims(deal, seat, move, None)
    claims.check(reason_for(deal.view(seat), move, [tuple(cards(rival))], None, cost=2))
    assert key in claims.checked


def test_a_moon_that_cannot_miss_is_named_with_its_chance():
    deal = deal_with(PLAIN, ["AC KC QC AD KD AH KH QH JH TH AS KS QS"])
    view, move = deal.view(0), (Card("AC"),)
    rollouts = RandomRollouts(view, seed=0)
    rollouts.of = lambda move: MoveOutcomes(*np.zeros((9, WORLDS), int))  # Seat 0 always shoots.
    why = reason_for(view, move, [(Card("AD"),)], rollouts)
    assert why.key == "why.shoot"
    Claims(deal, 0, move, rollouts.of).check(why)


def test_the_checks_catch_a_false_claim():
    deal = deal_with(Rules(passing="none"), ["2C", "KC 9C 3C -C"], "2C")
    claims = Claims(deal, 1, (Card("KC"),), None)
    with pytest.raises(AssertionError):
        claims.check(Message("why.duck", card=Card("KC"), winner=Card("2C")))


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_reason_is_one_sentence(language):
    for key, entry in catalogue(language, "why").items():
        for text in [entry] if isinstance(entry, str) else entry.values():
            assert not re.search(r"[.。].", text), key


@pytest.mark.parametrize(
    ("row", "key"),
    [
        ("duck-the-queen", "duck-points"),
        ("drop-the-queen", "drop-queen"),
        ("take-the-jack", "take-bonus"),
        ("stop-the-moon", "block-take"),
        ("get-off-lead", "sure-loser"),
    ],
)
def test_a_known_position_gets_the_reason_that_a_player_would_give(row, key):
    some = islice(positions(row), 0, 60, 10)
    assert {explain(each.view, (each.right,), None).key for each in some} == {f"why.{key}"}


def test_a_hint_that_ducks_names_the_highest_of_equal_cards():
    rules, bot, played = Rules(passing="none", opening="rotate"), make_bot("hard"), set()
    for seed in range(6):
        view = deal_with(rules, ["AD", "5D 6D 7D -D"], "AD", seed).view(1)
        played.add(bot.choose_card(view))
        assert coach.hint(view, search=False).cards == (Card("7D"),)
    assert played != {Card("7D")}


def test_a_high_heart_is_thrown_for_its_own_sake_and_not_to_keep_a_low_one():
    hand = "2H 4H 6H 8H KH 3D 5D 7D 9D 3S 5S 7S 9S"
    deal = deal_with(Rules.preset("hearts-only"), ["2C", hand], "2C")
    why = reason_for(deal.view(1), (Card("KH"),), [(Card("2H"),)], None, cost=2)
    assert why.key == "why.throw-high-penalty"


def test_cards_are_not_called_high_beside_higher_ones_that_stay():
    deal = deal_with(Rules.preset("one-deal"), ["2C TC QC AC 8D 3H 6H 8H 9H JH KH 6S 7S"])
    better, made = tuple(cards("TC QC AC")), tuple(cards("AC JH KH"))
    why = reason_for(deal.view(0), better, [made], None, cost=1)
    assert why.args["give"].key == "why.give-short"
