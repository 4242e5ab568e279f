"""The coach: a hint at a table, and the review of a finished deal or an imported record."""

from typing import Annotated, Any

from fastapi import Path, Query, Request, Response

from hearts import bots
from hearts.bots import DEFAULT_LEVEL
from hearts.coach.verdicts import graded_from
from hearts.core import checks
from hearts.core.cards import texts
from hearts.core.laws import MAX_DEALS
from hearts.core.record import MAX_RECORD_BYTES
from hearts.locales import Language
from hearts.server.coaching import LEVEL, Progress
from hearts.server.past_games import PastDeal, PastGame, imported_game, past_game, read_record
from hearts.server.refusals import language_of, refused
from hearts.server.routes.tables import table_room
from hearts.server.routing import (
    MOST_LISTED,
    CallerOf,
    KnownCallerOf,
    answer,
    api_router,
    read_body,
    services_of,
)
from hearts.server.schema import reviews as schema
from hearts.server.schema.common import Done
from hearts.server.schema.tables import Table
from hearts.server.still_table import StillTable
from hearts.server.storage.logs import is_id
from hearts.server.storage.records import Records, StoredRecord
from hearts.server.storage.reviews import Subject
from hearts.server.table_room import TableRoom
from hearts.table import commands
from hearts.table import state as tables
from hearts.table.advance import advance
from hearts.table.branching import levels_at, moment_of, open_at
from hearts.table.events import Event, seen_by
from hearts.table.seating import require_seat

WAIT_SECONDS = 5

_RECORD = {"application/json": {"schema": {"$ref": "#/components/schemas/GameRecord"}}}
DealNumber = Annotated[int, Path(ge=0, le=MAX_DEALS)]

router = api_router()


@router.post("/tables/{id}/hint", response_model=schema.Hint)
async def give_hint(request: Request, caller: CallerOf, id: str) -> Response:
    """For the caller's move. The table's log notes that a hint was taken."""
    room = await table_room(request, id)
    asked_at: list[tuple[tables.Table, int]] = []

    def decide(table: tables.Table) -> list[Event]:
        asked_at[:] = [(table, seat := require_seat(table, caller.at(table)))]
        return advance(table, commands.TakeHint(seat))

    await room.change(decide)
    table, seat = asked_at[0]
    assert table.deal is not None
    hint = await services_of(request).coaching.hint(table.deal.view(seat))
    why = {"why": hint.why.to_json(), "message": hint.why.text(language_of(request))}
    return answer({"cards": texts(hint.cards), **why})


@router.post(
    "/reviews",
    status_code=201,
    response_model=schema.PastGame,
    openapi_extra={"requestBody": {"required": True, "content": _RECORD}},
)
async def import_record(request: Request, caller: CallerOf) -> Response:
    """Keep a game record's finished deals, to be reviewed."""
    services = services_of(request)
    data = await read_body(request, MAX_RECORD_BYTES)
    services.limiter.count_table(caller.id, caller.address)
    record = await services.thinking.background(lambda: read_record(data))
    id = await Records(services.database).add(caller.id, *record)
    return answer(imported_game(id, record).view(caller.ids), status=201)


@router.get("/reviews", response_model=schema.ImportedGames)
async def list_records(request: Request, caller: KnownCallerOf) -> Response:
    """The records that the caller has imported, latest first."""
    found = await Records(services_of(request).database).listed(caller.ids, most=MOST_LISTED)
    games = [
        imported_game(id, StoredRecord(summary, [])).view(caller.ids) | {"created": created}
        for id, summary, created in found
    ]
    return answer({"games": games})


@router.get("/reviews/{id}", response_model=schema.PastGame)
async def read_game(request: Request, caller: CallerOf, id: str) -> Response:
    """`id` is a table's or an imported record's."""
    return answer((await past_game(services_of(request), id)).view(caller.ids))


@router.delete("/reviews/{id}")
async def remove_record(request: Request, caller: CallerOf, id: str) -> Done:
    """Delete a record that the caller imported, and its reviews."""
    if not (is_id(id) and await Records(services_of(request).database).remove(id, caller.ids)):
        raise refused(404, "no-such-game")
    return Done()


@router.post("/reviews/{id}/{deal}/{seat}", response_model=schema.Review)
async def review_deal(
    request: Request,
    caller: CallerOf,
    id: str,
    deal: DealNumber,
    seat: int,
    after: Annotated[int | None, Query(ge=0)] = None,
) -> Response:
    """Begins the review if need be. With `after`, waits a little for more verdicts than that."""
    _, past = await _deal_of(request, id, deal, seat)
    progress = await services_of(request).coaching.review(
        Subject(id, deal, seat),
        past.deal,
        player=past.author(seat, caller.ids),
        address=caller.address,
    )
    if after is not None:
        await progress.beyond(after, WAIT_SECONDS)
    return answer(_review_view(progress, language_of(request)))


@router.get("/reviews/{id}/{deal}/{seat}/steps", response_model=schema.Steps)
async def read_steps(
    request: Request, caller: KnownCallerOf, id: str, deal: DealNumber, seat: int
) -> Response:
    game, past = await _deal_of(request, id, deal, seat)
    still, seats = StillTable(past.deal, seat, game.rules["preset"]), range(len(game.seats))
    return answer(
        {
            "table": still.view(1) | {"seats": [each.shown() for each in past.seats]},
            "own_seat": past.own_seat(caller.ids),
            "events": [seen_by(event, seat) for event in still.events[1:]],
            "hands": [texts(past.deal.dealt(each)) for each in seats],
            "passes": [texts(past.deal.passed(each)) for each in seats],
        }
    )


@router.post("/reviews/{id}/{deal}/{seat}/branches", status_code=201, response_model=Table)
async def play_on_from(
    request: Request, caller: CallerOf, id: str, deal: DealNumber, seat: int, body: schema.Moment
) -> Response:
    """A new table against bots, with the caller in this seat at a moment of this deal."""
    game, past = await _deal_of(request, id, deal, seat)
    events = open_at(
        moment_of(past.deal, seat, body.plays),
        seat,
        tables.Seat(caller.id, checks.player_name(body.name or "")),
        levels_at(past.seats, DEFAULT_LEVEL),
        preset=game.rules["preset"],
        parent=f"{'tables' if game.table else 'reviews'}/{id}",
        cards_known=True,
    )
    services = services_of(request)
    services.limiter.count_table(caller.id, caller.address)
    room = await services.hub.open(TableRoom, events)
    return answer(room.view(caller.ids), status=201)


async def _deal_of(request: Request, id: str, deal: int, seat: int) -> tuple[PastGame, PastDeal]:
    game = await past_game(services_of(request), id)
    checks.whole_number("seat", seat, 0, len(game.seats) - 1)
    return game, game.deal(deal)


def _review_view(progress: Progress, language: Language) -> dict[str, Any]:
    review = progress.review
    return {
        "finished": progress.finished,
        "done": len(review.moves),
        "of": progress.of,
        "getting_ready": not (progress.finished or bots.is_ready(LEVEL)),
        "moves": [
            move.to_json() | {"share": share, "message": move.why.text(language)}
            for move, share in zip(review.moves, review.shares, strict=True)
        ],
        "moments": [review.moves.index(move) for move in review.moments],
        "result": review.result,
        "cost": review.cost,
        "luck": review.luck,
        "graded_from": graded_from(review.deal.rules),
    }
