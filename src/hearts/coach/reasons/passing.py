"""Reasons for a pass, with a phrase for each group of cards to give and for those to keep."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from hearts.coach.reasons.case import FEW_GUARDS, HIGH, LOW, Case
from hearts.coach.reasons.phrases import suit
from hearts.core import laws
from hearts.core.cards import Card, cards_in, mask_of
from hearts.core.laws import above, below
from hearts.locales import Message

_Group: TypeAlias = tuple[list[Card], Message]
_MOST_PHRASES = 3


def clear_purposes(case: Case) -> Message | None:
    """Explains the pass, unless there is no strong reason for the cards given or kept."""
    kept, going = _to_keep(case), list(_to_give(case))
    if kept and (case.rivals or len(going) < _MOST_PHRASES):
        return Message("why.keep-and-pass", keep=kept, give=_together(going))
    return None if going[0].key in ("why.give-rest", "why.give-short") else any_purposes(case)


def shortening(case: Case) -> Message | None:
    return any_purposes(case) if next(_to_give(case)).key == "why.give-short" else None


def any_purposes(case: Case) -> Message:
    give = _together(list(_to_give(case)))
    if case.rivals:
        return Message("why.pass-instead", give=give, cards=_kept_instead(case))
    return Message("why.pass", give=give)


def _together(phrases: list[Message]) -> Message:
    first, *rest = phrases
    if not rest:
        return first
    return Message("why.and" if len(rest) == 1 else "why.also", first=first, rest=_together(rest))


def _kept_instead(case: Case) -> list[Card]:
    return [card for card in case.rivals[0] if card not in case.move]


def _to_give(case: Case) -> Iterator[Message]:
    made = case.rivals[0] if case.rivals else ()
    cards = [card for card in case.move if card not in made]
    for purpose in (_queen, _catchers, _void, _high_penalties, _high, _short):
        while group := purpose(case, cards):
            yield group[1]
            cards = [card for card in cards if card not in group[0]]
    if cards:
        yield Message("why.give-rest", cards=cards)


def _queen(case: Case, cards: list[Card]) -> _Group | None:
    queen = case.costliest(mask_of(cards) & case.heavy)
    if queen is None:
        return None
    guards = laws.count(case.hand & below(queen.index))
    if guards > FEW_GUARDS:
        return [queen], Message("why.give-costly", card=queen, points=case.points(queen))
    if not guards:
        return [queen], Message("why.give-bare-queen", card=queen, suit=suit(queen))
    return [queen], Message("why.give-queen", card=queen, count=guards, suit=suit(queen))


def _catchers(case: Case, cards: list[Card]) -> _Group | None:
    for queen in cards_in(case.heavy & (case.in_hands | mask_of(case.move))):
        if catchers := [card for card in cards if card.suit == queen.suit and card > queen]:
            return catchers, Message("why.give-catchers", cards=catchers, queen=queen)
    return None


def _void(case: Case, cards: list[Card]) -> _Group | None:
    last = _of_one_suit(cards, lambda card: not _left(case, card))
    return (last, Message("why.give-void", cards=last, suit=suit(last[0]))) if last else None


def _high_penalties(case: Case, cards: list[Card]) -> _Group | None:
    high = _of_one_suit(cards, lambda card: case.points(card) > 0 and case.height(card) >= HIGH)
    return (high, Message("why.give-penalties", cards=high, suit=suit(high[0]))) if high else None


def _high(case: Case, cards: list[Card]) -> _Group | None:
    high = [card for card in cards if case.height(card) >= HIGH]
    # Being high is no reason to pass cards instead of one that is as high.
    if not high or (case.rivals and _top_rank(high) <= _top_rank(_kept_instead(case))):
        return None
    return high, Message("why.give-high", cards=high)


def _short(case: Case, cards: list[Card]) -> _Group | None:
    some = _of_one_suit(cards, lambda card: _left(case, card) <= FEW_GUARDS)
    if not some:
        return None
    left = _left(case, some[0])
    return some, Message("why.give-short", cards=some, count=left, suit=suit(some[0]))


def _to_keep(case: Case) -> Message | None:
    """Says why to keep a card that the player passed, or a queen that the hint does not pass."""
    if case.rivals:
        cards = _kept_instead(case)
    else:
        cards = [card for card in case.view.legal if case.is_queen(card) and card not in case.move]
    for card in cards if case.rivals else cards_in(case.hand & ~mask_of(case.move)):
        if buried := case.buried_queen_under(card):
            kept = cards_in(case.hand & above(buried.index) & ~mask_of(case.move))
            return Message("why.stay-uncaught", cards=kept, queen=buried)
    staying = case.hand & ~mask_of(case.move)
    for card in cards:
        guards = laws.count(staying & below(card.index))
        if case.is_queen(card) and guards >= FEW_GUARDS:
            return Message("why.stay-queen", card=card, count=guards, suit=suit(card))
        if case.points(card) < 0:
            return Message("why.stay-bonus", card=card, points=-case.points(card))
    if guarding := _of_one_suit(cards, lambda card: case.guards(card) & card.bit):
        queen = case.costliest(case.heavy & (case.out(guarding[0]) | case.held(guarding[0])))
        assert queen is not None
        return Message("why.stay-guards", cards=guarding, queen=queen)
    low = [card for card in cards if case.out(card) and case.height(card) <= LOW]
    return Message("why.stay-low", cards=low) if low else None


def _of_one_suit(cards: list[Card], fits: Callable[[Card], object]) -> list[Card]:
    fitting = list(filter(fits, cards))
    return [card for card in fitting if card.suit == fitting[0].suit]


def _top_rank(cards: list[Card]) -> int:
    return max(card.rank for card in cards)


def _left(case: Case, card: Card) -> int:
    return laws.count(case.held(card) & ~mask_of(case.move))
