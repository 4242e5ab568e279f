"""The one function that advances a table, and the one that opens it."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from hearts.core.deal import Deal
from hearts.core.game import deal_at
from hearts.core.rules import Rules
from hearts.core.shuffle import Layout, shuffled
from hearts.table import commands, play, seating
from hearts.table.commands import Command
from hearts.table.events import Event, LoggedOpening
from hearts.table.state import Seat, Setup, Table, replay

Dealer: TypeAlias = Callable[[Rules, int], Layout]
"""Returns the cards for the deal of a given number."""


def random_hands(rules: Rules, number: int) -> Layout:
    return shuffled(rules)


def advance(table: Table, command: Command, dealer: Dealer = random_hands) -> list[Event]:
    """Returns the events that a command adds, or none if it is done already. It may refuse."""
    match command:
        case (
            commands.Pass()
            | commands.Play()
            | commands.Claim()
            | commands.ChooseMoon()
            | commands.Undo()
        ):
            events = [*seating.back_for(table, command), *play.move(table, command)]
        case commands.Next():
            events = seating.back_for(table, command)
            if play.starts_next_deal(table, command):
                events += [*seating.seat_heirs(table), _next_deal(table, dealer)]
        case commands.TakeHint(seat):
            events = play.take_hint(table, seat)
        case _:
            events = seating.change(table, command)
            may_start = isinstance(command, commands.Start) or not table.setup.host_starts
            is_due = table.deal is None and may_start
            if is_due and not replay(play.numbered(table, events), table).open_seats:
                events.append(_next_deal(table, dealer))
    return play.numbered(table, events)


def open_table(
    setup: Setup,
    host: str,
    seats: Sequence[Seat],
    *,
    parent: str | None = None,
    position: Deal | None = None,
    dealer: Dealer = random_hands,
) -> list[Event]:
    """Returns a new log. With `position`, play goes on from that deal as it stands."""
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
    if setup.host_starts:
        opened["host_starts"] = True
    table = replay([opened])
    taken = {number: seat for number, seat in enumerate(seats) if seat.kind != "open"}
    events: list[Event] = [
        seating.seat_event("joined", number, seat) for number, seat in taken.items()
    ]
    if position is not None:
        events += play.events_so_far(position)
    elif len(taken) == setup.rules.players and not setup.host_starts:
        events.append(_next_deal(table, dealer))
    return [opened, *play.numbered(table, events)]


def _next_deal(table: Table, dealer: Dealer) -> Event:
    standing = table.standing
    return play.dealt(deal_at(standing, dealer(table.rules, standing.number)))
