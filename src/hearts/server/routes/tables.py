"""Opening a table, playing at it and reading it."""

from typing import Annotated, Any

from fastapi import Query, Request, Response, WebSocket
from starlette.requests import HTTPConnection

from hearts import bots
from hearts.bots import DEFAULT_LEVEL
from hearts.core import checks
from hearts.core.cards import read_card, read_cards
from hearts.core.record import dump_record
from hearts.server.identity import Caller, hashed, renew_cookie
from hearts.server.live.follower import follow
from hearts.server.refusals import refused
from hearts.server.routing import (
    MOST_LISTED,
    CallerOf,
    KnownCallerOf,
    answer,
    api_router,
    services_of,
)
from hearts.server.rules_info import chosen_rules, rules_json_of
from hearts.server.schema import requests
from hearts.server.schema.common import Done
from hearts.server.schema.tables import DealScore, GameRecord, Scores, Table, TableList
from hearts.server.storage.logs import Listed, Receipt
from hearts.server.table_room import TableRoom
from hearts.table import commands, history
from hearts.table import state as tables
from hearts.table.advance import advance, open_table
from hearts.table.events import Event
from hearts.table.seating import require_seat
from hearts.table.state import Seat, Setup

router = api_router("/tables")


async def table_room(connection: HTTPConnection, id: str) -> TableRoom:
    """The table as it stands now, whichever server it last moved on."""
    room = await services_of(connection).hub.room(TableRoom, id)
    return await room.catch_up()


@router.post("", status_code=201, response_model=Table)
async def create_table(request: Request, caller: CallerOf, body: requests.NewTable) -> Response:
    preset, rules = chosen_rules(body.preset, body.rules, body.code)
    seats = _read_seats(body, rules.players, caller)
    setup = Setup(preset, rules, bool(body.hints), body.turn_seconds)
    services = services_of(request)
    services.limiter.count_table(caller.id, caller.address)
    room = await services.hub.open(TableRoom, open_table(setup, caller.id, seats))
    return answer(room.view(caller.ids), status=201)


@router.get("", response_model=TableList)
async def list_tables(request: Request, caller: KnownCallerOf) -> Response:
    renew_cookie(request)
    found = await services_of(request).logs.listed(TableRoom.kind, caller.ids, most=MOST_LISTED)
    return answer({"tables": [_summary(listed, caller) for listed in found]})


@router.get("/{id}", response_model=Table)
async def read_table(request: Request, caller: CallerOf, id: str) -> Response:
    room = await table_room(request, id)
    return answer(room.view(caller.at(room.state)))


@router.delete("/{id}")
async def unlist_table(request: Request, caller: CallerOf, id: str) -> Done:
    """Take a table off the caller's list. The game and the seat stay as they are."""
    room = await table_room(request, id)
    await services_of(request).logs.unlist(room.id, caller.ids)
    return Done()


@router.post("/{id}/moves", response_model=Table)
async def make_move(request: Request, caller: CallerOf, id: str, body: requests.Move) -> Response:
    """Answers once the move is stored. The same move again does nothing more."""
    room = await services_of(request).hub.room(TableRoom, id)
    if room.state.seat_of(caller.at(room.state)) is None:
        await room.catch_up()
    seat = require_seat(room.state, caller.at(room.state))
    move, spelled = _read_move(body, seat)

    def decide(table: tables.Table) -> list[Event]:
        if table.seat_of(caller.at(table)) != seat:
            raise refused(403, "not-seated")
        return advance(table, move)

    # Hashed, since an id is any text at all and PostgreSQL cannot hold every text.
    await room.change(decide, receipt=Receipt(hashed(f"{seat} {body.id}"), spelled))
    return answer(room.view(caller.at(room.state)))


@router.get("/{id}/record", response_model=GameRecord)
async def read_record(request: Request, id: str) -> Response:
    """The game record, finished deals only."""
    room = await table_room(request, id)
    table = room.state
    deals = history.finished_deals(await room.events_of(history.RECORD_EVENTS))
    return Response(dump_record(history.record_of(table, deals)), media_type="application/json")


@router.get("/{id}/scores", response_model=Scores)
async def read_scores(request: Request, id: str) -> Response:
    room = await table_room(request, id)
    deals = history.finished_deals(await room.events_of(history.SCORE_EVENTS))
    scores = [{name: deal.result[name] for name in DealScore.model_fields} for deal in deals]
    return answer({"deals": scores})


@router.websocket("/{id}/events")
async def follow_table(
    socket: WebSocket,
    caller: CallerOf,
    id: str,
    since: Annotated[int, Query(ge=0)] = 0,
    snapshots: bool = False,
) -> None:
    services = services_of(socket)
    room = await services.hub.room(TableRoom, id)
    await follow(socket, room, caller, services.limiter, since=since, snapshots=snapshots)


def _read_seats(body: requests.NewTable, players: int, caller: Caller) -> list[Seat]:
    own = Seat(caller.id, checks.player_name(body.name or ""))
    choices = {"me": own, "open": Seat(), **{level: Seat(level=level) for level in bots.LEVELS}}
    asked = ["me", *[DEFAULT_LEVEL] * (players - 1)] if body.seats is None else body.seats
    names = [checks.one_of("seats", name, tuple(choices)) for name in asked]
    checks.one_per_seat("seats", names, players)
    if names.count("me") > 1:
        raise refused(400, "seated-twice")
    if "me" not in names and "open" not in names:
        raise refused(400, "only-bots")
    return [choices[name] for name in names]


def _read_move(body: requests.Move, seat: int) -> tuple[commands.Move, str]:
    """The move, and one spelling of it that every retry shares."""
    given = (body.cards is not None, body.play is not None, body.next, body.undo)
    if sum(map(bool, given)) != 1:
        raise refused(400, "not-one-move")
    meant = "" if body.deal is None else f" in {body.deal}"
    if body.cards is not None:
        cards = tuple(read_cards("pass", body.cards))
        spelled = " ".join(map(str, ("pass", *sorted(cards))))
        return commands.Pass(seat, cards, body.deal), spelled + meant
    if body.play is not None:
        card = read_card(body.play)
        meant += "" if body.trick is None else f" on {body.trick}"
        return commands.Play(seat, card, body.deal, body.trick), f"play {card}{meant}"
    if body.next:
        return commands.Next(seat, body.deal), f"next{meant}"
    return commands.Undo(seat, body.deal), f"undo{meant}"


def _summary(listed: Listed, caller: Caller) -> dict[str, Any]:
    summary = listed.summary
    own = next(player for player in caller.ids if player in summary["people"])
    return {
        "id": listed.id,
        "seat": summary["people"].index(own),
        **{name: summary[name] for name in ("phase", "deal", "totals", "ranks", "seats")},
        "parent": summary.get("parent"),
        "rules": rules_json_of(summary["code"]),
        "updated": listed.updated,
    }
