"""Friends: joining, changing seats, standing in, and playing again."""

from collections.abc import Callable

from fastapi import Request, Response

from hearts import bots
from hearts.bots import DEFAULT_LEVEL
from hearts.core import checks
from hearts.server.identity import Caller
from hearts.server.routes.tables import table_room
from hearts.server.routing import CallerOf, answer, api_router, services_of
from hearts.server.schema import requests
from hearts.server.schema.tables import Table
from hearts.server.storage.logs import Append, new_id
from hearts.server.table_room import TableRoom
from hearts.table import commands
from hearts.table import state as tables
from hearts.table.advance import advance, open_table
from hearts.table.events import Event
from hearts.table.seating import rematch_seats, require_seat

router = api_router("/tables/{id}")


@router.post("/join", response_model=Table)
async def join(request: Request, caller: CallerOf, id: str, body: requests.Joining) -> Response:
    """Take the first open seat, or watch if there is none. Someone seated may change name.

    A seat that is taken in mid-deal is got at the next deal.
    """
    command = commands.Join(
        (caller.id, *caller.ids), checks.player_name(body.name or ""), DEFAULT_LEVEL
    )
    return await _ask(request, caller, id, lambda room: command)


@router.post("/seats", response_model=Table)
async def hand_over(
    request: Request, caller: CallerOf, id: str, body: requests.SeatChange
) -> Response:
    """The host opens a seat or gives it to a bot; anyone may give up their own."""
    to = checks.one_of("to", body.to, ("open", *bots.LEVELS))
    level = None if to == "open" else to
    return await _ask(
        request,
        caller,
        id,
        lambda room: commands.HandOver(caller.ids, body.seat, level, room.connected()),
    )


@router.post("/start", response_model=Table)
async def start(request: Request, caller: CallerOf, id: str, body: requests.Starting) -> Response:
    """The host fills the open seats with bots."""
    command = commands.Start(caller.ids, _level(body.level))
    return await _ask(request, caller, id, lambda room: command)


@router.post("/stand-in", response_model=Table)
async def stand_in(
    request: Request, caller: CallerOf, id: str, body: requests.StandingIn
) -> Response:
    """A bot plays for someone who is not connected, until they return."""
    level = _level(body.level)

    def command(room: TableRoom) -> commands.StandIn:
        require_seat(room.state, caller.ids)
        return commands.StandIn(body.seat, level, room.connected())

    return await _ask(request, caller, id, command)


@router.post("/rematch", response_model=Table)
async def rematch(request: Request, caller: CallerOf, id: str) -> Response:
    """The table that follows this one, with the same people, bots and rules."""
    room = await table_room(request, id)
    if room.state.reserved_for(caller.ids) is None:
        require_seat(room.state, caller.ids)
    command = commands.Rematch(new_id())
    if advance(room.state, command):
        services_of(request).limiter.count_table(caller.id, caller.address)

    def next_table(table: tables.Table) -> list[Append]:
        seats = rematch_seats(table)
        return [TableRoom.opening(command.table, open_table(table.setup, table.host, seats))]

    await room.change(lambda table: advance(table, command), also=next_table)
    assert room.state.rematch is not None
    following = await table_room(request, room.state.rematch)
    await following.change(lambda table: _arrive(table, caller))
    return answer(following.view(caller.at(following.state)))


def _arrive(table: tables.Table, caller: Caller) -> list[Event]:
    seat = table.seat_of(caller.at(table))
    return [] if seat is None else advance(table, commands.Return(seat))


async def _ask(
    request: Request, caller: Caller, id: str, command: Callable[[TableRoom], commands.Command]
) -> Response:
    room = await services_of(request).hub.room(TableRoom, id)
    await room.change(lambda table: advance(table, command(room)))
    return answer(room.view(caller.at(room.state)))


def _level(level: str | None) -> str:
    return DEFAULT_LEVEL if level is None else checks.one_of("level", level, bots.LEVELS)
