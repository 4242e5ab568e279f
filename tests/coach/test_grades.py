import json
import random
from dataclasses import replace

import pytest

from hearts import Card, Deal, Game, IllegalMove, Rules, coach
from hearts.coach.grades import verdict_on
from hearts.coach.ranking import Ranking
from hearts.coach.rollouts import Rollouts
from hearts.coach.verdicts import Loss, Review, Verdict, choices, grade_of
from hearts.learn.puzzles import puzzles_in
from hearts.locales import Message
from tests.support.claims import Claims
from tests.support.deal_builder import deal_with
from tests.support.games import play_out, random_deal, random_move, random_rules
from tests.support.hidden_cards import twin_of
from tests.support.positions import positions


def searches(test):
    """The search has to be compiled first."""
    return pytest.mark.slow(pytest.mark.usefixtures("small_budgets")(test))


def late_position(rng, cards_in_hand):
    """A real choice, so near the end that it is quickly searched."""
    while True:
        deal = random_deal(random_rules(rng), rng)
        while deal.turn is None or len(deal.hand(deal.turn)) > cards_in_hand:
            random_move(deal, rng)
        if len(deal.legal_cards()) > 1 and not deal.is_settled_for(deal.turn):
            return deal


@pytest.mark.parametrize(
    ("preset", "cost", "grade"),
    [
        *(("black-lady", 0.49, "good"), ("black-lady", 0.5, "inaccuracy")),
        *(("black-lady", 1.49, "inaccuracy"), ("black-lady", 1.5, "mistake")),
        *(("black-lady", 3.99, "mistake"), ("black-lady", 4, "blunder")),
        *(("hearts-only", 0.25, "inaccuracy"), ("hearts-only", 2, "blunder")),
        *(("spot", 2.4, "good"), ("spot", 19, "mistake")),
    ],
)
def test_grades_scale_with_the_pot(preset, cost, grade):
    assert grade_of(cost, Rules.preset(preset)) == grade


@searches
def test_verdicts_and_hints_do_not_change_when_hidden_cards_are_swapped():
    rng, swapped = random.Random(1), 0
    for _ in range(8):
        deal = late_position(rng, 4)
        seat = deal.turn
        twin = twin_of(deal, seat, rng)
        swapped += any(twin.hand(s) != deal.hand(s) for s in range(deal.rules.players))
        assert coach.hint(twin.view(seat)) == coach.hint(deal.view(seat))
        card = rng.choice(deal.legal_cards())
        assert coach.judge(twin.view(seat), [card]) == coach.judge(deal.view(seat), [card])
    assert swapped >= 6


@searches
def test_a_whole_review_does_not_change_when_hidden_cards_are_swapped():
    rng = random.Random(2)
    deal = random_deal(Rules(players=6), rng)
    while len(deal.tricks) < 3:
        random_move(deal, rng)
    twin = twin_of(deal, 1, rng)
    assert twin.hand(0) != deal.hand(0)
    moves = coach.review(deal, 1).moves
    assert len(moves) > 1
    assert coach.review(twin, 1).moves == moves


@searches
def test_reasons_hold_with_real_rollouts_and_a_hint_is_never_marked_down():
    rng = random.Random(3)
    for _ in range(10):
        deal = late_position(rng, 4)
        view = deal.view(deal.turn)
        hint, ranking = coach.hint(view), Ranking(view)
        Claims(deal, view.seat, hint.cards, ranking.rollouts.of).check(hint.why)
        assert coach.judge(view, hint.cards).cost == 0
        verdict = verdict_on(ranking, (rng.choice(view.legal),))
        Claims(deal, view.seat, verdict.best, ranking.rollouts.of).check(verdict.why)


@searches
def test_the_rollouts_agree_with_what_is_certain():
    position = next(positions("duck-the-queen"))
    rollouts, queen = Rollouts(position.view, worlds=8, seed=0), Card("QS").bit
    assert rollouts.takes_now((Card("QD"),), queen) == rollouts.takes((Card("QD"),), queen) == 1
    assert rollouts.takes_now((Card("4D"),), queen) == rollouts.takes((Card("4D"),), queen) == 0
    assert rollouts.points_among((Card("QD"),), queen) == 13


@searches
def test_the_rollouts_tell_a_seats_own_trick_from_its_sides_and_count_the_widow():
    rules = Rules(passing="none", opening="rotate", teams=2, widow=4, widow_shown="all")
    deal = deal_with(rules, ["5C", "KC", "9C", "AC 2C -C"], "5C KC 9C", widow="QS 2D 3D 4D")
    rollouts, queen = Rollouts(deal.view(3), worlds=8, seed=0), Card("QS").bit
    under, over = (Card("2C"),), (Card("AC"),)
    assert (rollouts.takes_now(under, queen), rollouts.takes_now(over, queen)) == (0, 1)
    assert rollouts.takes(under, queen) == rollouts.takes_widow(under) == 1


@searches
def test_both_passes_are_reviewed_and_each_is_a_puzzle_of_its_own():
    rng = random.Random(7)
    deal = random_deal(Rules.preset("nakayoshi", players=7), rng, carry=2)
    while deal.phase == "pass":
        random_move(deal, rng)
    review = coach.review(deal, 3)
    assert [(move.when, move.played) for move in review.moves] == [
        ((None, number), deal.passes[number][3]) for number in (0, 1)
    ]
    assert [len(move.best) for move in review.moves] == [2, 1]
    again = Review.from_json(json.loads(json.dumps(review.to_json())))
    assert (again.moves, again.deal.view(3)) == (review.moves, deal.view(3))

    costly = [replace(move, cost=2 + move.pass_number, grade="mistake") for move in review.moves]
    review = Review(deal, 3, tuple(costly))
    assert review.shares == (2, 3)
    first, second = puzzles_in(review)
    assert first.id != second.id
    assert (first.position.pass_size, second.position.pass_size) == (2, 1)


@searches
def test_taking_the_queen_for_nothing_is_a_blunder():
    usual = (each for each in positions("duck-the-queen") if each.preset == "black-lady")
    for position in [next(usual) for _ in range(4)]:
        verdict = coach.judge(position.view, ["QD"])
        assert (verdict.grade, verdict.best) == ("blunder", (position.right,))
        assert verdict.why.key == "why.duck-points"


class Finding(Ranking):
    """A real search, except that any move but its own is found to have this loss."""

    def __init__(self, view, loss):
        super().__init__(view)
        self.loss = lambda move: loss


@searches
def test_a_gap_within_the_noise_costs_nothing():
    view = next(positions("duck-the-queen")).view
    unclear, plain = (verdict_on(Finding(view, Loss(2, e)), (Card("QD"),)) for e in (2.1, 1.9))
    assert (unclear.cost, unclear.grade, unclear.why.key) == (0, "good", "why.close")
    assert plain.cost == 2


@searches
def test_a_pass_better_than_the_coachs_is_explained_whole():
    view = deal_with(Rules(), ["2C 3C 4C 5C 2D 3D 4D 5D 2H 3H AH KS AS"]).view(0)
    coachs = set(coach.hint(view).cards)
    played = tuple(sorted([*sorted(coachs)[1:], min(set(view.hand) - coachs)]))
    text = verdict_on(Finding(view, Loss(-1, 0)), played).why.text("en")
    assert all(card.label in text for card in played)
    assert not any(card.label in text for card in coachs - set(played))


def test_a_move_that_is_not_legal_is_refused():
    view = next(positions("duck-the-queen")).view
    for move in (["QS"], ["QD", "4D"], []):
        with pytest.raises(IllegalMove, match="♦4, ♦Q"):
            coach.judge(view, move)


def test_every_move_but_the_forced_ones_is_a_choice():
    rng = random.Random(5)
    for _ in range(30):
        deal = random_deal(random_rules(rng), rng, number=rng.randrange(6))
        seat, free = rng.randrange(deal.rules.players), []
        while deal.phase != "over":
            begins = deal.turn == seat or len(deal.to_move) == deal.rules.players
            if begins and len(deal.legal(seat)) > deal.view(seat).cards_due:
                free.append(deal.view(seat))
            random_move(deal, rng)
        assert [position.view(seat) for position, _ in choices(deal, seat)] == free


def test_a_review_leads_with_three_moments_splits_the_result_and_survives_json():
    rng = random.Random(6)
    rules = Rules(ties="play-on")
    hands = map(random_deal(rules, rng).dealt, range(4))
    deal = play_out(Deal(rules, hands, number=7, totals=[9, 9, 50, 50], tiebreak=True), rng)
    why = Message("why.pass", give=Message("why.give-rest", cards=[Card("2C")]))
    moves = tuple(
        Verdict(len(position.tricks), move, move, cost, grade_of(cost, rules), why)
        for (position, move), cost in zip(choices(deal, 0), [0.6, 5, 0.2, 2, 1], strict=False)
    )
    review = Review(deal, 0, moves)
    assert [move.cost for move in review.moments] == [5, 2, 1]
    assert review.margin == deal.points[0] - 6.5
    assert review.result == pytest.approx(review.luck + 8.8)
    assert review.position(moves[3]).turn == 0

    again = Review.from_json(json.loads(json.dumps(review.to_json())))
    assert again.moves == moves
    assert again.deal.view(0) == deal.view(0)


def test_a_card_missed_on_several_turns_running_costs_once():
    def missed(best, cost):
        grade = grade_of(cost, Rules())
        return Verdict(0, (Card("2D"),), (Card(best),), cost, grade, Message("why.close-pass"))

    moves = (missed("QC", 12), missed("QC", 30), missed("QC", 20), missed("QH", 5), missed("QC", 2))
    review = Review(Game(Rules(), seed=1).deal, 0, moves)
    assert review.cost == 37
    assert [move.cost for move in review.moments] == [30, 5, 2]
