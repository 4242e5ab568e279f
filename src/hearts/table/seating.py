"""People and bots coming and going, and the events that say so."""

from collections.abc import Sequence
from dataclasses import replace

from hearts.core import checks
from hearts.core.errors import illegal
from hearts.table.commands import HandOver, Join, Move, Pass, Play, Rematch, Return, StandIn, Start
from hearts.table.errors import not_allowed, not_now
from hearts.table.events import Event
from hearts.table.state import Seat, Table


def change(
    table: Table, command: Join | HandOver | Start | StandIn | Return | Rematch
) -> list[Event]:
    match command:
        case Join():
            return _join(table, command)
        case HandOver():
            return _hand_over(table, command)
        case Start(identities, level):
            _require_host(table, identities)
            return [seat_event("joined", seat, Seat(level=level)) for seat in table.open_seats]
        case StandIn():
            return _stand_in(table, command)
        case Return(seat):
            return _return(table, seat)
        case Rematch():
            return _rematch(table, command)


def back_for(table: Table, move: Move) -> list[Event]:
    """A person who moves is back, so any stand-in goes."""
    by_a_bot = isinstance(move, Pass | Play) and move.bot
    return [] if by_a_bot else _return(table, move.seat)


def require_seat(table: Table, identities: Sequence[str]) -> int:
    seat = table.seat_of(identities)
    if seat is None:
        raise not_allowed("not-seated")
    return seat


def seat_event(kind: str, number: int, seat: Seat) -> Event:
    return {"type": kind, "seat": number, "player": seat.shown(), "person": seat.person}


def _join(table: Table, command: Join) -> list[Event]:
    own = table.seat_of(command.identities)
    if own is not None:
        seat = table.seats[own]
        renamed = command.name not in ("", seat.name)
        return [seat_event("joined", own, replace(seat, name=command.name))] if renamed else []
    if not table.open_seats:
        return []  # A latecomer watches.
    return [seat_event("joined", table.open_seats[0], Seat(command.identities[0], command.name))]


def _hand_over(table: Table, command: HandOver) -> list[Event]:
    number, new = _seat_number(table, command.seat), Seat(level=command.level)
    old, is_own = table.seats[number], number == table.seat_of(command.identities)
    if not is_own:
        _require_host(table, command.identities)
    if old == new:
        return []
    if table.over:
        raise illegal("game-over")
    if table.deal and old.person and number in command.connected and not is_own:
        raise not_now("still-connected")
    if table.people == (old.person,) and is_own:
        raise not_now("last-person")
    events = [] if old.kind == "open" else [seat_event("left", number, Seat())]
    return events if new.kind == "open" else [*events, seat_event("joined", number, new)]


def _stand_in(table: Table, command: StandIn) -> list[Event]:
    number = _seat_number(table, command.seat)
    seat = table.seats[number]
    if seat.person is None:
        raise not_now("not-a-person")
    if table.deal is None:
        raise not_now("not-started")
    if table.over:
        raise illegal("game-over")
    if number in command.connected:
        raise not_now("still-connected")
    if seat.level == command.level:
        return []
    return [seat_event("stood-in", number, replace(seat, level=command.level))]


def _return(table: Table, number: int) -> list[Event]:
    seat = table.seats[number]
    if seat.person is None or seat.level is None:
        return []
    return [seat_event("returned", number, replace(seat, level=None))]


def _rematch(table: Table, command: Rematch) -> list[Event]:
    if table.rematch is not None:
        return []
    if not table.over:
        raise not_now("game-not-over")
    return [{"type": "rematch", "table": command.table}]


def _require_host(table: Table, identities: Sequence[str]) -> None:
    if table.host not in identities:
        raise not_allowed("not-host")


def _seat_number(table: Table, seat: int) -> int:
    return checks.whole_number("seat", seat, 0, table.rules.players - 1)
