"""Playing on against bots from any moment of a finished deal."""

from collections.abc import Sequence

from fastapi import Request, Response

from hearts import bots
from hearts.core import checks
from hearts.core.deal import Deal
from hearts.server.identity import Caller
from hearts.server.refusals import refused
from hearts.server.routes.tables import table_room
from hearts.server.routing import CallerOf, answer, api_router, services_of
from hearts.server.schema.requests import Body
from hearts.server.schema.tables import Table
from hearts.server.table_room import TableRoom
from hearts.server.thinking import DEFAULT_LEVEL
from hearts.table import history
from hearts.table.advance import open_table
from hearts.table.branching import against_bots, levels_at, moment_of
from hearts.table.seating import require_seat
from hearts.table.state import Seat, Setup

router = api_router("/tables/{id}")


class Branch(Body):
    deal: int
    plays: int | None = None
    """How many of its cards have been played. Null is the start, before the caller's pass."""
    seat: int | None = None
    """The caller's own, unless given."""
    level: str | None = None
    """For every opponent. Unless given, each bot keeps its own."""
    name: str | None = None


@router.post("/branches", status_code=201, response_model=Table)
async def branch(request: Request, caller: CallerOf, id: str, body: Branch) -> Response:
    """A new table against bots, at a moment of one of this table's finished deals."""
    room = await table_room(request, id)
    table = room.state
    seat = require_seat(table, caller.ids) if body.seat is None else body.seat
    finished = (await finished_deal(room, body.deal)).replayed(table.rules)
    levels = levels_at(table.seats, DEFAULT_LEVEL)
    if body.level is not None:
        levels = [checks.one_of("level", body.level, bots.LEVELS)] * len(levels)
    return await play_on(
        request,
        caller,
        moment_of(finished, seat, body.plays),
        seat=seat,
        preset=table.setup.preset,
        parent=f"tables/{room.id}",
        levels=levels,
        name=body.name or "",
    )


async def play_on(
    request: Request,
    caller: Caller,
    position: Deal,
    *,
    seat: int,
    preset: str,
    parent: str,
    levels: Sequence[str] | None = None,
    name: str = "",
) -> Response:
    """Seat the caller at a new table with this position. `parent` is its source under /api."""
    levels = levels or [DEFAULT_LEVEL] * position.rules.players
    seats = against_bots(Seat(caller.id, checks.player_name(name)), seat, levels)
    setup = Setup(preset, position.rules)
    events = open_table(setup, caller.id, seats, parent=parent, position=position)
    services = services_of(request)
    services.limiter.count_table(caller.id, caller.address)
    room = await services.hub.open(TableRoom, events)
    return answer(room.view(caller.ids), status=201)


async def finished_deal(room: TableRoom, number: int) -> history.FinishedDeal:
    for deal in history.finished_deals(await room.events_of(history.RECORD_EVENTS)):
        if deal.dealt["deal"] == number:
            return deal
    raise refused(404, "no-such-deal", deal=number + 1)
