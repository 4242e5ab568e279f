import random
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from hearts import Card, Deal, IllegalMove, Rules, coach
from hearts.bots import is_ready, make_bot, master, reading, search, warm_up
from hearts.bots.instinct import inputs_for
from hearts.bots.network import shipped_network
from hearts.bots.quick_network import quick_scores
from hearts.bots.worlds import draw_worlds, replay
from hearts.core.cards import DECK, mask_of
from hearts.kernels.position import position_of
from tests.support.bot_play import played_by
from tests.support.deal_builder import deal_with
from tests.support.games import random_deal, random_move, random_rules
from tests.support.positions import with_hidden_cards_swapped

pytestmark = pytest.mark.slow


def some_moment(rng, rules=None, moves=None):
    deal = random_deal(rules or random_rules(rng), rng, number=rng.randrange(6))
    for _ in range(rng.randrange(len(deal.rules.deck)) if moves is None else moves):
        random_move(deal, rng)
    return deal, deal.view(deal.to_move[0])


def test_a_search_scores_moves_as_the_whole_network_does_in_a_batch_of_any_size():
    rng = random.Random(1)
    views = [some_moment(rng)[1] for _ in range(200)]
    inputs = [inputs_for(view.rules.laws, position_of(view))[:2] for view in views]
    suits, table = map(np.concatenate, zip(*inputs, strict=True))
    scores = shipped_network().move_scores(suits, table)
    quick = quick_scores(suits, table)
    assert np.allclose(quick, scores, atol=1e-3)
    assert (scores.argmax(1) != (scores > -1e6).argmax(1)).sum() > 50
    for size in range(1, 8):
        assert np.array_equal(quick_scores(suits[-size:], table[-size:]), quick[-size:])


def worlds_for(view, size, reads=False):
    return draw_worlds(view, position_of(view), size, np.random.default_rng(1), reads=reads)


@pytest.mark.parametrize(("reads", "moments"), [(False, 400), (True, 100)])
def test_every_world_replays_legally_and_looks_the_same_from_the_seat(reads, moments):
    rng = random.Random(1)
    for _ in range(moments):
        _, view = some_moment(rng)
        worlds = worlds_for(view, 3, reads)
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


def share_in_the_right_hands(level, reads):
    rng, bot, right, hidden = random.Random(2), make_bot(level, seed=1), 0, 0
    for _ in range(30):
        deal = random_deal(Rules(passing="none"), rng)
        for _ in range(24):
            deal.play(bot.choose_card(deal.view(deal.turn)))
        view = deal.view(deal.turn)
        truth = [mask_of(deal.hand(seat)) * (seat != view.seat) for seat in range(4)]
        right += np.bitwise_count(worlds_for(view, 20, reads)["hands"][:, :4] & truth).sum() / 20
        hidden += len(view.unseen)
    return right / hidden


def test_beliefs_put_more_cards_in_the_right_hands_than_chance_does_and_reading_more_still():
    believed = share_in_the_right_hands("hard", reads=False)
    assert believed > 0.37
    assert share_in_the_right_hands("hard", reads=True) > believed + 0.05


def test_reading_is_not_misled_by_players_of_another_style():
    believed = share_in_the_right_hands("medium", reads=False)
    assert share_in_the_right_hands("medium", reads=True) > believed


def test_master_reads_the_others_and_the_coach_does_not(monkeypatch):
    readings, likeliest = [], reading.likeliest
    monkeypatch.setattr(reading, "likeliest", lambda *args: readings.append(1) or likeliest(*args))
    rng = random.Random(8)
    views = [some_moment(rng, Rules(passing="none"), moves=32)[1] for _ in range(4)]
    for view in views:
        coach.hint(view)
    assert not readings
    for view in views:
        make_bot("master", seed=1).choose_card(view)
    assert readings


def test_outcomes_are_those_of_real_deals_in_the_same_worlds_for_every_move():
    rng = random.Random(3)
    for _ in range(25):
        deal, view = some_moment(rng, random_rules(rng).replace(passing="none"))
        outcomes = search.evaluate(view, view.legal[:3], seed=1, worlds=4)
        for move, world in np.ndindex(outcomes.shooter.shape):
            dealt = outcomes.played_by[move, world]
            hands = [[card for card in DECK if card.bit & cards] for cards in dealt]
            twin = Deal(view.rules, hands, number=view.number)
            for card in deal.plays:
                twin.play(card)
            assert [mask_of(twin.hand(s)) for s in range(len(hands))] == list(outcomes.hands[world])
            for card in outcomes.plays[move, world, len(deal.plays) :]:
                twin.play(DECK[card])
            trick = twin.tricks[len(view.tricks)]
            assert twin.plays[len(deal.plays)] == view.legal[move]
            assert twin.points == tuple(outcomes.points[move, world])
            assert outcomes.trick[move, world] == mask_of(trick.cards)
            assert outcomes.trick_taker[move, world] == trick.winner
            assert (outcomes.piles[move, world] & trick.cards[0].bit).argmax() == trick.winner
            assert outcomes.shooter[move, world] == (-1 if twin.shooter is None else twin.shooter)


@pytest.mark.parametrize("players", range(3, 7))
def test_any_pass_can_be_valued_and_its_cards_reach_the_receiver(players):
    _, view = some_moment(random.Random(4), Rules(players=players, passing="right"), moves=1)
    passes = [view.legal[:3], [str(card) for card in view.legal[-3:]]]
    outcomes = search.evaluate(view, passes, seed=1, worlds=4)
    for move, played in zip(outcomes.moves, outcomes.played_by, strict=True):
        assert (played[:, view.seat - 1] & mask_of(move) == mask_of(move)).all()
    shortlist = search.shortlist(view)
    assert len(shortlist) == 8
    assert list(shortlist.values()) == sorted(shortlist.values(), reverse=True)
    assert np.exp(list(shortlist.values())).sum() <= 1.001


def test_the_worlds_depend_on_the_seed_and_not_on_the_moves_or_the_hidden_cards():
    rng = random.Random(5)
    deal, view = some_moment(rng, Rules(), moves=12)
    twin = with_hidden_cards_swapped(deal, view.seat, rng).view(view.seat)
    first = search.evaluate(view, view.legal, seed=1, worlds=8)
    assert np.array_equal(first.points, search.evaluate(twin, view.legal, seed=1, worlds=8).points)
    assert np.array_equal(first.hands, search.evaluate(view, [], seed=1, worlds=8).hands)
    assert not np.array_equal(first.hands, search.evaluate(view, [], seed=2, worlds=8).hands)


def test_taking_the_queen_shows_as_a_gap_far_beyond_its_error():
    deal = deal_with(Rules(passing="none", moon="off"), ["2C", "TC", "QS -C", "QC 4C"], "2C TC QS")
    outcomes = search.evaluate(deal.view(3), ["4C", "QC"], seed=1, worlds=100)
    gap, error = outcomes.gap(0, 1)
    assert gap == pytest.approx(13, abs=3)
    assert 0 < error < 1
    assert outcomes.gap(0, 1, goal="win")[0] > 0
    assert (outcomes.piles & Card("QS").bit).argmax(2).tolist() == [[1] * 100, [3] * 100]


def test_moves_that_cannot_be_made_are_refused_with_the_cause():
    view = deal_with(Rules(passing="none"), ["2C", "TC 4D"], "2C").view(1)
    with pytest.raises(IllegalMove) as refusal:
        search.evaluate(view, ["4D"], seed=1)
    assert refusal.value.reason == "must-follow-suit"
    with pytest.raises(ValueError, match="worlds"):
        search.evaluate(view, ["TC"], seed=1, worlds=10**9)
    _, view = some_moment(random.Random(6), Rules(), moves=0)
    with pytest.raises(IllegalMove) as refusal:
        search.evaluate(view, [view.legal[:2]], seed=1)
    assert refusal.value.reason == "wrong-pass-count"


@pytest.mark.parametrize("goal", ["points", "win"])
def test_it_plays_whole_deals_legally_under_random_rules(goal, monkeypatch):
    monkeypatch.setattr(master, "BUDGET", 4000)
    rng, bot = random.Random(goal), make_bot("master", seed=1, goal=goal)
    for _ in range(4):
        rules = random_rules(rng)
        deal = random_deal(rules, rng, totals=rng.choices(range(rules.target), k=rules.players))
        assert len(played_by([bot] * rules.players, deal).plays) == len(rules.deck)


def test_searches_in_several_threads_agree():
    warm_up("master")
    assert is_ready("master")
    _, view = some_moment(random.Random(7), Rules(), moves=20)
    with ThreadPoolExecutor(3) as pool:
        runs = [
            pool.submit(search.evaluate, view, view.legal, seed=1, worlds=16, reads=True)
            for _ in range(3)
        ]
        assert len({run.result().points.tobytes() for run in runs}) == 1
