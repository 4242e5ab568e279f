"""Deals known only in part: sampling them, recording them and playing on in them."""

import random
from collections import Counter
from copy import copy

import pytest

from hearts import Card, Game, IllegalMove, Record, Rules
from hearts.core.cards import texts
from hearts.core.game import first_start
from hearts.core.placing import Limits
from hearts.core.record import read_deal, read_position, written_deal
from tests.support.games import (
    from_one_hand,
    play_out,
    random_deal,
    random_move,
    random_rules,
    random_totals,
)


def moments(seed, every=9):
    """Yields a random deal under random rules at moments of every phase, with a seat."""
    rng = random.Random(seed)
    rules = random_rules(rng)
    deal = random_deal(rules, rng, number=rng.randrange(6), totals=random_totals(rules, rng))
    while True:
        if len(deal.plays) < 3 or deal.phase != "play" or not rng.randrange(every):
            yield deal, rng.randrange(rules.players), rng
        if deal.phase == "over":
            return
        random_move(deal, rng)


def replayed(deal):
    again = deal.restarted()
    for seat, cards in deal.moves:
        again.move(seat, cards)
    if deal.moon_choice:
        again.choose_moon(deal.moon_choice)
    return again


@pytest.mark.parametrize("seed", range(30))
def test_one_hand_gives_the_whole_records_view_and_every_world_replays_to_it(seed):
    for deal, seat, rng in moments(seed):
        view = deal.view(seat)
        assert read_position(deal.start, from_one_hand(deal, seat), seat).view(seat) == view
        world = view.sample(seed=rng.randrange(1000))
        assert not world.unknown
        assert read_deal(deal.start, written_deal(world)).view(seat) == world.view(seat) == view


@pytest.mark.parametrize("seed", range(100, 120))
def test_what_is_unknown_stays_unknown(seed):
    for deal, seat, rng in moments(seed, every=20):
        known = {"passed": rng.random() < 0.5, "received": rng.random() < 0.5}
        part = read_position(deal.start, from_one_hand(deal, seat, **known), seat)
        view, real, written = part.view(seat), deal.view(seat), written_deal(part)
        is_passing = deal.phase == "pass"
        assert view.hand == real.hand
        assert view.passed == (real.passed if known["passed"] or is_passing else ())
        assert view.received == (real.received if known["received"] or is_passing else ())
        for same in (read_deal(deal.start, written), replayed(part), copy(part)):
            assert (written_deal(same), same.unknown) == (written, part.unknown)
            assert same.view(seat) == view
        assert part.restarted().unknown.hands == part.unknown.hands
        assert part.points == deal.points

        world = view.sample(seed=seed)
        assert world.view(seat) == view
        assert not world.unknown.hands
        assert replayed(world.filled_in()).plays == replayed(part.filled_in()).plays == deal.plays


def passed_deal(rules, seed=1):
    deal, rng = Game(rules, seed=seed).deal, random.Random(seed)
    while deal.phase == "pass":
        random_move(deal, rng)
    return deal


def as_record(rules, deals):
    return {"format": "hearts-game", "version": 1, "rules": rules.to_dict(), "deals": deals}


def test_a_seed_fixes_the_world():
    view = passed_deal(Rules()).view(0)
    worlds = [written_deal(view.sample(seed=seed)) for seed in (1, 1, -1, None, None)]
    assert worlds[0] == worlds[1]
    assert len({str(world) for world in worlds}) == 4
    with pytest.raises(ValueError, match="seed"):
        view.sample(seed="1")


def test_hands_that_can_trade_only_in_a_ring_are_drawn_both_ways():
    cards = tuple(Card(text).bit for text in ("2C", "2D", "2H"))
    limits = Limits(sum(cards), (1, 1, 1), (0, 0, 0), cards)
    drawn = Counter(limits.draw(random.Random(seed)) for seed in range(200))
    assert len(drawn) == 2
    assert min(drawn.values()) > 75


def test_a_passed_card_goes_on_as_often_as_a_random_second_pass_takes_it():
    rules = Rules(players=6, pass_count=3, second_pass=2)
    view = passed_deal(rules).view(0)
    first = set(view.passed) - set(view.second_passed)
    gone = sum(len(first & set(view.sample(seed=seed).hand(2))) for seed in range(150))
    assert gone / 150 == pytest.approx(3 * 2 / rules.hand_size, abs=0.17)


def test_a_game_of_bare_plays_has_the_totals_of_the_whole_and_knows_its_hands_and_widows():
    rules, rng = Rules(players=5, widow=2, second_pass=1), random.Random(1)
    game = Game(rules, seed=1)
    for _ in range(2):
        play_out(game.deal, rng)
        game.next_deal()
    bare = [
        {"opener": deal.tricks[0].seats[0], "hands": [None] * 5, "plays": texts(deal.plays)}
        for deal in game.deals[:2]
    ]
    record = Record.from_dict(as_record(rules, [*bare, from_one_hand(game.deal, 3)]))
    assert record.game.totals == game.totals
    assert record.game.deal.view(3) == game.deal.view(3)
    first = record.game.deals[0]
    assert (first.unknown.hands, first.unknown.widow) == ((), False)
    assert first.unknown.passes == ((0, 1, 2, 3, 4),) * 2
    assert set(first.widow) == set(game.deals[0].widow)
    assert record.to_dict()["deals"][0]["passes"] == [None] * 5
    assert Record.loads(record.dumps()).dumps() == record.dumps()
    assert read_deal(first.start, written_deal(first.restarted())).unknown == first.unknown


def test_a_deal_that_leaves_nothing_unknown_is_a_whole_one():
    deal = play_out(passed_deal(Rules()), random.Random(1))
    whole = written_deal(deal)
    bare = whole | {"opener": deal.tricks[0].seats[0], "hands": [None] * 4}
    assert written_deal(read_deal(deal.start, bare)) == whole


def test_without_an_opener_a_null_pass_has_yet_to_be_made():
    deal = Game(Rules(), seed=1).deal
    deal.pass_cards(2, deal.hand(2)[:3])
    assert read_deal(deal.start, written_deal(deal)).to_move == (0, 1, 3)
    assert read_deal(deal.start, from_one_hand(deal, 2)).to_move == (0, 1, 3)


def test_a_hand_written_after_its_known_passes_reads_like_the_one_dealt():
    deal = passed_deal(Rules())
    written = from_one_hand(deal, 0)
    after = written | {"hands": [texts(deal.hand(0)), None, None, None]}
    assert written_deal(read_deal(deal.start, after)) == written


def test_a_restarted_deal_shows_the_pass_only_to_a_seat_that_knows_it():
    deal = passed_deal(Rules())
    again = read_deal(deal.start, from_one_hand(deal, 0)).restarted()
    assert again.view(0) == deal.restarted().view(0)
    assert read_deal(deal.start, written_deal(again)).view(0) == again.view(0)
    with pytest.raises(IllegalMove, match="different pass"):
        again.pass_cards(0, sorted(set(deal.dealt(0)) - set(deal.passed(0)))[:3])
    forgotten = read_deal(deal.start, from_one_hand(deal, 0, received=False)).restarted()
    assert forgotten.legal(0) == ()
    with pytest.raises(ValueError, match="before the pass"):
        forgotten.view(0)


@pytest.mark.parametrize("seed", range(8))
def test_a_position_in_the_pass_goes_on_as_the_passes_become_known(seed):
    rules = Rules(second_pass=seed % 3, opening="rotate", passing=[seed % 3 + 1])
    deal = passed_deal(rules, seed)
    part = read_deal(deal.start, from_one_hand(deal.restarted(), 0))
    for seat, cards in deal.moves:
        part.move(seat, cards)
        assert written_deal(read_deal(deal.start, written_deal(part))) == written_deal(part)
    assert part.view(0) == deal.view(0)
    assert part.unknown.hands == (1, 2, 3)


def test_a_hidden_widow_makes_no_moon_and_no_points():
    only_the_queen = {f"{rank}H": 0 for rank in "23456789TJQKA"}
    start = first_start(Rules(widow=4, points=only_the_queen, passing="none"))
    hand = ["2C", "5C", "9C", "3D", "8D", "KD", "4H", "7H", "JH", "2S", "6S", "AS"]
    written = {"opener": 0, "hands": [hand, None, None, None], "plays": ["2C", "AC", "3C", "4C"]}
    for widow in (None, [None, None, "QS", None]):
        part = read_deal(start, written | {"widow": widow})
        assert part.unknown.widow
        assert (part.shooter, part.points_seen_by(1), part.widow_seen_by(1)) == (None, (0,) * 4, ())
