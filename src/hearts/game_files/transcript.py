"""A deal as another program or a person wrote it down, before any rules are applied to it."""

from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import NamedTuple

from hearts.core.cards import DECK, SUITS, Card, first_repeat, read_card
from hearts.core.errors import InputError, malformed, refusal, shown
from hearts.core.record import located
from hearts.core.view import Trick
from hearts.locales import Argument, Message

COMPASS = "NESW"


class Play(NamedTuple):
    line: int
    seat: int
    card: Card


@dataclass
class Transcript:
    line: int
    """The line on which the deal begins."""
    players: int
    opener: int | None = None
    hands: dict[int, list[Card]] = field(default_factory=dict)
    """The hands that were written out, as they were after any pass."""
    hand_lines: dict[int, int] = field(default_factory=dict)
    widow: list[Card] | None = None
    plays: list[Play] = field(default_factory=list)

    @property
    def leader(self) -> int | None:
        """The seat that leads the next trick."""
        last = self.plays[-self.players :]
        if not last:
            return self.opener
        return Trick(tuple(play.seat for play in last), tuple(play.card for play in last)).winner

    @property
    def cards(self) -> Iterator[Card]:
        yield from (card for hand in self.hands.values() for card in hand)
        yield from (play.card for play in self.plays)
        yield from self.widow or ()

    def add_hand(self, line: int, seat: int, cards: list[Card]) -> None:
        if repeat := first_repeat([*self.cards, *cards]):
            raise malformed("dealt-twice", card=repeat)
        self.hands[seat], self.hand_lines[seat] = cards, line

    def add_trick(self, line: int, by_seat: Mapping[int, Card]) -> bool:
        """Adds the cards in order of play, and tells whether none had to be left for a gap."""
        leader = self.leader
        assert leader is not None
        for step in range(len(by_seat)):
            seat = (leader + step) % self.players
            if seat not in by_seat:
                return False
            if earlier := [play.line for play in self.plays if play.card == by_seat[seat]]:
                raise broken("played-twice", card=by_seat[seat], line=earlier[0])
            self.plays.append(Play(line, seat, by_seat[seat]))
        return True

    def known_hands(self, hand_size: int, deck: tuple[Card, ...]) -> list[list[Card] | None]:
        """Returns each hand that was given, was played out, or is all that the others leave."""
        played = [[p.card for p in self.plays if p.seat == seat] for seat in range(self.players)]
        hands = [
            self.hands.get(seat, cards[:hand_size] if len(cards) >= hand_size else None)
            for seat, cards in enumerate(played)
        ]
        if hands.count(None) == 1:
            placed = {card for hand in (*hands, self.widow) for card in hand or ()}
            if len(rest := [card for card in deck if card not in placed]) == hand_size:
                hands[hands.index(None)] = rest
        return hands


@dataclass
class Transcripts:
    """All the deals of one file."""

    names: tuple[str, ...]
    deals: list[Transcript]
    same_players: bool = True
    notes: list[Message] = field(default_factory=list)
    """What the reader should know of how the file was read."""


def broken(reason: str, /, **args: Argument) -> InputError:
    return refusal(f"files.{reason}", **args)


def unknown_form() -> InputError:
    return broken("unknown-form", forms=Message("files.forms"))


def on_line(line: int) -> AbstractContextManager[None]:
    return located("in-line", line=line)


def check_deal_count(count: int, most: int | None) -> None:
    if most and count > most:
        raise broken("too-many-deals", most=most)


def read_dotted_hand(text: str) -> list[Card]:
    """Reads a hand as PBN writes it: the spades, hearts, diamonds and clubs, parted by dots."""
    runs = text.upper().replace("10", "T").split(".")
    if len(runs) != len(SUITS) or len(text) > 2 * len(DECK):
        raise broken("bad-hand", value=shown(text))
    return [
        read_card(suit + rank)
        for suit, ranks in zip(reversed(SUITS), runs, strict=True)
        for rank in ranks.replace("-", "")
    ]
