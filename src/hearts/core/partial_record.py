"""Reads and writes a record's deal that is known only in part (docs/formats.md)."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from hearts.core import checks, laws, reveals
from hearts.core.cards import Card, cards_in, mask_of, read_card, read_cards, texts
from hearts.core.clues import Clues
from hearts.core.deal import Deal
from hearts.core.deal_checks import check_dealt, check_pass_size
from hearts.core.errors import illegal, malformed
from hearts.core.partial_deal import PartialDeal
from hearts.core.placing import Masks
from hearts.core.rules import Rules
from hearts.core.standing import Standing
from hearts.core.why_not import why_not_pass

_PASS_FIELDS = ("passes", "second_passes")


def read_partial(
    start: Standing, fields: Mapping[Any, object], viewer: int | None
) -> tuple[Deal, Mapping[Any, object]]:
    """Returns the deal once its finished passes have changed hands, and the moves still to make."""
    rules, opener = start.rules, fields.get("opener")
    arrived = len(rules.pass_sizes(start.number))
    if opener is None:
        arrived = 1 if arrived > 1 and fields.get("second_passes") else 0
    clues, widow = read_clues(start, fields, arrived, viewer)
    if opener is not None:
        clues = _opened_by(clues, checks.whole_number("opener", opener, 0, rules.players - 1))
    elif fields.get("plays") and start.rules.pass_offset(start.number):
        last = _PASS_FIELDS[bool(rules.second_pass)]
        if not all(_by_seat(last, fields, rules.players)):
            raise malformed("opener-needed")
    return PartialDeal(clues, widow), {**fields, **dict.fromkeys(_PASS_FIELDS[:arrived])}


def read_clues(
    start: Standing, fields: Mapping[Any, object], arrived: int, viewer: int | None
) -> tuple[Clues, Sequence[Card | None]]:
    """Returns what the hands, the widow and the first `arrived` passes tell, and that widow."""
    rules = start.rules
    listed = checks.one_per_seat("hands", fields.get("hands"), rules.players)
    hands = [None if hand is None else read_cards("hands", hand) for hand in listed]
    widow = _read_widow(fields.get("widow"), rules)
    spare = [card for card in widow if card]
    for hand in hands:
        check_dealt(rules, [] if hand is None else [hand], spare)
    sizes = rules.pass_sizes(start.number)[:arrived]
    passes = tuple(
        _read_pass(name, fields, size, rules)
        for name, size in zip(_PASS_FIELDS, sizes, strict=False)
    )
    clues = Clues(start, (), passes, viewer=viewer)
    _check_passes_agree(clues)
    held = [
        _after_passes(clues, seat, mask_of(hand)) if hand else 0 for seat, hand in enumerate(hands)
    ]
    check_dealt(rules, [cards_in(hand) for hand in held if hand], spare)
    clues = replace(clues, held=(*held, mask_of(spare)))
    _check_passes_arrived(clues)
    if not clues.fit_a_deal:
        raise malformed("no-deal-fits")
    return clues, widow


def written_partial(deal: PartialDeal) -> dict[str, object]:
    """Returns the fields in which the deal differs from the one that was filled in for it."""
    clues, unknown, seats = deal.clues, deal.unknown, range(deal.rules.players)
    written: dict[str, object] = {}
    # A restarted deal in which no hand is known as dealt has nothing to tell before the opening.
    if clues.opener is not None and (deal.phase != "pass" or len(unknown.dealt) == len(seats)):
        written["opener"], passes = clues.opener, clues.passes
        hands = [cards_in(hand or 0) for hand in clues.whole]
    else:
        passes = tuple(
            tuple(0 if seat in hidden else mask_of(by_seat[seat]) for seat in seats)
            for by_seat, hidden in zip(deal.passes, unknown.passes, strict=True)
        )
        hands = [()] * len(seats)
    written["hands"] = [
        texts(hands[seat] if seat in unknown.dealt else deal.dealt(seat)) or None for seat in seats
    ]
    for name, by_seat in zip(_PASS_FIELDS, passes, strict=False):
        written[name] = [texts(cards_in(cards)) or None for cards in by_seat]
    if unknown.widow:
        written["widow"] = [card and card.text for card in deal.given_widow]
    return written


def _by_seat(name: str, fields: Mapping[Any, object], players: int) -> list[object]:
    given = [] if fields.get(name) is None else checks.items(name, fields[name], most=52)
    return checks.one_per_seat(name, given, players) if given else [None] * players


def _read_widow(written: object, rules: Rules) -> list[Card | None]:
    if written is None:
        return [None] * rules.widow_size
    listed = checks.items("widow", written, most=52)
    if len(listed) != rules.widow_size:
        raise malformed("wrong-widow-size", size=rules.widow_size, found=len(listed))
    return [None if card is None else read_card(card) for card in listed]


def _read_pass(name: str, fields: Mapping[Any, object], size: int, rules: Rules) -> Masks:
    by_seat: list[int] = []
    for written in _by_seat(name, fields, rules.players):
        cards = [] if written is None else read_cards(name, written)
        if cards:
            check_pass_size(cards, size)
        for card in cards:
            if not card.bit & rules.laws.deck:
                raise illegal("not-in-deck", card=card)
            if card.bit & sum(by_seat):
                raise illegal("passed-twice", card=card)
            if refusal := why_not_pass(rules.laws, card.bit, card):
                raise refusal
        by_seat.append(mask_of(cards))
    return tuple(by_seat)


def _check_passes_agree(clues: Clues) -> None:
    """A card can be in both passes only if its receiver passed it on."""
    if len(clues.passes) > 1:
        first, second = clues.passes
        for seat, cards in enumerate(second):
            if strays := cards & sum(first) & ~first[seat - clues.pass_offset]:
                card = cards_in(strays)[0]
                giver = next(s for s, given in enumerate(first) if given & card.bit)
                holder = clues.name((giver + clues.pass_offset) % len(first))
                raise illegal("passed-elsewhere", card=card, player=clues.name(seat), holder=holder)


def _after_passes(clues: Clues, seat: int, hand: int) -> int:
    """Returns a hand after the passes. It is written so unless all that touch it are known."""
    pairs = [(by_seat[seat], by_seat[seat - clues.pass_offset]) for by_seat in clues.passes]
    if not pairs or not all(given and received for given, received in pairs):
        return hand
    # A hand that shows the last pass already made can have only one meaning.
    if pairs[0][0] & ~hand and not pairs[-1][0] & hand and not pairs[-1][1] & ~hand:
        return hand
    for given, received in pairs:
        if missing := cards_in(given & ~hand):
            raise illegal("card-not-held", card=missing[0])
        if own := cards_in(received & hand):
            raise illegal("received-own-card", card=own[0], player=clues.name(seat))
        hand = hand & ~given | received
    return hand


def _check_passes_arrived(clues: Clues) -> None:
    for cards, seats in reveals.destinations(clues.passes, clues.pass_offset):
        for card in cards_in(cards):
            holder = next((p for p, held in enumerate(clues.held) if held & card.bit), None)
            if holder is None and all(clues.held[seat] for seat in seats):
                raise illegal("pass-missing", card=card, holder=clues.name(seats[0]))
            if holder is not None and holder not in seats:
                raise illegal("pass-misplaced", card=card, holder=clues.name(seats[0]))


def _opened_by(clues: Clues, opener: int) -> Clues:
    openers = clues.possible_openers()
    if opener in openers:
        return replace(clues, opener=opener)
    rules, player = clues.rules.laws, clues.name(opener)
    if rules.opening == laws.OPEN_ROTATE:
        raise illegal("opener-rotates", player=player, opener=clues.name(openers[0]))
    club = cards_in(rules.deck & ~clues.held[-1])[0]
    cause = clues.why_not_held(opener, club)
    assert cause is not None
    raise illegal("wrong-opener", player=player, club=club, cause=cause.message)
