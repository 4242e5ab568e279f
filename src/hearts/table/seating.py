"""People and bots coming and going, and the events that say so."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from hearts.bots import DEFAULT_LEVEL
from hearts.core import checks
from hearts.core.errors import illegal
from hearts.table.commands import (
    ChangeSeat,
    DealMove,
    HandOver,
    Join,
    Move,
    Rematch,
    Return,
    SeatCommand,
    StandIn,
    Start,
    Swap,
)
from hearts.table.errors import not_allowed, not_now
from hearts.table.events import UNNUMBERED, Event, LoggedReservation, LoggedSeatChange
from hearts.table.state import Seat, Table, is_one_try


def change(table: Table, command: SeatCommand) -> list[Event]:
    match command:
        case Join():
            return _join(table, command)
        case ChangeSeat():
            return _change_seat(table, command)
        case Swap():
            return _swap(table, command)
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
    """A person who moves has come back, so the bot that stood in for them leaves."""
    by_a_bot = isinstance(move, DealMove) and move.bot
    return [] if by_a_bot else _return(table, move.seat)


def require_seat(table: Table, identities: Sequence[str]) -> int:
    seat = table.seat_of(identities)
    if seat is None:
        raise not_allowed("not-seated")
    return seat


def seat_event(
    kind: Literal["joined", "left", "stood-in", "returned"], number: int, seat: Seat
) -> Event:
    event = LoggedSeatChange(
        seq=UNNUMBERED, type=kind, seat=number, player=seat.shown(), person=seat.person
    )
    return {**event, "awaited": True} if seat.awaited else event


def swapped(one: int, other: int) -> Event:
    return {"seq": UNNUMBERED, "type": "swapped", "seats": [one, other]}


def seat_heirs(table: Table) -> list[Event]:
    """Those who have waited for the next deal sit down."""
    return [seat_event("joined", n, seat.heir) for n, seat in enumerate(table.seats) if seat.heir]


def rematch_seats(table: Table) -> list[Seat]:
    """Returns seats for the same people and bots. A turn timer waits for the people to come."""
    timed = table.setup.turn_seconds is not None
    return [
        seat.person_alone(awaited=timed) if seat.person else Seat(level=seat.level)
        for seat in (seat.heir or seat for seat in table.seats)
    ]


def _join(table: Table, command: Join) -> list[Event]:
    identities = command.identities
    wanted = None if command.seat is None else _seat_number(table, command.seat)
    if (own := table.seat_of(identities)) is not None:
        renamed = _as_asked(table.seats[own], command)
        return [] if renamed == table.seats[own] else [seat_event("joined", own, renamed)]
    if (own := table.reserved_for(identities)) is not None:
        heir = table.seats[own].heir
        assert heir is not None
        if table.in_mid_deal and _as_asked(heir, command) == heir:
            return []
        return [_sit_down(table, own, _as_asked(heir, command))]
    formers = {number: table.seats[number].former or Seat() for number in table.open_seats}
    for number, former in formers.items():
        if table.deal and former.person in identities:
            return [_sit_down(table, number, _as_asked(former.person_alone(), command))]
    if not formers:
        return []  # A latecomer watches.
    # In play, a seat that its person may come back to is the last to be given away.
    kept = {n for n, former in formers.items() if table.deal and former.kind == "person"}
    number = min(formers, key=lambda n: (n in kept, n != wanted))
    return [_sit_down(table, number, _as_asked(Seat(identities[0]), command))]


def _as_asked(seat: Seat, command: Join) -> Seat:
    """A name or a portrait that is left out stays as it was."""
    portrait = seat.portrait if command.portrait is None else command.portrait
    name = seat.name if command.name is None else command.name
    return replace(seat, name=name, portrait=portrait)


def _change_seat(table: Table, command: ChangeSeat) -> list[Event]:
    own, number = require_seat(table, command.identities), _seat_number(table, command.seat)
    if own == number:
        return []
    _require_lobby(table)
    if table.seats[number].kind == "person":
        raise not_now("seat-taken")
    return [swapped(own, number)]


def _swap(table: Table, command: Swap) -> list[Event]:
    _require_host(table, command.identities)
    one, other = (_seat_number(table, seat) for seat in command.seats)
    _require_lobby(table)
    if command.seq != table.seq:
        raise not_now("seats-changed")
    return [] if table.seats[one] == table.seats[other] else [swapped(one, other)]


def _sit_down(table: Table, number: int, person: Seat) -> Event:
    """A hand has one holder, so in mid-deal anyone else waits while a bot plays it."""
    if not table.in_mid_deal or table.holders[number] == person.person:
        return seat_event("stood-in" if person.level else "joined", number, person)
    seat = table.seats[number]
    bot = Seat(level=(seat.former or seat).level or person.level or DEFAULT_LEVEL).shown()
    assert person.person is not None
    event = LoggedReservation(
        seq=UNNUMBERED,
        type="reserved",
        seat=number,
        player=bot,
        heir=person.person,
        name=person.name,
    )
    return event if person.portrait is None else {**event, "portrait": person.portrait}


def _hand_over(table: Table, command: HandOver) -> list[Event]:
    number, new = _seat_number(table, command.seat), Seat(level=command.level)
    old, identities = table.seats[number], command.identities
    is_own = number in (table.seat_of(identities), table.reserved_for(identities))
    if not is_own:
        _require_host(table, identities)
    if old == new:
        return []
    _require_changeable(table)
    if table.deal and old.person and number in command.connected and not is_own:
        raise not_now("still-connected")
    if table.people == (old.person,) and is_own:
        raise not_now("last-person")
    events = [] if old.kind == "open" else [seat_event("left", number, Seat())]
    return events if new.kind == "open" else [*events, seat_event("joined", number, new)]


def _stand_in(table: Table, command: StandIn) -> list[Event]:
    number = _seat_number(table, command.seat)
    seat = table.seats[number]
    if seat.kind == "bot" or (seat.kind == "open" and table.deal is None):
        raise not_now("not-a-person")
    if table.deal is None:
        raise not_now("not-started")
    _require_changeable(table)
    if seat.kind == "open":
        return [_stand_in_for_former(table, number, command.level)]
    if number in command.connected:
        raise not_now("still-connected")
    if seat.level == command.level:
        return []
    return [seat_event("stood-in", number, seat.person_alone(level=command.level))]


def _stand_in_for_former(table: Table, number: int, level: str) -> Event:
    """A freed seat is kept for the person who had it, unless they have another by now."""
    former = table.seats[number].former or Seat()
    person = former.person
    if not person or person in table.people or table.reserved_for([person]) is not None:
        return seat_event("joined", number, Seat(level=level))
    return _sit_down(table, number, former.person_alone(level=level))


def _return(table: Table, number: int) -> list[Event]:
    seat = table.seats[number]
    return [seat_event("returned", number, seat.person_alone())] if seat.absent else []


def _require_lobby(table: Table) -> None:
    if table.deal is not None:
        raise not_now("already-started")


def _require_changeable(table: Table) -> None:
    if table.over:
        raise illegal("game-over")
    if is_one_try(table.parent):
        raise not_now("challenge-seats")


def _rematch(table: Table, command: Rematch) -> list[Event]:
    if table.rematch is not None:
        return []
    if not table.over:
        raise not_now("game-not-over")
    return [{"seq": UNNUMBERED, "type": "rematch", "table": command.table}]


def _require_host(table: Table, identities: Sequence[str]) -> None:
    if table.host not in identities:
        raise not_allowed("not-host")


def _seat_number(table: Table, seat: int) -> int:
    return checks.whole_number("seat", seat, 0, table.rules.players - 1)
