"""The one function that advances a table, and the one that opens it."""

from collections.abc import Sequence

from hearts.core.deal import Deal
from hearts.core.game import deal_at
from hearts.core.shuffle import shuffled_hands
from hearts.table import commands, play, seating
from hearts.table.commands import Command
from hearts.table.events import Event, LoggedOpening
from hearts.table.state import Seat, Setup, Table, replay


def advance(table: Table, command: Command) -> list[Event]:
    """The events that a command adds to the log: none if it is done already. It may be refused."""
    match command:
        case commands.Pass() | commands.Play() | commands.Undo():
            events = [*seating.back_for(table, command), *play.move(table, command)]
        case commands.Next():
            events = seating.back_for(table, command)
            if play.starts_next_deal(table, command):
                events += [*seating.seat_heirs(table), _next_deal(table)]
        case commands.TakeHint(seat):
            events = play.take_hint(table, seat)
        case _:
            events = seating.change(table, command)
            if table.deal is None and not replay(play.numbered(table, events), table).open_seats:
                events.append(_next_deal(table))
    return play.numbered(table, events)


def open_table(
    setup: Setup,
    host: str,
    seats: Sequence[Seat],
    *,
    parent: str | None = None,
    position: Deal | None = None,
) -> list[Event]:
    """A new log. With `position`, play goes on from that deal as it stands."""
    opened: LoggedOpening = {
        "seq": 1,
        "type": "opened",
        "preset": setup.preset,
        "rules": setup.rules.to_dict(),
        "hints": setup.hints,
        "turn_seconds": setup.turn_seconds,
        "host": host,
        "parent": parent,
    }
    table = replay([opened])
    taken = {number: seat for number, seat in enumerate(seats) if seat.kind != "open"}
    events: list[Event] = [
        seating.seat_event("joined", number, seat) for number, seat in taken.items()
    ]
    if position is not None:
        events += play.events_so_far(table, position)
    elif len(taken) == setup.rules.players:
        events.append(_next_deal(table))
    return [opened, *play.numbered(table, events)]


def _next_deal(table: Table) -> Event:
    return play.dealt(table, deal_at(table.standing, shuffled_hands(table.rules)))
