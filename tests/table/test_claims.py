"""Claiming the rest: when it is offered, what it scores, and how it is kept."""

import random
from copy import copy

import pytest

from hearts import Card, Deal, Game, IllegalMove, Record, Rules
from hearts.coach.verdicts import choices
from hearts.core.record import read_deal, written_deal
from hearts.table import history, steps
from hearts.table.commands import Claim, Play, StandIn, Undo
from hearts.table.events import seen_by
from hearts.table.play import events_so_far
from hearts.table.state import replay
from hearts.table.view import table_view
from tests.support.games import from_one_hand, random_move, random_rules
from tests.support.hidden_cards import twin_of
from tests.support.rigged import cards, deal_with, skewed_layout
from tests.support.tables import Logged

NO_PASS = Rules(passing="none", opening="rotate")


def leads(seed, deals):
    """Each lead with two cards or more, in deals of random rules that run to voids."""
    rng = random.Random(seed)
    for number in range(deals):
        rules = random_rules(rng)
        # A hidden widow is where a claim takes some working out.
        while number % 3 and rules.widow_size - rules.laws.widow_shown < 3:
            rules = random_rules(rng)
        hands, widow = skewed_layout(rules, rng)
        deal = Deal(rules, hands, widow=widow)
        while len(deal.tricks) < rules.hand_size - 1:
            if deal.phase == "play" and not deal.trick.cards:
                yield copy(deal), rng
            random_move(deal, rng)


def played_on(deal, rng):
    deal = copy(deal)
    while deal.phase == "play":
        random_move(deal, rng)
    return deal


def outcome(deal):
    piles = [deal.taken(seat) for seat in range(deal.rules.players)]
    return piles, deal.phase, deal.turn, deal.result and deal.result.to_dict()


def can_be_beaten(deal):
    others = (deal.hand(seat) for seat in range(deal.rules.players) if seat != deal.turn)
    held, own = [card for hand in others for card in hand], deal.hand(deal.turn)
    return any(a.suit == b.suit and a.rank > b.rank for a in held for b in own)


def test_a_claim_scores_as_any_play_would_and_is_offered_whenever_it_is_sure():
    claims = by_inference = doubts = 0
    for deal, rng in leads(1, 250):
        view = deal.view(deal.turn)
        if deal.can_claim:
            claimed = copy(deal)
            claimed.claim()
            assert outcome(claimed) == outcome(played_on(deal, rng))
            assert not can_be_beaten(deal)
            claims += 1
            by_inference += any(a.suit == b.suit and a > b for a in view.unseen for b in view.hand)
        elif not can_be_beaten(deal):
            assert any(can_be_beaten(view.sample(seed=seed)) for seed in range(200))
            doubts += 1
    assert claims > 200
    assert by_inference > 5
    assert doubts > 5


def test_hidden_cards_never_change_whether_it_is_offered():
    telling = 0
    for deal, rng in leads(2, 150):
        if len(deal.hand(deal.turn)) < 5 and not can_be_beaten(deal):
            twin = twin_of(deal, deal.turn, rng)
            assert twin.can_claim == deal.can_claim
            telling += can_be_beaten(twin)
    assert telling > 3


def spades_but_the_king(rules, others=(), widow=()):
    hand = [card for card in rules.deck if card.suit == "S" and card != Card("KS")]
    return deal_with(rules, {0: hand, **dict(others)}, widow)


def test_a_higher_card_in_a_hidden_widow_counts_until_everyone_has_shown_a_void():
    deal = spades_but_the_king(NO_PASS.replace(widow=4), widow=cards("KS"))
    assert not deal.can_claim
    for _ in range(4):
        deal.play(deal.legal_cards()[-1])
    assert deal.can_claim


def test_a_card_that_is_face_up_or_removed_beats_nothing():
    face_up = NO_PASS.replace(widow=4, widow_shown="all")
    assert spades_but_the_king(face_up, widow=cards("KS")).can_claim
    assert spades_but_the_king(NO_PASS.replace(removed=["KS", "2C", "3C", "4C"])).can_claim


def test_a_partner_who_can_overtake_stops_a_claim():
    rules = NO_PASS.replace(teams=2, removed=["2C", "3C", "4C", "5C"])
    assert not spades_but_the_king(rules, {2: cards("KS")}).can_claim


def suit_each(seats=None, **options):
    """Seat 0 has taken the first trick, and holds all the spades that are left."""
    rules = NO_PASS.replace(**options)
    hands = [[card for card in rules.deck if card.suit == suit] for suit in "SCDH"]
    logged = Logged(rules, seats, position=Deal(rules, hands))
    for seat, card in enumerate(cards("2S 2C 2D 2H")):
        logged.do(Play(seat, card, bot=logged.table.seats[seat].level))
    return logged


def test_a_claim_shows_the_hand_and_plays_the_deal_out():
    logged = suit_each()
    views = [table_view(logged.table, seat) for seat in (0, 1, None)]
    assert [view["can_claim"] for view in views] == [True, False, False]
    start, types = len(logged.log), logged.do(Claim(0))
    assert types == ["claimed", *(["played"] * 4 + ["trick-taken"]) * 12, "deal-over"]
    claimed, played = (seen_by(event, 1) for event in logged.log[start : start + 2])
    assert (claimed["cards"], played["claimed"]) == (views[0]["hand"], True)
    assert table_view(logged.table, None)["claim"] == {"seat": 0, "cards": views[0]["hand"]}
    assert logged.table.result["shooter"] == 0


@pytest.mark.parametrize(
    ("command", "reason"),
    [(Claim(1), "not-your-turn"), (Claim(0, trick=0), "wrong-trick"), (Claim(0, 1), "wrong-deal")],
)
def test_a_claim_out_of_place_is_refused(command, reason):
    with pytest.raises(IllegalMove) as refused:
        suit_each().do(command)
    assert refused.value.reason == reason


def test_nobody_claims_in_mid_trick_or_with_one_card():
    logged = suit_each()
    logged.play("3S")
    assert not logged.table.deal.can_claim
    while len(logged.table.deal.tricks) < 12:
        logged.play(logged.table.deal.legal_cards()[0])
    with pytest.raises(IllegalMove, match="only on lead, with two cards"):
        logged.do(Claim(0))


def test_undo_takes_back_a_moons_choice_and_then_the_claim():
    logged = suit_each(moon="choose")
    before = logged.table.deal.view(0)
    assert logged.do(Claim(0))[-1] == "moon-to-choose"
    logged.random_move(random.Random(0))
    logged.do(Undo(0))
    assert logged.table.phase == "choose"
    logged.do(Undo(0))
    assert (logged.table.deal.view(0), logged.table.deal.can_claim) == (before, True)
    opened = replay(logged.log[:1])
    again, _ = steps.replayed(opened, steps.steps_of(logged.log, ["ann"]), ["ann"])
    assert again == logged.log[1:]


def test_undo_passes_over_the_cards_that_fell_to_a_bots_claim():
    logged = suit_each(["bot", "ann", "bot", "bot"])
    logged.do(Claim(0, bot="easy"))
    [finished] = history.finished_deals(logged.log)
    assert [(seat.level, *seat.help) for seat in finished.seats[:2]] == [("easy", "bot"), (None,)]
    logged.do(Undo(1))
    assert logged.table.deal.plays == (Card("2S"),)


def test_a_stand_ins_claim_counts_as_its_move():
    logged = suit_each(["ann", "bob", "bot", "bot"])
    logged.do(StandIn(0, "hard"))
    logged.do(Claim(0, bot="hard"))
    assert history.finished_deals(logged.log)[0].seats[0].help == {"bot"}


def claimed_deal():
    logged = suit_each()
    logged.do(Claim(0))
    return logged.table.deal, logged.log


def test_a_record_keeps_the_claim_and_a_review_stops_at_it():
    deal, log = claimed_deal()
    [written] = Record(Game.of_deals([deal])).to_dict()["deals"]
    assert (written["claim"], len(written["plays"])) == (1, 52)
    assert history.finished_deals(log)[0].written() == written
    for plays in (52, 6, 4):
        again = read_deal(deal.start, {**written, "plays": written["plays"][:plays]})
        assert written_deal(again) == written
    assert [move for _, move in choices(again, 1)] == [(Card("2C"),)]
    assert [event["type"] for event in events_so_far(again)] == [e["type"] for e in log[5:]]
    assert read_deal(deal.start, from_one_hand(deal, 1)).points == deal.points


@pytest.mark.parametrize(
    ("claim", "said"), [(12, "trick 13.*cannot-claim"), (14, "claim"), (True, "claim")]
)
def test_a_record_with_a_false_claim_is_refused(claim, said):
    deal, _ = claimed_deal()
    with pytest.raises(ValueError, match=said):
        read_deal(deal.start, {**written_deal(deal), "claim": claim})
