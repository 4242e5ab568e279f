"""Every reason is true of its position, whatever move it is asked to defend."""

import json
import random
import re
from collections import Counter
from functools import cache
from itertools import islice
from pathlib import Path
from string import Formatter

import numpy as np
import pytest

from hearts import Card, Record, Rules, coach
from hearts.bots import make_bot
from hearts.bots.knowledge import Knowledge
from hearts.coach.hints import explain
from hearts.coach.ranking import equivalent_moves
from hearts.coach.reasons import reason_for
from hearts.coach.rollouts import MoveOutcomes, Rollouts
from hearts.coach.themes import theme_of
from hearts.coach.verdicts import choices
from hearts.core import laws
from hearts.locales import LANGUAGES, Message, catalogue
from tests.support.claims import Claims
from tests.support.deal_builder import cards, deal_with
from tests.support.game_positions import with_totals
from tests.support.games import SETTINGS, random_deal, random_move, random_rules, shared_file
from tests.support.moon_deals import names_a_moon
from tests.support.positions import positions

WORLDS = 12
VERSION_1 = json.loads(Path(__file__).with_name("reasons-version-1.json").read_text("utf-8"))
"""The slots of each key in reviews that were stored as version 1."""
ONLY_IN_VERSION_1 = {
    *("all-duck", "all-win", "block-keep", "keep-and-pass", "lead-low", "pass-instead"),
    *("take-lead", "throw"),
}
# Grading says the first, and random play seldom comes to the rest.
TESTED_ELSEWHERE = {
    *("close-pass", "same", "shoot-sure-trick", "stay-bonus", "queen-in-widow"),
    *("game-would-end", "game-end", "stay-uncaught", "block-give", "shoot-try", "shoot-feed"),
    *("game-too", "shoot-open", "shoot-helps", "block-helps", "stay-blocking", "same-here"),
    "block-spoil",
}
TESTED_ELSEWHERE |= {key for key in catalogue("en", "why") if key.startswith(("moon-", "way-"))}


class RandomRollouts(Rollouts):
    """Made-up rollouts, which reach every sentence cheaply. No fact may depend on them."""

    def __init__(self, view, seed):
        super().__init__(view, worlds=WORLDS, seed=seed)
        self.view, self.rng, self.of = view, np.random.default_rng(seed), cache(self.made_up)
        # As in real rollouts, two moves differ in only a few ways.
        self.shared, self.differs = self.draws(), self.rng.random((7, 1)) < 0.3
        self.has_moons = self.rng.random() < 0.35

    def draws(self):
        return self.rng.random((7, WORLDS)) < self.rng.random((7, 1))

    def made_up(self, move):
        rng, view = self.rng, self.view
        rules, know = view.rules.laws, Knowledge(view)
        draws = np.where(self.differs, self.draws(), self.shared)
        wins, queens, bonuses, hearts, shoots, widow, luck = draws
        won = (know.trick | move[0].bit | know.unseen) * wins * _could_win(view, move)
        won &= ~know.heavy | know.heavy * queens
        small = rules.penalty_cards & ~know.heavy
        later = know.heavy * queens | rules.bonus_cards * bonuses | small * hearts
        widow = widow * (know.may_lie_in_widow | know.widow)
        pile = won | later | widow
        shooter = np.full(WORLDS, -1)
        if self.has_moons and know.could_shoot:
            shooter[shoots] = know.could_shoot[self.shared.sum() % len(know.could_shoot)]
        saved = 9.0 * luck * rng.integers(2) - [laws.points_of(rules, int(each)) for each in pile]
        worth = saved + 9 * luck + shoots * self.has_moons * rng.choice([-30, 30])
        points = rng.integers(rules.pot, size=(WORLDS, rules.sides))
        points = np.tile(points, rules.players // rules.sides)
        totals = points + view.totals
        return MoveOutcomes(saved, pile, shooter, won, widow, worth, luck / 2, points, totals)


def _could_win(view, move):
    best = view.trick.winning_card
    if view.phase == "pass":
        return False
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
    move, *others = (tuple(sorted(rng.sample(view.legal, size))) for _ in range(3))
    rollouts, alike = RandomRollouts(view, rng.getrandbits(32)), equivalent_moves(view, move)
    if deal.phase == "play":
        others = [(card,) for card in rng.sample(view.legal, len(view.legal))]
    rivals = [other for other in others if other not in alike]
    if rivals and rng.random() < 0.4:
        why = reason_for(view, move, rivals[:1], rollouts, cost=2)
    else:
        why = reason_for(view, move, rivals, rollouts if rng.random() < 0.75 else None)
    return why, Claims(deal, seat, move, rollouts.of, rivals[0] if rivals else None)


def test_every_reason_is_true_and_every_sentence_is_reached():
    rng, checked = random.Random(6), Counter()
    for _ in range(120):
        deal = random_deal(some_rules(rng), rng, number=rng.randrange(6))
        if rng.random() < 0.5 and not deal.rules.deals:
            end, sides = deal.rules.laws.ending_total, deal.rules.laws.sides
            totals = [rng.randrange(end) for _ in range(sides)]
            deal = with_totals(deal, totals * (deal.rules.players // sides))
        while deal.phase in ("pass", "play"):
            seat = deal.to_move[0]
            why, claims = some_reason(deal, seat, rng)
            try:
                claims.check(why)
            except AssertionError as error:
                raise AssertionError(f"{why.text('en')}\n{deal.view(seat)}") from error
            assert (theme_of(why) == "passing") == (deal.phase == "pass")
            checked.update(claims.checked)
            random_move(deal, rng)
    unreached = catalogue("en", "why").keys() - checked.keys()
    assert unreached - TESTED_ELSEWHERE == ONLY_IN_VERSION_1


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
# Seat 0 takes eight hearts, and then leads a club that seat 1 beats.
SHOOTER_LOSES_A_TRICK = (
    ["AH KH 5C", "2H 3H AC", "4H 5H 6C", "6H 7H 8H 9D -C"],
    "AH 2H 4H 6H KH 3H 5H 7H 5C AC 6C",
)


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
        (
            SHOWN.replace(passing="left"),
            ["AS AC KC QC"],
            "",
            "QS",
            "QC KC AC",
            "KC AC AS",
            "stay-uncaught",
        ),
        (PLAIN, *SHOOTER_LOSES_A_TRICK, "", "8H", "9D", "block-give"),
    ],
)
def test_the_real_cause_is_named(rules, hands, plays, widow, move, rival, key):
    deal = deal_with(rules, hands, plays, widow=widow)
    seat, move = deal.to_move[0], tuple(cards(move))
    claims = Claims(deal, seat, move, None)
    claims.check(reason_for(deal.view(seat), move, [tuple(cards(rival))], None, cost=2))
    assert key in claims.checked


def searched(deal, move, *rivals, cost=0):
    """The reason for a move from real rollouts, once its facts are checked, and its keys."""
    view, move, rivals = deal.view(deal.turn), (Card(move),), [(Card(each),) for each in rivals]
    rollouts = Rollouts(view, worlds=80, seed=1)
    why = reason_for(view, move, rivals, rollouts, cost=cost)
    claims = Claims(deal, deal.turn, move, rollouts.of, rivals[0] if rivals else None)
    claims.check(why)
    return why, claims.checked


def position(name):
    return Record.loads(shared_file(f"positions/{name}.json").read_bytes()).game.deal


@pytest.mark.slow
def test_a_moon_that_cannot_miss_is_named_though_any_card_makes_it():
    deal = deal_with(PLAIN, ["AC KC QC AD KD AH KH QH JH TH AS KS QS"])
    assert {"shoot", "same"} <= set(searched(deal, "AC", "AD")[1])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "hands", "plays", "move", "rival", "key"),
    [
        (PLAIN, ["5D", "AC KC QC KD 2D AH KH QH JH TH AS KS QS"], "5D", "KD", "2D", "shoot-try"),
        (
            TEAMS.replace(team_moon="side"),
            ["AC", "5C", "AD KD QD 9D 2H AH KH QH JH 8H AS KS QS"],
            "AC 5C",
            "2H",
            "AD",
            "shoot-feed",
        ),
    ],
)
def test_a_moon_says_what_the_card_does_for_it(rules, hands, plays, move, rival, key):
    assert key in searched(deal_with(rules, hands, plays), move, rival)[1]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "move", "rival", "key", "theme"),
    [
        ("no-sacrifice", "AS", "2S", "block-take", "blocking"),
        ("no-sacrifice-loses-game", "AS", "2S", "block-take", "blocking"),
        ("queen-ends-game-and-loses", "QH", "QS", "game-would-end", "standings"),
        ("queen-withheld-from-leader", "QS", "KH", "game-press", "standings"),
    ],
)
def test_the_reason_comes_from_where_the_move_gains(name, move, rival, key, theme):
    why, keys = searched(position(name), move, rival)
    assert key in keys
    assert theme_of(why) == theme


@pytest.mark.slow
def test_the_same_queen_ends_a_game_that_the_seat_leads():
    deal = with_totals(position("queen-ends-game-and-loses"), [25, 45, 60, 88])
    assert "game-end" in searched(deal, "QS", "QH")[1]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "right"), [("unnamed-moon", "QS"), ("moon-not-stopped", "9H")])
def test_a_hint_makes_the_plain_play_or_names_the_moon(name, right):
    hint = coach.hint(position(name).view(0))
    assert hint.cards == (Card(right),) or names_a_moon(hint.why)


@pytest.mark.slow
def test_a_queen_that_is_kept_for_the_moon_is_named():
    why, keys = searched(position("unnamed-moon"), "7S", "9S", "QS")
    assert {"shoot", "shoot-rather", "shoot-open", "shoot-reach"} & set(keys)
    assert "Keep ♠Q" in why.text("en")


@pytest.mark.slow
def test_a_duck_under_a_shooter_says_what_becomes_of_the_moon():
    assert names_a_moon(searched(position("moon-not-stopped"), "2H", "9H")[0])


@pytest.mark.slow
def test_a_moon_is_named_on_every_turn_of_it():
    views = [before.view(0) for before, _ in choices(position("wavering-moon"), 0)]
    told = [names_a_moon(coach.hint(view).why) for view in views]
    assert all(told[told.index(True) :])


def test_the_card_that_is_kept_as_a_guard_is_named_and_not_called_it():
    view = [before for before, _ in choices(position("unclear-guard"), 0)][2].view(0)
    why = reason_for(view, (Card("AD"),), [(Card("4S"),)], None)
    assert "♠4 is the only low card" in why.text("en")


def test_the_checks_catch_a_false_claim():
    deal = deal_with(Rules(passing="none"), ["2C", "KC 9C 3C -C"], "2C")
    claims = Claims(deal, 1, (Card("KC"),), None)
    with pytest.raises(AssertionError):
        claims.check(Message("why.duck", card=Card("KC"), winner=Card("2C")))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_reason_has_brackets_and_those_of_version_1_need_no_new_slot(language):
    entries = catalogue(language, "why")
    assert VERSION_1.keys() <= entries.keys()
    for key, entry in entries.items():
        texts = [entry] if isinstance(entry, str) else list(entry.values())
        assert not re.search("[(（]", "".join(texts)), key
        slots = {slot for text in texts for _, slot, _, _ in Formatter().parse(text) if slot}
        slots |= set() if isinstance(entry, str) else {"count"}
        assert key not in VERSION_1 or slots <= set(VERSION_1[key].split()), key


def test_a_pass_stored_as_version_1_reads_card_by_card():
    give = Message(
        "why.and",
        first=Message("why.give-costly", card=Card("QS"), points=13),
        rest=Message("why.give-high", cards=cards("AD")),
    )
    why = Message.from_json(Message("why.pass-instead", give=give, cards=cards("2C 3C")).to_json())
    assert why.text("en") == (
        "Pass ♠Q: taking it costs 13. Pass ♦A: high cards win tricks that you do not want. "
        "Keep ♣2, ♣3."
    )
    assert theme_of(why) == "passing"


@pytest.mark.parametrize(
    ("row", "key"),
    [
        ("duck-the-queen", "duck-points"),
        ("drop-the-queen", "drop-queen"),
        ("take-the-jack", "take-bonus"),
        ("stop-the-moon", "block-take"),
        ("get-off-lead", "dead-suit"),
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
    claims = Claims(deal, 0, better, None)
    claims.check(why)
    assert "give-short" in claims.checked
    assert "give-high" not in claims.checked
