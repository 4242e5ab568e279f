"""Playing on against bots from a position, at a new table that names its parent."""

from collections.abc import Sequence

from fastapi import Request, Response

from hearts.core import checks
from hearts.core.deal import Deal
from hearts.server.identity import Caller
from hearts.server.routing import answer, services_of
from hearts.server.table_room import TableRoom
from hearts.table.advance import open_table
from hearts.table.branching import against_bots
from hearts.table.state import Seat, Setup


async def play_on(
    request: Request,
    caller: Caller,
    position: Deal,
    *,
    seat: int,
    preset: str,
    parent: str,
    levels: Sequence[str],
    name: str = "",
) -> Response:
    """`parent` is the position's source, as a path under /api."""
    seats = against_bots(Seat(caller.id, checks.player_name(name)), seat, levels)
    setup = Setup(preset, position.rules)
    events = open_table(setup, caller.id, seats, parent=parent, position=position)
    services = services_of(request)
    services.limiter.count_table(caller.id, caller.address)
    room = await services.hub.open(TableRoom, events)
    return answer(room.view(caller.ids), status=201)
