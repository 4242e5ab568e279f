"""Reasons for a pass, with a short sentence for each card, or for cards that go for one reason."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from hearts.coach.reasons import moons
from hearts.coach.reasons.case import FEW_GUARDS, HIGH, LOW, Case, first_of
from hearts.coach.reasons.causes import MOONS
from hearts.coach.reasons.phrases import both, suit, with_note
from hearts.coach.reasons.plays import FINDINGS
from hearts.core import laws
from hearts.core.cards import Card, cards_in, mask_of
from hearts.core.laws import above, below
from hearts.locales import Message

_Group: TypeAlias = tuple[list[Card], Message]
_Purpose: TypeAlias = Callable[[Case, list[Card]], _Group | None]
_MOST_SENTENCES = 3


def explain(case: Case) -> Message:
    """Explains every card of a hint, or in a review the cards in which two passes differ."""
    cause = case.gain.main_cause if case.gain else None
    moon = moons.plan(case) or (moons.shoot(case) if cause == "own-moon" else None)
    if moon and moon.key not in ("why.shoot-not", "why.shoot-open"):
        return _together([moon, *_to_give(case, (_low_penalties, _losers))])
    purposes = (_queen, _catchers, _void, _high_penalties, _highest, _short, _high, _top)
    going = list(_to_give(case, purposes))
    if case.cost:
        kept = _to_keep(case, _kept_instead(case))
        finding = first_of(FINDINGS[cause], case) if cause else None
        # The points of later tricks are what every sentence about a card is about.
        is_plain = cause == "later" and going[0].key != "why.give-rest"
        kept = kept or Message("why.stay-rest", cards=_kept_instead(case))
        whole = _together([*going, kept, *([] if is_plain or not finding else [finding])])
        return whole if cause in MOONS and finding else with_note(whole, moons.aside(case))
    if cause == "their-moon" and (block := moons.block(case)) and block.key == "why.block-early":
        # A hint does not show the other pass, so it names only the cards that make the difference.
        return _together([*going, Message("why.stay-blocking", cards=_kept_instead(case))])
    queens = [card for card in case.view.legal if case.is_queen(card) and card not in case.move]
    kept = _to_keep(case, queens) if len(going) < _MOST_SENTENCES or queens else None
    return moons.with_outlook(case, _together([*going, *filter(None, [kept])]))


def _together(sentences: list[Message]) -> Message:
    whole = sentences[-1]
    for sentence in reversed(sentences[:-1]):
        whole = both(sentence, whole)
    return Message("why.pass", give=whole)


def _kept_instead(case: Case) -> list[Card]:
    return [card for card in case.rival_move if card not in case.move]


def _to_give(case: Case, purposes: Sequence[_Purpose]) -> Iterator[Message]:
    made = case.rival_move if case.cost else ()
    cards = [card for card in case.move if card not in made]
    for purpose in purposes:
        while group := purpose(case, cards):
            yield group[1]
            cards = [card for card in cards if card not in group[0]]
    if cards:
        yield Message("why.give-rest", cards=cards)


# Cards to give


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


def _highest(case: Case, cards: list[Card]) -> _Group | None:
    """A player who is told that a card is high will ask about a stronger one that stays."""
    staying = cards_in(_staying(case))

    def is_outdone(card: Card) -> bool:
        kept = (each for each in staying if each.suit == card.suit)
        return any(case.height(each) > case.height(card) for each in kept)

    return _high(case, [card for card in cards if not is_outdone(card)])


def _high(case: Case, cards: list[Card]) -> _Group | None:
    high = [card for card in cards if case.height(card) >= HIGH]
    # Being high is no reason to pass cards instead of one that is as high.
    if not high or (case.cost and _top_rank(high) <= _top_rank(_kept_instead(case))):
        return None
    return high, Message("why.give-high", cards=high)


def _short(case: Case, cards: list[Card]) -> _Group | None:
    some = _of_one_suit(cards, lambda card: _left(case, card) <= FEW_GUARDS)
    if not some:
        return None
    left = _left(case, some[0])
    return some, Message("why.give-short", cards=some, count=left, suit=suit(some[0]))


def _top(case: Case, cards: list[Card]) -> _Group | None:
    some = _of_one_suit(cards, lambda card: not _staying(case) & above(card.index))
    return (some, Message("why.give-top", cards=some, suit=suit(some[0]))) if some else None


def _low_penalties(case: Case, cards: list[Card]) -> _Group | None:
    low = [card for card in cards if case.points(card) > 0 and case.higher_out(card)]
    return (low, Message("why.give-low-penalties", cards=low)) if low else None


def _losers(case: Case, cards: list[Card]) -> _Group | None:
    losers = list(filter(case.higher_out, cards))
    return (losers, Message("why.give-losers", cards=losers)) if losers else None


# Cards to keep


def _to_keep(case: Case, cards: list[Card]) -> Message | None:
    """Says why to keep one of these cards, or high ones that a buried queen makes safe."""
    staying = _staying(case)
    for card in cards if case.cost else cards_in(staying):
        if buried := case.buried_queen_under(card):
            kept = cards_in(staying & above(buried.index))
            return Message("why.stay-uncaught", cards=kept, queen=buried)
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


def _staying(case: Case) -> int:
    return case.hand & ~mask_of(case.move)


def _left(case: Case, card: Card) -> int:
    return laws.count(case.held(card) & _staying(case))
