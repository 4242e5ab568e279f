"""Positions that other Hearts programs have got wrong, at every seat and size of table."""

import copy
import random

import pytest

from hearts import Card, Deal, Game, IllegalMove, Record, Rules
from hearts.core.presets import PRESETS
from hearts.core.standing import Standing
from hearts.core.wording import pass_direction
from tests.support.games import SETTINGS, play_out, random_deal, random_move
from tests.support.rigged import cards, deal_with, moon_hands, shoot

SIZES = range(3, 8)
SEATS = [(players, seat) for players in SIZES for seat in range(players)]
CLASSICS = ["classic", "omnibus", "spot"]
QUEEN = Card("QS")


def suit(rules, letter):
    return [card for card in rules.deck if card.suit == letter]


def everything(deal):
    return [deal.view(seat) for seat in range(deal.rules.players)], deal.to_move, deal.points


def refused(deal, move, *arguments):
    """The reason for a refusal that changed nothing."""
    before = everything(deal)
    with pytest.raises(IllegalMove) as refusal:
        move(*arguments)
    assert everything(deal) == before
    return refusal.value.reason


def first_trick_reaching(rules, seat, place, hand):
    leader = (seat - place) % rules.players
    deal = deal_with(rules, {seat: hand, leader: suit(rules, "C")[:1]})
    for _ in range(place):
        deal.play(deal.legal_cards()[0])
    assert deal.turn == seat
    return deal


@pytest.mark.parametrize("preset", CLASSICS)
def test_a_void_keeps_penalty_cards_off_the_first_trick(preset):
    for players, seat in SEATS:
        rules = Rules.preset(preset, players=players, passing="none")
        # A hand of 17 has more cards than there are hearts.
        harmless = cards("9D 3D 4D 5D")[: max(1, rules.hand_size - 14)]
        hand = [QUEEN, *harmless, *suit(rules, "H")][: rules.hand_size]
        for place in range(1, players):
            deal = first_trick_reaching(rules, seat, place, hand)
            assert set(deal.legal_cards()) == set(harmless)
            for card in (QUEEN, hand[-1]):
                assert refused(deal, deal.play, card) == "no-points-on-first-trick"


@pytest.mark.parametrize("preset", CLASSICS)
def test_a_hand_of_penalty_cards_may_play_any_on_the_first_trick(preset):
    for players, seat in SEATS[3:]:
        rules = Rules.preset(preset, players=players, passing="none")
        hand = [QUEEN, *suit(rules, "H")][: rules.hand_size]
        for place in range(1, players):
            assert set(first_trick_reaching(rules, seat, place, hand).legal_cards()) == set(hand)


@pytest.mark.parametrize("preset", CLASSICS)
@pytest.mark.parametrize("discard", ["3H", "3D"])
def test_a_discarded_heart_breaks_hearts(preset, discard):
    for players, seat in SEATS:
        rules = Rules.preset(preset, players=players, passing="none", removed=_spades(players))
        void = [*cards("3H 3D 4D"), *suit(rules, "D")[3:], *suit(rules, "S")][: rules.hand_size]
        clubs = cards("2C 3C 4C 6C 7C 8C 9C TC JC QC")
        held = {(seat + 2 + n) % players: clubs[2 * n : 2 * n + 2] for n in range(players - 2)}
        held |= {seat: cards("AC KC 5C 9H"), (seat + 1) % players: void}
        deal = deal_with(rules, held)
        for plays in (["AC", "4D"], ["KC", discard]):
            for _ in range(players):
                wanted = [card for card in deal.legal_cards() if str(card) in plays]
                deal.play((wanted or deal.legal_cards())[0])
        assert deal.turn == seat
        assert Card("5C") in deal.legal_cards()
        assert (Card("9H") in deal.legal_cards()) == (discard == "3H")


def _spades(players):
    return cards("2S 3S 4S 5S")[: 52 % players]


@pytest.mark.parametrize("preset", CLASSICS)
def test_a_leader_with_only_hearts_may_lead_them_unbroken(preset):
    for players, seat in SEATS[3:]:
        rules = Rules.preset(preset, players=players, passing="none")
        hearts = suit(rules, "H")[: rules.hand_size - 1]
        deal = deal_with(rules, {seat: [Card("AC"), *hearts]})
        for _ in range(players):
            deal.play(deal.legal_cards()[0])
        assert (deal.turn, deal.hearts_may_be_led) == (seat, False)
        assert list(deal.legal_cards()) == hearts


def test_a_moon_is_judged_by_cards_not_by_a_sum():
    rng = random.Random(1)
    for players in SIZES:
        rules, unseen = Rules.preset("omnibus", players=players), set(range(players))
        while unseen:
            deal = play_out(random_deal(rules, rng), rng)
            for seat in range(players):
                pile = deal.taken(seat)
                if (
                    QUEEN in pile
                    and deal.points_seen_by(None)[seat] == 16
                    and Card("JD") not in pile
                ):
                    assert (deal.shooter, deal.points[seat], sum(deal.points)) == (None, 16, 16)
                    unseen.discard(seat)


@pytest.mark.parametrize(("players", "shooter"), SEATS)
@pytest.mark.parametrize(
    ("preset", "own", "others"),
    [
        ("omnibus", -10, 26),
        ("classic", 0, 26),
        ("spot", 0, 129),
        ("black-lady", -26, 0),
        ("pink-lady", -38, 0),
        ("black-maria", 43, 0),
        ("hearts-only", 13, 0),
        ("one-deal", 13, 0),
    ],
)
def test_taking_everything(preset, own, others, players, shooter):
    rules = Rules.preset(preset, players=players, passing="none")
    deal = shoot(Deal(rules, moon_hands(rules, shooter), number=shooter), shooter)
    assert list(deal.points) == [own if seat == shooter else others for seat in range(players)]


@pytest.mark.parametrize("preset", CLASSICS)
def test_the_last_deal_of_the_rotation_has_no_pass(preset):
    rng = random.Random(2)
    for players, club in zip(SIZES, cards("2C 2C 3C 4C 4C"), strict=True):
        rules = Rules.preset(preset, players=players)
        for number in range(3 * players):
            deal = random_deal(rules, rng, number=number)
            if number % players != players - 1:
                assert deal.phase == "pass"
                continue
            assert (deal.phase, deal.legal_cards()) == ("play", (club,))
            assert club in deal.dealt(deal.turn)
            assert refused(deal, deal.pass_cards, 0, deal.hand(0)[:3]) == "not-passing"


@pytest.mark.parametrize("players", SIZES)
def test_only_an_even_table_passes_across(players):
    offsets = Rules.preset("classic", players=players).pass_offsets
    assert sorted(offsets) == list(range(players))
    directions = {pass_direction(players, offset).text("en") for offset in offsets}
    assert len(directions) == players
    assert ("across" in directions) == (players % 2 == 0)


@pytest.mark.parametrize("preset", [name for name in PRESETS if name != "hearts-only"])
def test_a_bad_pass_is_refused(preset):
    for players, seat in (each for each in SEATS if (preset, each[0]) in SETTINGS):
        rules = Rules.preset(preset, players=players, unpassable=["QS"], pass_count=3)
        deal = deal_with(rules, {seat: cards("QS KS AS 9D")})
        theirs = deal.hand((seat + 1) % players)[0]
        for passed, reason in [
            ("KS AS QS", "unpassable"),
            (f"KS AS {theirs}", "card-not-held"),
            ("KS AS KS", "repeated-card"),
            ("KS AS", "wrong-pass-count"),
            ("KS AS 9D QS", "wrong-pass-count"),
        ]:
            assert refused(deal, deal.pass_cards, seat, cards(passed)) == reason
        assert refused(deal, deal.play, "KS") == "pass-first"
        deal.pass_cards(seat, cards("KS AS 9D"))
        assert refused(deal, deal.pass_cards, seat, deal.hand(seat)[:3]) == "already-passed"


@pytest.mark.parametrize("preset", PRESETS)
def test_a_card_not_held_or_already_played_is_refused(preset):
    rng = random.Random(3)
    for players in (size for name, size in SETTINGS if name == preset):
        deal = random_deal(Rules.preset(preset, players=players), rng)
        while deal.phase != "over":
            if deal.phase == "play" and deal.tricks:
                gone = rng.choice(deal.plays)
                assert refused(deal, deal.play, gone) == "already-played"
                for card in (*deal.view(deal.turn).unseen[:1], *deal.rules.removed[:1]):
                    assert refused(deal, deal.play, card) == "card-not-held"
            random_move(deal, rng)
        assert refused(deal, deal.play, "AS") == "deal-over"


@pytest.mark.parametrize(("players", "turn"), SEATS)
def test_ties_share_a_rank_and_only_the_lowest_win(players, turn):
    def ended(totals):
        totals = totals[turn:] + totals[:turn]
        standing = Standing.start(Rules(players=players)).after(totals)
        assert standing.over
        ranks = dict(zip(totals, standing.ranks, strict=True))
        return [totals[seat] for seat in standing.winners], ranks[106]

    assert ended([106, 20, *[45] * (players - 2)]) == ([20], players)
    assert ended([106, 20, 20, *[45] * (players - 3)]) == ([20, 20], players)


@pytest.mark.parametrize(("players", "seat"), SEATS)
def test_a_total_exactly_on_the_target(players, seat):
    ending = {"classic", "omnibus", "spot", "black-maria", "one-deal", "kitty"}
    for preset in PRESETS.keys() - {"partners", "nakayoshi"}:
        start = Standing.start(Rules.preset(preset, players=players))
        points = [start.rules.target * (other == seat) for other in range(players)]
        assert start.after(points).over == (preset in ending)
        points[seat] += 1
        assert start.after(points).over


@pytest.mark.parametrize(("players", "shooter"), SEATS)
@pytest.mark.parametrize("preset", ["black-lady", "classic"])
def test_a_moon_is_scored_once(preset, players, shooter):
    rules = Rules.preset(preset, players=players, passing="none")
    game = Game(rules, seed=1, hands=moon_hands(rules, shooter))
    before = copy.copy(game.deal)
    points = shoot(game.deal, shooter).points
    assert game.totals == points != (0,) * players
    assert (before.points, before.shooter, before.plays) == (None, None, ())
    assert shoot(before, shooter).points == points

    game.next_deal()
    for each in (game, Record.loads(Record(game).dumps()).game):
        assert each.totals == each.deal.totals == points
        assert [deal.shooter for deal in each.deals] == [shooter, None]
