"""Playing cards, and sets of them as bit masks: bit `suit * 13 + rank - 2` is one card."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, total_ordering
from typing import NoReturn, TypeAlias

from hearts.core import checks
from hearts.core.errors import malformed, shown

SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
RANKS = "23456789TJQKA"

_LONGEST_SPELLING = 24
_SPELLINGS = {
    "C": "♣|♧|CLUBS?|クラブ|クローバー",
    "D": "♦|♢|◆|◇|DIAMONDS?|ダイヤ",
    "H": "♥|♡|❤|HEARTS?|ハート",
    "S": "♠|♤|SPADES?|スペード",
    "T": "10|TEN",
    "J": "JACK|ジャック",
    "Q": "QUEEN|クイーン",
    "K": "KING|キング",
    "A": "ACE|エース",
    "": "OF|[\\sの\ufe0e\ufe0f]",
}


@total_ordering
class Card:
    """One of the 52 cards: `Card("QS")`, `Card("♡10")`. Cards sort by suit, then by rank."""

    __slots__ = ("bit", "index", "label", "rank", "suit", "text")

    suit: str
    """C, D, H or S."""
    rank: int
    """2 to 14; the ace is 14."""
    label: str
    """As people read it: ♠Q, ♥10."""
    text: str
    """As JSON holds it: QS, TH."""
    index: int
    bit: int

    def __new__(cls, text: CardLike) -> Card:
        return read_card(text)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Card({str(self)!r})"

    def __lt__(self, other: Card) -> bool:
        return self.index < other.index if isinstance(other, Card) else NotImplemented

    def __hash__(self) -> int:
        return self.index

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Card, (str(self),)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a card cannot be changed")


CardLike: TypeAlias = Card | str


def _make_card(index: int) -> Card:
    suit, rank = divmod(index, 13)
    label = SUIT_SYMBOLS[suit] + RANKS[rank].replace("T", "10")
    card = object.__new__(Card)
    fields = {"suit": SUITS[suit], "rank": rank + 2, "label": label, "index": index}
    fields |= {"text": RANKS[rank] + SUITS[suit], "bit": 1 << index}
    for name, value in fields.items():
        object.__setattr__(card, name, value)
    return card


# Each card exists once, so cards are equal exactly when they are identical.
DECK = tuple(_make_card(index) for index in range(52))
_BY_TEXT = {card.text: card for card in DECK}
_SUIT_MASKS = tuple(0x1FFF << 13 * suit for suit in range(len(SUITS)))


def read_card(value: object) -> Card:
    if isinstance(value, Card):
        return value
    if isinstance(value, str) and len(value) <= _LONGEST_SPELLING:
        card = _BY_TEXT.get(value) or _as_typed(value)
        if card:
            return card
    raise malformed("bad-card", value=shown(value))


def _as_typed(text: str) -> Card | None:
    text = unicodedata.normalize("NFKC", text).upper()
    for letter, spellings in _SPELLINGS.items():
        text = re.sub(spellings, letter, text)
    return _BY_TEXT.get(text) or _BY_TEXT.get(text[::-1])


def read_cards(name: str, value: object, most: int = 52) -> list[Card]:
    return [read_card(item) for item in checks.items(name, value, most)]


def first_repeat(cards: Iterable[Card]) -> Card | None:
    seen = 0
    for card in cards:
        if seen & card.bit:
            return card
        seen |= card.bit
    return None


def mask_of(cards: Iterable[Card]) -> int:
    mask = 0
    for card in cards:
        mask |= card.bit
    return mask


def cards_in(mask: int) -> tuple[Card, ...]:
    clubs, diamonds, hearts, spades = _SUIT_MASKS
    return _run(mask & clubs) + _run(mask & diamonds) + _run(mask & hearts) + _run(mask & spades)


@cache
def _run(of_one_suit: int) -> tuple[Card, ...]:
    """A suit has few enough sets of cards for each to be listed only once."""
    return tuple(card for card in DECK if card.bit & of_one_suit)


def texts(cards: Iterable[Card]) -> list[str]:
    """Cards as JSON holds them."""
    return [card.text for card in cards]
