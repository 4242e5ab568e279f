"""The coach weighs a move by the game, and its hints, grades and analyses agree."""

import random

import pytest

from hearts import Card, Record, Rules, coach
from hearts.coach.grades import verdict_on
from hearts.coach.ranking import Ranking
from hearts.coach.rollouts import needs_inference
from hearts.core.record import read_position
from tests.support import game_positions
from tests.support.deal_builder import deal_with
from tests.support.games import from_one_hand, random_deal, random_move, random_rules, shared_file

pytestmark = pytest.mark.slow


def position(name):
    return Record.loads(shared_file(f"positions/{name}.json").read_bytes()).game.deal.view(0)


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("no-sacrifice", "AS", "2S"),
        ("no-sacrifice-loses-game", "AS", "2S"),
        ("queen-ends-game-and-loses", None, "QS"),
        ("queen-withheld-from-leader", "QS", "KH"),
        ("moon-not-stopped", "9H", "2H"),
    ],
)
def test_the_hint_is_right_where_the_deals_points_mislead(name, right, wrong):
    view = position(name)
    (card,) = coach.hint(view).cards
    assert card == Card(right) if right else card != Card(wrong)
    assert coach.judge(view, [wrong]).grade != "good"


@pytest.mark.parametrize("row", game_positions.ROWS)
def test_the_hint_is_right_in_deals_built_around_each_kind(row):
    rng = random.Random(0)
    for seat, preset in enumerate(game_positions.PRESETS * 2):
        built = game_positions.build(row, preset, Rules.preset(preset), seat, rng)
        assert coach.hint(built.view).cards[0] in built.right, built


@pytest.mark.usefixtures("small_budgets")
@pytest.mark.parametrize(("gain", "hinted"), [(2, "QS"), (4, "AH")])
def test_rollouts_need_a_wide_margin_to_go_against_an_override(monkeypatch, gain, hinted):
    def gap(_, move, other):
        return gain * ((move == (Card("AH"),)) - (other == (Card("AH"),))), 0.1

    monkeypatch.setattr("hearts.coach.rollouts.Rollouts.gap", gap)
    rules = Rules(passing="none", opening="rotate", moon="off")
    deal = deal_with(rules, ["5C", "KC", "9C", "QS AH -C"], "5C KC 9C", totals=[30, 10, 30, 20])
    ranking = Ranking(deal.view(3))
    assert ranking.best == (Card(hinted),)
    assert verdict_on(ranking, (Card("AH"),)).grade == "good"


@pytest.mark.parametrize(
    ("options", "plays", "infers"),
    [
        ({}, "5C 9C 4C 3C 2D", False),
        ({}, "5C 9C QS 3C 2D", True),
        ({"moon": "off"}, "5C 9C QS 3C 2D", False),
        ({"teams": 2}, "5C 9C QS 3C 2D", True),
        ({"teams": 2}, "5C 3C QS 2C 2D 3D", False),
    ],
)
def test_the_plays_are_read_only_while_an_opponent_has_every_penalty_card(options, plays, infers):
    cards, rules = plays.split(), Rules(passing="none", opening="rotate", **options)
    hands = [*cards[:4]]
    hands[2] += " -C" * (cards[2] == "QS")
    taker = int(cards[1] == "9C")
    for step, card in enumerate(cards[4:]):
        hands[taker + step] += f" {card}"
    assert needs_inference(deal_with(rules, hands, plays).view(2)) == infers


def choices_under_random_rules(rng, count):
    """Yields deals at a pass, or within four tricks of the end."""
    while count:
        rules = random_rules(rng)
        deal, cards = random_deal(rules, rng), rng.choice([3, 4, 4, 4, rules.hand_size])
        while deal.phase != "over" and len(deal.hand(deal.to_move[0])) > cards:
            random_move(deal, rng)
        if deal.phase in ("pass", "play") and len(deal.legal(deal.to_move[0])) > 1:
            count -= 1
            yield deal


@pytest.mark.usefixtures("small_budgets")
def test_the_analysis_leads_with_the_hint_and_has_the_cost_of_every_grade():
    errors = 0
    for deal in choices_under_random_rules(random.Random(1), 16):
        view = deal.view(deal.to_move[0])
        analysis, hint = coach.analyse(view), coach.hint(view)
        assert (analysis.moves[0].cards, analysis.why) == (hint.cards, hint.why)
        costs = [move.cost for move in analysis.moves]
        assert (costs[0], costs) == (0, sorted(costs))
        if view.phase == "play":
            assert sorted(move.cards[0] for move in analysis.moves) == sorted(view.legal)
        for move in (analysis.moves[0], analysis.moves[-1]):
            verdict = coach.judge(view, move.cards)
            assert verdict.cost == (move.cost if move.cost > move.error else 0)
            assert verdict.best == (hint.cards if verdict.cost else move.cards)
            errors += verdict.cost > 0
    assert errors >= 3


@pytest.mark.usefixtures("small_budgets")
def test_a_shooter_is_watched_from_one_hand_as_from_the_whole_record():
    rng = random.Random(2)
    for preset in game_positions.PRESETS:
        built = game_positions.build("moon-conceded", preset, Rules.preset(preset), 1, rng)
        deal = built.deal
        assert needs_inference(built.view)
        known, forgotten = (
            read_position(deal.start, from_one_hand(deal, 1, passed=kept, received=kept), 1).view(1)
            for kept in (True, False)
        )
        assert coach.analyse(known) == coach.analyse(built.view)
        assert {move.cards[0] for move in coach.analyse(forgotten).moves} == set(known.legal)


def test_each_unseen_card_has_some_chance_of_being_where_it_is():
    for deal in choices_under_random_rules(random.Random(3), 12):
        seats = range(deal.rules.players)
        for view in (deal.view(deal.to_move[0]), deal.view(seats[deal.to_move[0] - 1])):
            found = coach.holders(view)
            assert tuple(each.card for each in found) == view.unseen
            for each in found:
                assert sum(each.seats) + each.widow == pytest.approx(1)
                real = [each.seats[seat] for seat in seats if each.card in deal.hand(seat)]
                assert all(real)
                assert each.widow or each.card not in deal.widow
