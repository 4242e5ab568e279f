"""Friends: joining, changing seats, standing in, reacting, and playing again."""

import math
from collections.abc import Callable
from dataclasses import replace

from hearts.app.call import Call, Done
from hearts.app.ids import hashed, new_id
from hearts.app.reactions import REACTIONS, Reacted
from hearts.app.refusals import Refused
from hearts.app.store import Append, Receipt
from hearts.app.table_room import TableRoom
from hearts.bots import DEFAULT_LEVEL, LEVELS
from hearts.core import checks
from hearts.locales import Message
from hearts.table import commands
from hearts.table.advance import advance, open_table
from hearts.table.errors import not_now
from hearts.table.events import Event
from hearts.table.seating import rematch_seats, require_seat
from hearts.table.state import Table, read_portrait
from hearts.table.view import TableView


async def join(
    call: Call,
    id: str,
    *,
    name: str | None = None,
    seat: int | None = None,
    portrait: int | None = None,
) -> TableView:
    """Takes an open seat, from the next deal if one is in play.

    Someone who is seated changes their name or portrait.
    """
    identities = (call.who.id, *call.who.ids)
    name = None if name is None else checks.player_name(name)
    command = commands.Join(identities, name, seat, read_portrait(portrait))
    return await _ask(call, id, lambda table, connected: command)


async def change_seat(call: Call, id: str, *, seat: int) -> TableView:
    """Before the first deal, the caller moves to an open seat or changes places with a bot."""
    command = commands.ChangeSeat(call.who.ids, seat)
    return await _ask(call, id, lambda table, connected: command)


async def swap_seats(call: Call, id: str, *, seat: int, other: int, seq: int) -> TableView:
    """Before the first deal, the host swaps two seats of the table as it was at `seq`."""
    command = commands.Swap(call.who.ids, (seat, other), seq)
    room, spelled = await call.room(TableRoom, id), f"swap {sorted(command.seats)} at {seq}"
    # The receipt keeps a second press from being refused.
    receipt = Receipt(hashed(f"{call.who.id} {spelled}"), "swap")
    await room.change(lambda table: advance(table, command), receipt=receipt)
    return room.view(call.who)


async def hand_over(call: Call, id: str, *, seat: int, to: str) -> TableView:
    """The host opens a seat or gives it to a level, and anyone may give up their own."""
    choice = checks.one_of("to", to, ("open", *LEVELS))
    level = None if choice == "open" else choice
    return await _ask(
        call, id, lambda table, connected: commands.HandOver(call.who.ids, seat, level, connected)
    )


async def start(call: Call, id: str, *, level: str | None = None) -> TableView:
    """The host fills the open seats with bots, and the first deal begins."""
    command = commands.Start(call.who.ids, _level(level))
    return await _ask(call, id, lambda table, connected: command)


async def stand_in(call: Call, id: str, *, seat: int, level: str | None = None) -> TableView:
    """A bot plays for someone who is not connected, until they return."""
    chosen = _level(level)

    def command(table: Table, connected: frozenset[int]) -> commands.StandIn:
        require_seat(table, call.who.ids)
        return commands.StandIn(seat, chosen, connected)

    return await _ask(call, id, command)


async def react(call: Call, id: str, *, reaction: str) -> Done:
    """Says one of a few fixed things to whoever is following the table now."""
    chosen = checks.one_of("reaction", reaction, REACTIONS)
    room = await call.current(TableRoom, id)
    seat = require_seat(room.state, room.identities(call.who))
    if room.state.deal is None:
        raise not_now("not-started")
    if wait := math.ceil(room.seconds_until_reaction(seat)):
        message = Message("refusal.too-many-reactions", count=wait)
        raise Refused(429, "too-many-reactions", message, wait)
    reacted = Reacted(type="reaction", seat=seat, reaction=chosen)
    room.hear_reaction(reacted)
    room.services.peers.pass_on(room.id, reacted)
    return {}


async def rematch(call: Call, id: str) -> TableView:
    """Answers with the table that follows this one, which has the same people, bots and rules."""
    room, who = await call.current(TableRoom, id), call.who
    if room.state.reserved_for(who.ids) is None:
        require_seat(room.state, who.ids)
    command = commands.Rematch(new_id())
    if advance(room.state, command):
        call.count_new()

    def next_table(table: Table) -> list[Append]:
        setup = replace(table.setup, host_starts=False)
        events = open_table(setup, table.host, rematch_seats(table), dealer=room.services.dealer)
        return [TableRoom.opening(command.table, events)]

    def arrive(table: Table) -> list[Event]:
        seat = table.seat_of(who.at(table))
        return [] if seat is None else advance(table, commands.Return(seat))

    await room.change(lambda table: advance(table, command), also=next_table)
    assert room.state.rematch is not None
    following = await call.room(TableRoom, room.state.rematch)
    return (await following.change(arrive)).view(who)


async def _ask(
    call: Call, id: str, command: Callable[[Table, frozenset[int]], commands.Command]
) -> TableView:
    room, dealer = await call.room(TableRoom, id), call.app.services.dealer
    await room.change(
        lambda table: advance(
            table, command(table, frozenset(room.presence()["connected"])), dealer
        )
    )
    return room.view(call.who)


def _level(level: str | None) -> str:
    return DEFAULT_LEVEL if level is None else checks.one_of("level", level, LEVELS)
