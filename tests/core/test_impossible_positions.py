"""A position is refused at its first impossible card, and only then."""

import random
from copy import copy
from itertools import permutations

import pytest

from hearts import Card, Deal, IllegalMove, Record, Rules
from hearts.core.cards import DECK, cards_in
from hearts.core.clues import Clues
from hearts.core.errors import InputError
from hearts.core.game import first_start
from hearts.core.record import possible_openers, read_deal, read_position, written_deal
from tests.support.games import from_one_hand, random_deal, random_move, random_rules

MINE = "2C 5C 9C 3D 8D KD 4H 7H JH 2S 6S QS AS"
NO_TWO = MINE.replace("2C", "TC")
WIDOW = {"widow": 4, "widow_to": "last-trick"}
TAKEN = {"widow": 4, "opening": "any-club"}
SHORT = NO_TWO.removesuffix(" AS")


def position(plays="", *, hand=MINE, opener=0, passed=None, received=None, rules=None, **fields):
    """Returns seat 0's deal under `classic`, in which the pass goes to seat 1."""
    written = {
        "opener": opener,
        "hands": [hand.split(), None, None, None],
        "passes": [passed and passed.split(), None, None, received and received.split()],
        "plays": plays.split(),
    }
    start = first_start(Rules.preset("classic", **rules or {}))
    return read_position(start, written | fields, 0)


LAST_CARDS = [
    ("already-played", "2C 3C 3C", {}),
    ("not-in-deck", "2C 2D", {"hand": MINE[:-3], "rules": {"removed": ["2D", "2H", "3H", "AS"]}}),
    ("held-elsewhere", "2C 5C", {}),
    ("card-not-held", "3C", {}),
    ("in-widow", "2C 3C", {"hand": MINE[:-3], "rules": WIDOW, "widow": ["3C", None, None, None]}),
    ("shown-void", "2C AD 3C KC 4C 5C AC", {}),
    ("passed-elsewhere", "2C 3C AC", {"passed": "AC AD AH"}),
    ("must-follow-suit", "2C AD", {"passed": "AC AD AH"}),
    ("must-follow-suit", "2C AD KS 2D", {}),
    ("must-lead-lowest-club", "3C", {"hand": NO_TWO, "opener": 1}),
    ("must-lead-lowest-club", "8C", {"hand": SHORT, "opener": 1, "rules": WIDOW}),
    ("must-lead-club", "AD", {"hand": NO_TWO, "opener": 1, "rules": {"opening": "any-club"}}),
    ("opening-club", "3C 2C", {"hand": NO_TWO, "opener": 1, "rules": {"opening": "any-club"}}),
    ("opening-club", "3C 2C", {"hand": SHORT, "opener": 1, "rules": WIDOW}),
    ("no-points-on-first-trick", "2C AH", {}),
    ("hearts-not-broken", "2C AC 3C 4C AH", {}),
]


@pytest.mark.parametrize(("reason", "plays", "given"), LAST_CARDS)
def test_the_first_impossible_card_is_named_with_its_rule(reason, plays, given):
    *earlier, last = plays.split()
    before = position(" ".join(earlier), **given)
    written = written_deal(before)
    with pytest.raises(IllegalMove) as refused:
        position(plays, **given)
    assert refused.value.reason == reason
    assert before.why_not(before.turn, last).message == refused.value.message
    assert all(Card(last).label in refused.value.message.text(each) for each in ("en", "ja"))
    with pytest.raises(IllegalMove):
        before.play(last)
    assert written_deal(before) == written


def test_a_hand_of_nothing_but_hearts_may_show_it_and_is_held_to_it():
    hand = "2C 5C 9C 3D 8D KD 4D 7D JD 2S 6S KS AS"
    with pytest.raises(IllegalMove, match="♦A cannot be with Player 2, who put ♥A on the first"):
        position("2C AH 3C 4C 5D 3D AD", hand=hand)
    with pytest.raises(IllegalMove, match="♦A cannot be with Player 2, who led ♥A in trick 2"):
        position("2C AC 3C 4C AH 5D 2H 3D AD", hand=hand)


def test_a_card_is_refused_to_a_hand_that_others_voids_have_filled():
    clubs = "2C 2D 3D 8D KD 4H 7H JH 2S 6S 7S QS AS"
    deal = position("2C AD 4D AC 5D 2D 6D 7D", hand=clubs)
    assert deal.tricks[1].winner == 2
    deal.play("9D")
    assert deal.why_not(3, "TD").reason == "no-room"


@pytest.mark.parametrize(
    ("reason", "card", "given"),
    [
        ("dealt-twice", "2C", {"hand": MINE.replace("5C", "2C")}),
        ("dealt-twice", "2C", {"hands": [MINE.split(), MINE.split(), None, None]}),
        ("wrong-opener", "2C", {"opener": 1}),
        ("wrong-opener", "2C", {"hand": NO_TWO}),
        ("wrong-opener", "2C", {"hand": NO_TWO, "passed": "2C AD AH", "opener": 2}),
        ("card-not-held", "AC", {"passed": "AC QS AS", "received": "KC KH KS"}),
        ("received-own-card", "5C", {"passed": "JH QS AS", "received": "5C KH KS"}),
        ("passed-twice", "AS", {"passed": "JH QS AS", "received": "AS KH KS"}),
        ("pass-misplaced", "QS", {"passed": "AC AD QS"}),
        ("pass-missing", "KS", {"received": "QS AS KS"}),
        ("repeated-card", "AC", {"passed": "AC AC AD"}),
        ("unpassable", "AH", {"passed": "AC AD AH", "rules": {"unpassable": ["AH"]}}),
        ("opener-rotates", None, {"opener": 1, "rules": {"opening": "rotate"}}),
        ("opener-needed", None, {"opener": None, "plays": "2C"}),
        ("opener-needed", None, {"opener": None, "hand": NO_TWO, "rules": {"passing": "none"}}),
        ("bad-number", None, {"opener": 4}),
        ("hand-unknown", None, {"hands": [None] * 4}),
        ("not-passing", None, {"passed": "AC AD AH", "rules": {"passing": "none"}}),
        ("widow-needed", None, {"hand": MINE[:-3], "rules": WIDOW | {"widow_shown": "all"}}),
        ("widow-unknown", None, {"hand": MINE[:-3], "rules": TAKEN, "plays": "9C 3C 4C 6C"}),
    ],
)
def test_hands_passes_and_opener_must_fit_each_other(reason, card, given):
    with pytest.raises(InputError) as refused:
        position(**given)
    assert refused.value.reason == reason
    for language in ("en", "ja"):
        assert card is None or Card(card).label in refused.value.message.text(language)


def test_a_record_says_where_the_impossible_card_is_and_a_position_says_you():
    deal = {"opener": 0, "hands": [MINE.split(), None, None, None], "plays": ["2C", "5C"]}
    with pytest.raises(IllegalMove, match=r"^Deal 1, trick 1, player 2: ♣5 .* held by Player 1"):
        Record.from_dict({"format": "hearts-game", "version": 1, "deals": [deal]})
    with pytest.raises(IllegalMove, match=r"^♣5 cannot be with Player 2: it is held by you\.$"):
        position("2C 5C")


def test_the_opener_is_whoever_can_hold_the_lowest_club():
    def openers(hand, passed=None):
        written = {"hands": [hand.split(), None, None, None], "passes": [passed, None, None, None]}
        return possible_openers(first_start(Rules()), written)

    assert openers(MINE) == (0,)
    assert openers(NO_TWO) == (1, 2, 3)
    assert openers(NO_TWO, ["2C", "AD", "AH"]) == (1,)


def every_ending(view):
    """Tries each way to place the unseen cards, judged by a whole `Deal` and by the seat's pass."""
    rules, seats = view.rules, range(view.rules.players)
    known = [list(view.hand) if seat == view.seat else [] for seat in seats]
    for trick in (*view.tricks, view.trick):
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            known[seat].append(card)
    slots = [seat for seat in seats for _ in range(rules.hand_size - len(known[seat]))]
    slots += [rules.players] * (len(view.unseen) - len(slots))
    receiver, onward = ((view.seat + n * view.pass_offset) % rules.players for n in (1, 2))
    unpassed = rules.replace(passing="none")
    for places in sorted(set(permutations(slots))):
        *hands, widow = (
            [*cards, *(c for c, at in zip(view.unseen, places, strict=True) if at == place)]
            for place, cards in enumerate((*known, view.widow))
        )
        gone = set(view.passed) - set(hands[receiver])
        if (
            len(gone) > rules.second_pass
            or gone - set(hands[onward])
            or gone & {*view.second_passed}
        ):
            continue
        deal = Deal(unpassed, hands, widow=widow, number=view.number)
        try:
            for card in view.played:
                deal.play(card)
        except IllegalMove:
            continue
        if deal.tricks == view.tricks:
            yield deal


@pytest.mark.parametrize("seed", range(25))
def test_a_hidden_hand_may_play_exactly_what_it_could_in_some_deal(seed):
    rng = random.Random(seed)
    rules = random_rules(rng)
    deal, seat = random_deal(rules, rng, number=seed), rng.randrange(rules.players)
    while deal.phase != "play" or len(deal.view(seat).unseen) > 6:
        if deal.phase == "over":
            deal = random_deal(rules := random_rules(rng), rng, number=seed)
            seat = 0
        random_move(deal, rng)
    while deal.phase == "play":
        view = deal.view(seat)
        part, endings = read_deal(deal.start, from_one_hand(deal, seat)), list(every_ending(view))
        could = {card for ending in endings for card in ending.legal_cards()}
        assert set(part.legal_cards()) == could
        assert {card for card in DECK if not part.why_not(part.turn, card)} == could
        for other, cards in enumerate(Clues.of(view).possible[:-1]):
            assert set(cards_in(cards)) == {c for ending in endings for c in ending.hand(other)}
        random_move(deal, rng)


@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_allowed_leads_on_to_a_legal_deal_and_the_rest_is_explained(seed):
    rng = random.Random(seed)
    deal = random_deal(random_rules(rng), rng, number=seed)
    while deal.phase == "pass":
        random_move(deal, rng)
    part = read_deal(deal.start, from_one_hand(deal, 0, passed=seed % 3, received=seed % 4))
    while part.phase == "play":
        for card in rng.sample(DECK, 52):
            if not (refusal := part.why_not(part.turn, card)):
                break
            assert card.label in refusal.message.text("ja")
            with pytest.raises(IllegalMove):
                copy(part).play(card)
        part.play(card)
    assert read_deal(part.start, written_deal(part.filled_in())).tricks == part.tricks
