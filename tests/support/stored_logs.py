"""Puts events into a table's log that no request can make, or can make any longer."""

from hearts.app.table_room import TableRoom
from hearts.table.advance import advance
from hearts.table.commands import Pass, Play
from hearts.table.seating import seat_event
from hearts.table.state import Seat


def _change(server, id, decide):
    """`server` runs in a thread of this process."""
    server.call(server.call(server.parts.app.hub.room(TableRoom, id)).change(decide))


def seated(kind, seat, *, person=None, level=None):
    return seat_event(kind, seat, Seat(person, "", level))


def log_as_stored(server, id, *events):
    def numbered(table):
        return [{**event, "seq": seq} for seq, event in enumerate(events, table.seq + 1)]

    _change(server, id, numbered)


def move_for(server, id, seat):
    """Makes a person's move as the timer does, without the wait."""

    def move(table):
        legal = table.deal.view(seat).legal
        if table.phase == "pass":
            return advance(table, Pass(seat, legal[: table.rules.pass_count], bot="medium"))
        return advance(table, Play(seat, legal[0], bot="medium"))

    _change(server, id, move)
