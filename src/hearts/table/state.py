"""The state of a table, which is its log replayed."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, TypeAlias

from hearts.core import checks
from hearts.core.deal import Deal
from hearts.core.record import read_rules
from hearts.core.rules import Rules
from hearts.core.standing import Standing
from hearts.table.events import (
    DealOver,
    Event,
    LoggedDeal,
    LoggedOpening,
    MoveEvent,
    Rewound,
    SeatEvent,
    SeatView,
    completed,
    follows_claim,
)

TablePhase: TypeAlias = Literal["waiting", "pass", "play", "choose", "deal-over", "game-over"]

PORTRAITS = 12

BOARD = "analysis/"
"""A table that plays on from the analysis board has as its parent this and a position's code."""
DAILY = "daily/"
"""A table of the daily deal has as its parent this and the date."""


@dataclass(frozen=True, slots=True)
class Seat:
    person: str | None = None
    """The person who holds the seat. This id is never sent to anyone."""
    name: str = ""
    level: str | None = None
    """The bot that plays it: its own, or one that stands in for the person."""
    heir: Seat | None = None
    """Someone who took it in mid-deal. A bot plays it until they get it at the next deal."""
    awaited: bool = False
    """A rematch seated the person, who has not come to the table yet."""
    former: Seat | None = field(default=None, compare=False)
    """The person or bot that left an open seat."""
    portrait: int | None = None

    @property
    def kind(self) -> Literal["person", "bot", "open"]:
        if self.person is not None:
            return "person"
        return "open" if self.level is None else "bot"

    @property
    def absent(self) -> bool:
        """The table is waiting for this seat's person to come, or to come back."""
        return self.person is not None and (self.awaited or self.level is not None)

    def shown(self) -> SeatView:
        view: SeatView = {"kind": self.kind, "name": self.name, "level": self.level}
        return view if self.portrait is None else {**view, "portrait": self.portrait}

    def person_alone(self, *, level: str | None = None, awaited: bool = False) -> Seat:
        """Returns a seat for the same person, with their name and portrait and nothing else."""
        return Seat(self.person, self.name, level, awaited=awaited, portrait=self.portrait)


@dataclass(frozen=True, slots=True)
class Setup:
    """What is fixed when a table opens."""

    preset: str
    rules: Rules
    hints: bool = False
    """It allows hints even with several people."""
    turn_seconds: int | None = None
    host_starts: bool = False
    """A full table waits for the host's word, so that people can still change seats."""


@dataclass(frozen=True)
class Table:
    """A table is never changed. Each event gives a new one, with its own copy of the deal."""

    setup: Setup
    host: str
    seats: tuple[Seat, ...]
    seq: int = 1
    parent: str | None = None
    """The source of the position that it plays on from, such as `tables/<id>`."""
    deal: Deal | None = None
    holders: tuple[str | None, ...] = ()
    """The one person who may see each hand of this deal."""
    dealt_at: float = 0
    """When the cards were dealt, in seconds since 1970, or 0 where the log does not say."""
    moves: tuple[MoveEvent, ...] = ()
    """The moves of this deal that stand."""
    decisions: frozenset[int] = frozenset()
    """The `seq` of each move that was not forced, and came while the score was still open."""
    turn_since: int = 0
    """The `seq` at which the present turn, or the pass, began."""
    result: DealOver | None = None
    over: bool = False
    hinted: frozenset[tuple[int, int]] = frozenset()
    """Each seat that has taken a hint, with the number of the deal."""
    rematch: str | None = None

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def phase(self) -> TablePhase:
        if self.deal is None:
            return "waiting"
        if self.result is not None:
            return "game-over" if self.over else "deal-over"
        return "play" if self.deal.phase == "over" else self.deal.phase

    @property
    def in_mid_deal(self) -> bool:
        return self.deal is not None and self.result is None

    @property
    def number(self) -> int:
        """The number of the deal on the table."""
        return self.deal.number if self.deal else 0

    @cached_property
    def standing(self) -> Standing:
        """The standing counts this deal once it is over, by the score that the log holds."""
        if self.deal is None:
            return Standing.start(self.rules)
        if self.result is None:
            return self.deal.start
        totals, end_has_come = tuple(self.result["totals"]), self.result["end_has_come"]
        carry = self.result["carry"]
        return Standing(self.rules, totals, self.number + 1, end_has_come, self.over, carry)

    @property
    def pass_number(self) -> int | None:
        """The pass now due is 0, or 1 for a second pass. It is None when none is due."""
        return len(self.deal.passes) - 1 if self.deal and self.deal.phase == "pass" else None

    @property
    def to_move(self) -> tuple[int, ...]:
        return self.deal.to_move if self.deal else ()

    @cached_property
    def people(self) -> tuple[str, ...]:
        return tuple(seat.person for seat in self.seats if seat.person is not None)

    @property
    def open_seats(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.kind == "open")

    @cached_property
    def solo(self) -> bool:
        """One person plays, and all the other hands are and were bots'."""
        if self.open_seats or any(seat.heir for seat in self.seats):
            return False
        return len(self.people) == 1 and self.holders == tuple(seat.person for seat in self.seats)

    @property
    def allows_undo(self) -> bool:
        """A finished challenge or daily deal has shown how others played, so it stands."""
        return self.solo and not (self.over and is_one_try(self.parent))

    @property
    def hints(self) -> bool:
        return self.setup.hints or self.solo

    def seat_of(self, identities: Sequence[str]) -> int | None:
        """Returns the seat of the first of a caller's identities that has one."""
        return own_seat([seat.person for seat in self.seats], identities)

    def reserved_for(self, identities: Sequence[str]) -> int | None:
        """Returns the seat that a caller gets at the next deal."""
        heirs = (seat.heir and seat.heir.person for seat in self.seats)
        return next((number for number, heir in enumerate(heirs) if heir in identities), None)

    def undo_point(self, seat: int) -> int | None:
        """Returns the `seq` before this seat's last decision, or failing that its last move."""
        own = [
            move["seq"] for move in self.moves if move["seat"] == seat and not follows_claim(move)
        ]
        return max(self.decisions.intersection(own) or own) - 1 if own else None


def own_seat(people: Sequence[str | None], identities: Sequence[str]) -> int | None:
    """Returns the seat that the first of a caller's identities holds among these people."""
    for person in identities:
        if person in people:
            return people.index(person)
    return None


def replay(events: Iterable[Event], table: Table | None = None) -> Table:
    """Returns the table after these events. Without `table`, they begin with `opened`."""
    for event in events:
        if event["type"] == "opened":
            table = _opened(event)
        else:
            assert table is not None
            table = _after(table, event)
    assert table is not None
    return table


def is_challenge(parent: str | None) -> bool:
    """Says whether a table with this parent plays a deal that a friend sent."""
    return (parent or "").startswith("challenges/")


def day_of(parent: str | None) -> str | None:
    """Returns the date whose daily deal a table with this parent plays."""
    return parent.removeprefix(DAILY) if parent and parent.startswith(DAILY) else None


def is_one_try(parent: str | None) -> bool:
    """Says whether a table with this parent plays a deal whose result is compared with others'."""
    return is_challenge(parent) or day_of(parent) is not None


def board_of(parent: str | None) -> str | None:
    """Returns the code of the board's position from which a table with this parent plays on."""
    return parent.removeprefix(BOARD) if parent and parent.startswith(BOARD) else None


def deal_of(rules: Rules, dealt: LoggedDeal) -> Deal:
    """Returns the deal as a `dealt` event began it."""
    return Deal(
        rules,
        dealt["hands"],
        widow=dealt.get("widow"),
        number=dealt["deal"],
        totals=dealt["totals"],
        tiebreak=dealt["tiebreak"],
        carry=dealt.get("carry", 0),
    )


def seat_after(event: SeatEvent) -> Seat:
    name, level = event["player"]["name"], event["player"]["level"]
    if event["type"] == "reserved":
        heir = Seat(event["heir"], event["name"], portrait=event.get("portrait"))
        return Seat(None, name, level, heir=heir)
    awaited, portrait = event.get("awaited", False), event["player"].get("portrait")
    return Seat(event["person"], name, level, awaited=awaited, portrait=portrait)


def read_portrait(value: object) -> int | None:
    return None if value is None else checks.whole_number("portrait", value, 0, PORTRAITS - 1)


def still_standing(moves: Iterable[MoveEvent], rewound: Rewound) -> tuple[MoveEvent, ...]:
    """Returns the moves of a deal that an undo leaves in place."""
    return tuple(move for move in moves if move["seq"] <= rewound["to"])


def make_move(deal: Deal, event: MoveEvent) -> None:
    if event["type"] == "passed":
        deal.pass_cards(event["seat"], event["cards"])
    elif event["type"] == "played":
        deal.play(event["card"])
    elif event["type"] == "claimed":
        deal.declare_claim()
    else:
        deal.choose_moon(event["moon"])


def _opened(event: LoggedOpening) -> Table:
    preset, rules = read_rules(event["preset"], event["rules"])
    host_starts = event.get("host_starts", False)
    setup = Setup(preset, rules, event["hints"], event["turn_seconds"], host_starts)
    return Table(setup, event["host"], (Seat(),) * rules.players, parent=event["parent"])


def _after(table: Table, event: Event) -> Table:
    seq = event["seq"]
    match event["type"]:
        case "joined" | "left" | "stood-in" | "returned" | "reserved":
            return _reseated(table, event)
        case "swapped":
            seats, (one, other) = list(table.seats), event["seats"]
            seats[one], seats[other] = seats[other], seats[one]
            return replace(table, seq=seq, seats=tuple(seats))
        case "dealt":
            return replace(
                table,
                seq=seq,
                deal=deal_of(table.rules, event),
                holders=tuple(seat.person for seat in table.seats),
                dealt_at=event.get("at", 0),
                moves=(),
                decisions=frozenset(),
                turn_since=seq,
                result=None,
            )
        case "passed" | "played" | "claimed" | "moon-chosen":
            return _moved(table, event)
        case "received":
            return replace(table, seq=seq, turn_since=seq)
        case "deal-over":
            return replace(table, seq=seq, result=completed(event))
        case "game-over":
            return replace(table, seq=seq, over=True)
        case "rewound":
            return _rewound(table, event)
        case "hinted":
            return replace(table, seq=seq, hinted=table.hinted | {(event["seat"], event["deal"])})
        case "rematch":
            return replace(table, seq=seq, rematch=event["table"])
    return replace(table, seq=seq)


def _reseated(table: Table, event: SeatEvent) -> Table:
    number, new = event["seat"], seat_after(event)
    seats, holders, old = list(table.seats), list(table.holders), table.seats[number]
    seats[number] = replace(new, former=old) if event["type"] == "left" else new
    if new.person and table.in_mid_deal:
        # Only its holder is seated in mid-deal now, but stored logs have others who were.
        holders[number] = new.person
    table = replace(table, seq=event["seq"], seats=tuple(seats), holders=tuple(holders))
    if event["type"] == "left" and old.person == table.host and table.people:
        return replace(table, host=table.people[0])
    return table


def _moved(table: Table, event: MoveEvent) -> Table:
    assert table.deal is not None
    deal, seq = copy(table.deal), event["seq"]
    if event["type"] == "passed":
        was_decision = len(deal.legal(event["seat"])) > deal.pass_size
        turn_since = table.turn_since
    elif event["type"] != "played":
        was_decision, turn_since = True, seq
    elif deal.claimed:
        was_decision, turn_since = False, seq
    else:
        was_decision = len(deal.legal_cards()) > 1 and not deal.is_settled_for(event["seat"])
        turn_since = seq
    make_move(deal, event)
    moves, decisions = (*table.moves, event), table.decisions | ({seq} if was_decision else set())
    return replace(
        table, seq=seq, deal=deal, moves=moves, decisions=decisions, turn_since=turn_since
    )


def _rewound(table: Table, event: Rewound) -> Table:
    assert table.deal is not None
    deal, seq = table.deal.restarted(), event["seq"]
    moves = still_standing(table.moves, event)
    for move in moves:
        make_move(deal, move)
    return replace(table, seq=seq, deal=deal, moves=moves, turn_since=seq, result=None, over=False)
