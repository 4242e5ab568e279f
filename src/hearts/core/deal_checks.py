"""Checks on what a deal or a game is given to start from."""

from collections.abc import Sequence

from hearts.core import checks
from hearts.core.cards import Card, cards_in, first_repeat, mask_of, read_cards
from hearts.core.errors import illegal, malformed, shown
from hearts.core.rules import Rules

MAX_TOTAL = 100_000_000
MAX_CARRY = 1_000_000


def checked_rules(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        raise malformed("not-rules", value=shown(rules))
    return rules


def read_totals(
    name: str, totals: object, rules: Rules, *, most: int = MAX_TOTAL
) -> tuple[int, ...]:
    if totals is None:
        return (0,) * rules.players
    given = checks.one_per_seat(name, totals, rules.players)
    read = tuple(checks.whole_number(name, total, -most, most) for total in given)
    if any(len({read[seat] for seat in side}) > 1 for side in rules.sides):
        raise malformed("partners-differ", name=name)
    return read


def read_carry(name: str, carry: object, *, most: int = MAX_CARRY) -> int:
    return checks.whole_number(name, carry, 0, most)


def read_layout(
    rules: Rules, hands: object, widow: object
) -> tuple[tuple[int, ...], tuple[Card, ...]]:
    """Returns the mask of each hand, and the widow in order."""
    held = [
        read_cards("hands", hand) for hand in checks.one_per_seat("hands", hands, rules.players)
    ]
    spare = () if widow is None else tuple(read_cards("widow", widow))
    every_card = [card for cards in (*held, spare) for card in cards]
    check_dealt(rules, held, spare)
    if widow is None:
        # The hands imply the widow's cards, but not which of them lie face up.
        if 0 < rules.laws.widow_shown < rules.widow_size:
            raise malformed("widow-needed")
        spare = cards_in(rules.laws.deck & ~mask_of(every_card))
    if len(spare) != rules.widow_size:
        raise malformed("wrong-widow-size", size=rules.widow_size, found=len(spare))
    return tuple(map(mask_of, held)), spare


def check_dealt(rules: Rules, hands: Sequence[Sequence[Card]], spare: Sequence[Card]) -> None:
    """Checks that these hands and these cards of the widow could be part of one deal."""
    every_card = [card for cards in (*hands, spare) for card in cards]
    if repeat := first_repeat(every_card):
        raise malformed("dealt-twice", card=repeat)
    if removed := cards_in(mask_of(every_card) & ~rules.laws.deck):
        raise malformed("dealt-removed", card=removed[0])
    for hand in hands:
        if len(hand) != rules.hand_size:
            raise malformed("wrong-hand-size", size=rules.hand_size, found=len(hand))


def check_pass_size(cards: Sequence[Card], size: int) -> None:
    if repeat := first_repeat(cards):
        raise illegal("repeated-card", card=repeat)
    if len(cards) != size:
        raise illegal("wrong-pass-count", count=size, found=len(cards))
