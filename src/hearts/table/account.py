"""A game's history in brief, small enough to be kept and read by the hundred."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

from hearts.core.cards import Card
from hearts.core.record import read_rules
from hearts.core.rule_text import rules_code
from hearts.core.rules import Rules
from hearts.core.shapes import WrittenDeal
from hearts.table.events import Event
from hearts.table.history import FinishedDeal, Help, finished_deals

VERSION = 3
"""Raise it whenever a log would give another account, and the kept ones are worked out again."""


class Seating(NamedTuple):
    """Who played each seat of a deal, and with what help. Most deals of a game share one."""

    people: tuple[str | None, ...]
    levels: tuple[str | None, ...]
    help: tuple[tuple[Help, ...], ...]


class DealAccount(NamedTuple):
    """One finished deal that stands. Each sequence has an item for each seat."""

    number: int
    ended: float
    """When the deal ended, in seconds since 1970."""
    hands: str
    """The fingerprint of the cards as they were dealt."""
    play: str | None
    """That of the passes and plays. It may be None for a deal that has only ended once."""
    points: Sequence[int]
    penalties: Sequence[int]
    """What the penalty cards in each seat's own pile were worth, before any moon or bonus."""
    queen: int | None
    """The seat that took ♠Q, where she is worth anything."""
    shooter: int | None
    seating: Seating

    def is_own_play(self, seat: int) -> bool:
        """No stand-in or timer moved for the seat, so a review weighs one person's choices."""
        return "bot" not in self.seating.help[seat]


class GameAccount(NamedTuple):
    code: str
    """It names the preset and the rules."""
    parent: str | None
    ranks: Sequence[int] | None
    """It is None until the game is over."""
    latest_hands: str | None
    """The fingerprint of the hands dealt last, whether or not their deal is over."""
    deals: Sequence[DealAccount]

    def to_json(self) -> list[Any]:
        """Each seating is written once, and deals refer to it by its place."""
        seatings = list(dict.fromkeys(deal.seating for deal in self.deals))
        deals = [[*deal[:-1], seatings.index(deal.seating)] for deal in self.deals]
        return [*self[:-1], seatings, deals]

    @classmethod
    def from_json(cls, kept: list[Any]) -> GameAccount:
        code, parent, ranks, latest_hands, written, deals = kept
        seatings = [
            Seating(tuple(people), tuple(levels), tuple(map(tuple, kinds)))
            for people, levels, kinds in written
        ]
        for deal in deals:
            deal[-1] = seatings[deal[-1]]
        return cls(code, parent, ranks, latest_hands, list(map(DealAccount._make, deals)))

    def deal_with(self, hands: str) -> DealAccount | None:
        return next((deal for deal in self.deals if deal.hands == hands), None)

    def stands(self, number: int, play: str) -> bool:
        """Says whether a deal is still finished, and by this very play."""
        return any(deal.number == number and deal.play in (None, play) for deal in self.deals)


def account_of(events: Sequence[Event], times: Mapping[int, float]) -> GameAccount:
    """Reads a table's log. `times` says when each event was stored, by its `seq`."""
    opened, deals = events[0], finished_deals(events)
    assert opened["type"] == "opened"
    preset, rules = read_rules(opened["preset"], opened["rules"])
    dealt = next((event for event in reversed(events) if event["type"] == "dealt"), None)
    ending = next((event for event in reversed(events) if event["type"] == "game-over"), None)
    # A game ends in the event after its last deal's result, so it stands if that result does.
    is_over = ending and deals and ending["seq"] == deals[-1].result["seq"] + 1
    return GameAccount(
        rules_code(preset, rules),
        opened["parent"],
        deals[-1].result["ranks"] if is_over else None,
        fingerprint(dealt["hands"]) if dealt else None,
        [_in_brief(deal, rules, times[deal.result["seq"]]) for deal in deals],
    )


def fingerprint(rows: Iterable[Iterable[str]]) -> str:
    """Returns a short name for rows of cards: the hands, or the passes and then the plays."""
    return hashlib.sha256("".join(chain.from_iterable(rows)).encode()).hexdigest()[:16]


def play_fingerprint(written: WrittenDeal) -> str:
    """Names the cards that were passed and played. How a moon was scored is no part of it."""
    passes = (*written["passes"], *written.get("second_passes", ()))
    return fingerprint([*filter(None, passes), written["plays"]])


def penalty_of(rules: Rules, pile: Iterable[str]) -> int:
    return sum(max(rules.points_of(Card(card)), 0) for card in pile)


def _in_brief(deal: FinishedDeal, rules: Rules, ended: float) -> DealAccount:
    piles = deal.result["piles"]
    return DealAccount(
        deal.number,
        ended,
        fingerprint(deal.dealt["hands"]),
        play_fingerprint(deal.written()) if deal.moves else None,
        deal.result["points"],
        [penalty_of(rules, pile) for pile in piles],
        next((seat for seat, pile in enumerate(piles) if "QS" in pile), None),
        deal.result["shooter"],
        Seating(
            tuple(seat.person for seat in deal.seats),
            tuple(seat.level for seat in deal.seats),
            tuple(tuple(sorted(seat.help)) for seat in deal.seats),
        ),
    )
