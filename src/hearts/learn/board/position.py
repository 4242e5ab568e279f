"""All that has been entered on a board, whether or not it makes a possible deal.

A place counts seats to the left of the player's own, which is place 0.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias, get_args

from hearts.core.cards import Card
from hearts.core.deal import Deal
from hearts.core.game import first_start
from hearts.core.options import Cards
from hearts.core.rules import Rules
from hearts.core.standing import Standing

Part: TypeAlias = Literal[
    "hand", "widow", "pass", "received", "second-pass", "second-received", "taken"
]
"""A set of cards to enter. `widow` is what lies face up, and `taken` the rest, for its taker."""
Step: TypeAlias = Part | Literal["opener"] | int
"""A number is the moment after so many cards have been played."""

PARTS: tuple[Part, ...] = get_args(Part)
EXCHANGES: tuple[tuple[Part, Part], ...] = (
    ("pass", "received"),
    ("second-pass", "second-received"),
)


@dataclass(frozen=True)
class Position:
    preset: str
    rules: Rules
    totals: tuple[int, ...]
    """By place."""
    number: int = 0
    carry: int = 0
    given_seat: int = 0
    parts: tuple[Cards | None, ...] = ((),) * len(PARTS)
    """The cards of each of `PARTS` in the order entered, or None for a pass that is not known."""
    after_pass: bool = False
    """The hand is the one that was held once the passing was over."""
    opener: int | None = None
    plays: Cards = ()
    branch: int | None = None
    """After so many of `plays`, the cards in `tried` are being tried in place of the rest."""
    tried: Cards = ()
    at: Step | None = None
    """The step on the screen. None is the last that can be reached."""

    @classmethod
    def empty(cls, preset: str, rules: Rules) -> Position:
        return cls(preset, rules, (0,) * rules.players)

    @classmethod
    def of(cls, preset: str, deal: Deal, seat: int) -> Position:
        """Returns what one seat knows of a deal."""
        view, players, shown = deal.view(seat), deal.rules.players, deal.rules.laws.widow_shown
        after_pass = seat in deal.unknown.dealt
        own_plays = [
            card
            for trick in (*view.tricks, view.trick)
            for by, card in zip(trick.seats, trick.cards, strict=True)
            if by == seat
        ]
        passes = (
            tuple(card for card in view.passed if card not in view.second_passed),
            tuple(card for card in view.received if card not in view.second_received),
            view.second_passed,
            view.second_received,
        )
        opener = next((t.seats[0] for t in (*view.tricks, view.trick) if t.seats), view.turn)
        if deal.rules.opening == "rotate":
            opener = deal.number
        return cls(
            preset,
            deal.rules,
            deal.totals[seat:] + deal.totals[:seat],
            deal.number,
            deal.carry,
            seat,
            (
                tuple(sorted((*view.hand, *own_plays))) if after_pass else deal.dealt(seat),
                view.widow[:shown],
                *(cards or None if after_pass else cards for cards in passes),
                view.widow[shown:] if view.widow_taker == seat else (),
            ),
            after_pass,
            None if opener is None else (opener - seat) % players,
            view.played,
        )

    @property
    def seat(self) -> int:
        """Where the first lead goes round the table, it is who led that tells the seat."""
        if self.rules.opening == "rotate" and self.opener is not None:
            return (self.number - self.opener) % self.rules.players
        return self.given_seat

    def seat_at(self, place: int) -> int:
        return (self.seat + place) % self.rules.players

    def place_of(self, seat: int) -> int:
        return (seat - self.seat) % self.rules.players

    @property
    def start(self) -> Standing:
        totals = [self.totals[self.place_of(seat)] for seat in range(self.rules.players)]
        return first_start(self.rules, self.number, totals, self.carry)

    @property
    def exchanges(self) -> tuple[tuple[Part, Part], ...]:
        return EXCHANGES[: len(self.rules.pass_sizes(self.number))]

    @property
    def line(self) -> Cards:
        """The plays on the screen, which are those being tried if there are any."""
        return self.plays if self.branch is None else self.plays[: self.branch] + self.tried

    def size_of(self, part: Part) -> int:
        rules, shown = self.rules, self.rules.laws.widow_shown
        sizes = {"hand": rules.hand_size, "widow": shown, "taken": rules.widow_size - shown}
        return sizes.get(part, rules.pass_count if part in EXCHANGES[0] else rules.second_pass)

    def cards(self, part: Part) -> Cards:
        return self.parts[PARTS.index(part)] or ()

    def is_unknown(self, part: Part) -> bool:
        return self.after_pass and self.parts[PARTS.index(part)] is None

    def with_cards(self, part: Part, cards: Cards | None) -> Position:
        pairs = zip(PARTS, self.parts, strict=True)
        return replace(self, parts=tuple(cards if each == part else old for each, old in pairs))

    def held_before(self, part: Part | None = None) -> set[Card]:
        """Returns the hand as it was before a part of the passing or, with None, after it all."""
        hand = set(self.cards("hand"))
        if self.after_pass or part in ("hand", "widow"):
            return hand
        for given, received in self.exchanges:
            if part == given:
                break
            hand -= set(self.cards(given))
            if part == received:
                break
            hand |= set(self.cards(received))
        return hand

    def before_play(self) -> Position:
        return replace(self, plays=(), branch=None, tried=(), at=None)
