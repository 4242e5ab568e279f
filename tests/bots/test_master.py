import random
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from hearts import Card, Rules
from hearts.bots import is_ready, make_bot, search, warm_up
from hearts.bots.base import goal_at_a_table, move_of
from hearts.bots.compiled_network import compiled_weights
from hearts.bots.inference import LIGHT, close_reading
from hearts.bots.master import MasterBot
from hearts.bots.network import shipped_network
from hearts.bots.policy import network_inputs
from hearts.bots.worlds import sample_worlds
from hearts.coach.rollouts import Rollouts, needs_inference
from hearts.core.cards import DECK, mask_of
from hearts.core.view import Trick
from hearts.kernels import layers
from hearts.kernels.compiler import kernel
from hearts.kernels.position import position_of
from tests.support.bot_play import played_by
from tests.support.deal_builder import deal_with
from tests.support.games import random_deal, random_move, random_rules, random_totals
from tests.support.hidden_cards import twin_of
from tests.support.worlds import replay

pytestmark = pytest.mark.slow


def some_moment(rng, rules=None, moves=None):
    deal = random_deal(rules or random_rules(rng), rng, number=rng.randrange(6))
    for _ in range(
        rng.randrange(deal.rules.players * deal.rules.hand_size) if moves is None else moves
    ):
        random_move(deal, rng)
    return deal, deal.view(deal.to_move[0])


@kernel
def score_moves(weights, scratch, size):
    layers.score_moves(weights, scratch, size)


def compiled_scores(suits, table):
    scratch = layers.scratch_for(compiled_weights(), len(table))
    scratch.suit_inputs[:], scratch.table_inputs[:] = np.concatenate(suits), table
    score_moves(compiled_weights(), scratch, len(table))
    return scratch.scores


def test_a_search_scores_moves_as_the_whole_network_does_in_a_batch_of_any_size():
    rng = random.Random(1)
    views = [some_moment(rng)[1] for _ in range(200)]
    inputs = [network_inputs(view.rules.laws, position_of(view))[:2] for view in views]
    suits, table = map(np.concatenate, zip(*inputs, strict=True))
    scores = shipped_network().move_scores(suits, table)
    quick = compiled_scores(suits, table)
    assert np.allclose(quick, scores, atol=1e-3)
    assert (scores.argmax(1) != (scores > -1e6).argmax(1)).sum() > 50
    for size in range(1, 8):
        assert np.array_equal(compiled_scores(suits[-size:], table[-size:]), quick[-size:])


CLOSE = close_reading(most_candidates=75)


def worlds_for(view, size, reading=None, goal="points"):
    position = position_of(view, plays_to_win=goal == "win")
    return sample_worlds(view, position, size, np.random.default_rng(1), reading=reading)


@pytest.mark.parametrize(("reading", "moments"), [(None, 400), (LIGHT, 50), (CLOSE, 50)])
def test_every_world_replays_legally_and_looks_the_same_from_the_seat(reading, moments):
    rng = random.Random(1)
    for _ in range(moments):
        _, view = some_moment(rng)
        worlds = worlds_for(view, 3, reading)
        assert len(worlds) == 3
        for world in worlds:
            assert replay(view, world).view(view.seat) == view


def test_a_heart_that_opens_by_the_queens_escape_gives_only_legal_worlds():
    harmless = {"2H": 0, "QS": 0}
    dear = {str(card): 1 for card in DECK if card.suit != "H"} | {"3C": 0}
    rules = Rules(
        passing="none",
        opening="rotate",
        first_trick_points=False,
        break_hearts="hearts",
        queen_escape=True,
        points=dear | harmless,
    )
    for hand in ("2H QS -C -D -S", "2H KS -C"):
        view = deal_with(rules, [hand, "", "" if "QS" in hand else "QS"], "2H").view(1)
        for world in worlds_for(view, 50):
            assert replay(view, world).view(1) == view


def shares_in_the_right_hands(level):
    """Returns the share of hidden cards that worlds get right, by beliefs and each reading."""
    rng, bot, right, hidden = random.Random(2), make_bot(level, seed=1), np.zeros(3), 0
    for _ in range(30):
        deal = random_deal(Rules(passing="none"), rng)
        for _ in range(24):
            deal.play(bot.choose_card(deal.view(deal.turn)))
        view = deal.view(deal.turn)
        truth = [mask_of(deal.hand(seat)) * (seat != view.seat) for seat in range(4)]
        hands = [worlds_for(view, 20, each)["hands"][:, :4] for each in (None, LIGHT, CLOSE)]
        right += np.bitwise_count(np.array(hands) & truth).sum((1, 2)) / 20
        hidden += len(view.unseen)
    return right / hidden


def test_beliefs_put_more_cards_in_the_right_hands_than_chance_does_and_inference_more_still():
    believed, *inferred = shares_in_the_right_hands("hard")
    assert believed > 0.37
    assert min(inferred) > believed + 0.025


def test_inference_is_not_misled_by_players_of_another_style():
    believed, *inferred = shares_in_the_right_hands("medium")
    assert min(inferred) > believed


def test_inference_changes_a_move_of_masters():
    rng = random.Random(8)
    inferring, plain = (MasterBot(seed=1, budget=20_000, inference=on) for on in (True, False))
    for _ in range(40):
        _, view = some_moment(rng, Rules(passing="none"), moves=32)
        if move_of(inferring, view) != move_of(plain, view):
            return
    pytest.fail("inference changed no move")


def each_card(view):
    return [(card,) for card in view.legal]


def test_outcomes_are_those_of_real_deals_in_the_same_worlds_for_every_move():
    rng = random.Random(3)
    for _ in range(25):
        deal, view = some_moment(rng, random_rules(rng).replace(passing="none"))
        outcomes = search.evaluate(view, each_card(view)[:3], seed=1, worlds=4)
        worlds = worlds_for(view, 4)
        for move, world in np.ndindex(outcomes.shooter.shape):
            twin = replay(view, worlds[world])
            for card in outcomes.plays[move, world, len(deal.plays) :]:
                twin.play(DECK[card])
            assert twin.plays[len(deal.plays)] == view.legal[move]
            if twin.phase == "choose":
                twin.choose_moon(twin.view(twin.turn).best_moon)
            saved = np.mean(twin.points) - twin.points[view.seat]
            assert outcomes.points_saved[move, world] == saved
            (side,) = (side for side in view.rules.sides if view.seat in side)
            assert outcomes.pile[move, world] == sum(mask_of(twin.taken(seat)) for seat in side)
            assert outcomes.shooter[move, world] == (-1 if twin.shooter is None else twin.shooter)


def test_the_coach_counts_the_current_trick_in_just_the_worlds_where_the_seat_wins_it():
    rng, wins = random.Random(3), []
    for _ in range(15):
        deal, view = some_moment(rng, random_rules(rng).replace(passing="none"))
        move = view.legal[-1:]
        goal, infer = goal_at_a_table(view.rules), needs_inference(view)
        (plays,) = search.evaluate(view, [move], seed=1, worlds=4, goal=goal, infer=infer).plays
        won = Rollouts(view, worlds=4, seed=1).of(move).won
        for number, world in enumerate(worlds_for(view, 4, LIGHT if infer else None, goal)):
            twin = replay(view, world)
            for card in plays[number, len(deal.plays) :]:
                twin.play(DECK[card])
            trick = twin.tricks[len(view.tricks)]
            wins.append(trick.winner == view.seat)
            taken = int(won[number]) & ~mask_of(twin.widow)
            assert taken == (mask_of(trick.cards) if wins[-1] else 0)
    assert 0 < sum(wins) < len(wins)


def cards_played_by(seat, players, plays, opener):
    """Follows the lead from trick to trick, since outcomes give only the order of the cards."""
    played, leader = [], opener
    for cards in plays.reshape(-1, players).tolist():
        seats = tuple((leader + step) % players for step in range(players))
        played.append(DECK[cards[seats.index(seat)]])
        leader = Trick(seats, tuple(DECK[card] for card in cards)).winner
    return played


@pytest.mark.parametrize("players", range(3, 8))
def test_any_pass_can_be_valued_and_its_cards_reach_the_receiver(players):
    rules = Rules(players=players, passing="right", opening="rotate")
    _, view = some_moment(random.Random(4), rules, moves=1)
    passes, receiver = [view.legal[:3], view.legal[-3:]], (view.seat - 1) % players
    outcomes = search.evaluate(view, passes, seed=1, worlds=4)
    for move, worlds in zip(passes, outcomes.plays, strict=True):
        for plays in worlds:
            assert set(move) <= set(cards_played_by(receiver, players, plays, view.number))
    shortlist = search.shortlist(view)
    assert len(shortlist) == 8
    assert list(shortlist.values()) == sorted(shortlist.values(), reverse=True)
    assert np.exp(list(shortlist.values())).sum() <= 1.001


def test_the_worlds_depend_on_the_seed_and_not_on_the_moves_or_the_hidden_cards():
    rng = random.Random(5)
    deal, view = some_moment(rng, Rules(), moves=12)
    twin = twin_of(deal, view.seat, rng).view(view.seat)
    moves = each_card(view)
    assert len(moves) > 1
    first = search.evaluate(view, moves, seed=1, worlds=8)
    assert np.array_equal(first.plays, search.evaluate(twin, moves, seed=1, worlds=8).plays)
    for seed, is_same in ((1, True), (2, False)):
        alone = search.evaluate(view, moves[-1:], seed=seed, worlds=8)
        assert np.array_equal(first.points_saved[-1:], alone.points_saved) == is_same


def test_taking_the_queen_shows_as_a_gap_far_beyond_its_error():
    deal = deal_with(Rules(passing="none", moon="off"), ["2C", "TC", "QS -C", "QC 4C"], "2C TC QS")
    view, duck, take = deal.view(3), (Card("4C"),), (Card("QC"),)
    rollouts = Rollouts(view, worlds=100, seed=1)
    gap, error = rollouts.gap(duck, take)
    points = (rollouts.of(duck).points_saved - rollouts.of(take).points_saved).mean()
    assert points == pytest.approx(13, abs=3)
    # Each further point takes less of a chance that is already falling.
    assert 0.6 * points < gap < points
    assert 0 < error < 1
    outcomes = search.evaluate(view, [duck, take], seed=1, worlds=100)
    assert outcomes.win_chance[0].mean() > outcomes.win_chance[1].mean()
    assert (outcomes.pile & Card("QS").bit != 0).tolist() == [[False] * 100, [True] * 100]


@pytest.mark.parametrize("goal", ["points", "win"])
def test_it_plays_whole_deals_legally_under_random_rules(goal):
    rng, bot = random.Random(goal), MasterBot(seed=1, goal=goal, budget=1000, pass_budget=1000)
    for _ in range(4):
        rules = random_rules(rng)
        deal = random_deal(rules, rng, totals=random_totals(rules, rng, below=rules.target))
        assert (
            len(played_by([bot] * rules.players, deal).plays) == len(rules.deck) - rules.widow_size
        )


def test_searches_in_several_threads_agree():
    warm_up("master")
    assert is_ready("master")
    _, view = some_moment(random.Random(7), Rules(), moves=20)
    with ThreadPoolExecutor(3) as pool:
        runs = [
            pool.submit(search.evaluate, view, each_card(view), seed=1, worlds=16, infer=True)
            for _ in range(3)
        ]
        assert len({run.result().plays.tobytes() for run in runs}) == 1
