"""Opening a score pad, writing on it and following it."""

from typing import Annotated, Any

from fastapi import Body, Query, Request, Response, WebSocket

from hearts.core import checks
from hearts.core.errors import InputError
from hearts.locales import Message
from hearts.server.identity import Caller, renew_cookie
from hearts.server.live.follower import follow
from hearts.server.pad_room import KeptPad, PadRoom, opened
from hearts.server.refusals import Refused
from hearts.server.routing import (
    MOST_LISTED,
    CallerOf,
    KnownCallerOf,
    answer,
    api_router,
    services_of,
)
from hearts.server.rules_info import chosen_rules, rules_json_of
from hearts.server.schema.common import Done
from hearts.server.schema.pads import Edit, NewPad, Pad, PadList, Sharing
from hearts.server.storage.logs import Append, Event, Listed, new_id

router = api_router("/pads")


async def pad_room(request: Request, id: str) -> PadRoom:
    """The pad as it stands now, whichever server it was last written on."""
    room = await services_of(request).hub.room(PadRoom, id)
    return await room.catch_up()


async def open_pad(request: Request, caller: Caller, events: list[Event]) -> Response:
    services = services_of(request)
    services.limiter.count_table(caller.id, caller.address)
    room = await services.hub.open(PadRoom, events)
    return answer(room.view(caller.ids), status=201)


@router.post("", status_code=201, response_model=Pad)
async def create_pad(request: Request, caller: CallerOf, body: NewPad) -> Response:
    players = checks.whole_number("players", len(body.names), 3, 6)
    options = body.rules if body.code else {"players": players, **(body.rules or {})}
    preset, rules = chosen_rules(body.preset, options, body.code)
    if body.code:
        rules = rules.replace(players=players)
    return await open_pad(request, caller, opened(caller.id, preset, rules, body.names))


@router.get("", response_model=PadList)
async def list_pads(request: Request, caller: KnownCallerOf) -> Response:
    renew_cookie(request)
    found = await services_of(request).logs.listed(PadRoom.kind, caller.ids, most=MOST_LISTED)
    return answer({"pads": [_summary(listed) for listed in found]})


@router.get("/{id}", response_model=Pad)
async def read_pad(request: Request, caller: CallerOf, id: str) -> Response:
    return answer((await pad_room(request, id)).view(caller.ids))


@router.delete("/{id}")
async def unlist_pad(request: Request, caller: CallerOf, id: str) -> Done:
    """Take a pad off the caller's list. Its link goes on working."""
    room = await pad_room(request, id)
    await services_of(request).logs.unlist(room.id, caller.ids)
    return Done()


@router.post("/{id}/edits", response_model=Pad)
async def edit_pad(
    request: Request, caller: CallerOf, id: str, body: Annotated[Edit, Body(discriminator="type")]
) -> Response:
    """Answers once the edit is stored. The same edit again does nothing more."""
    room = await services_of(request).hub.room(PadRoom, id)

    def decide(kept: KeptPad) -> list[Event]:
        # A retry succeeds even if the pad has been closed to its sender since.
        if not kept.pad.has_edit(body.id):
            _require_writer(kept, caller)
        try:
            return kept.edited(body.model_dump(), caller.id)
        except InputError as error:
            if error.reason == "id-reused":
                raise Refused(409, error.reason, error.message) from None
            raise

    await room.change(decide)
    return answer(room.view(caller.ids))


@router.post("/{id}/sharing", response_model=Pad)
async def share_pad(request: Request, caller: CallerOf, id: str, body: Sharing) -> Response:
    """The owner chooses whether others who have the link may write."""
    room = await services_of(request).hub.room(PadRoom, id)

    def decide(kept: KeptPad) -> list[Event]:
        if kept.owner not in caller.ids:
            raise _forbidden("not-owner")
        if kept.others_may_write == body.others_may_write:
            return []
        return kept.event("shared", others_may_write=body.others_may_write)

    await room.change(decide)
    return answer(room.view(caller.ids))


@router.post("/{id}/again", response_model=Pad)
async def play_again(request: Request, caller: CallerOf, id: str) -> Response:
    """The pad that follows this one, with the same people, rules and sharing."""
    room, next_id = await pad_room(request, id), new_id()

    def decide(kept: KeptPad) -> list[Event]:
        if kept.next_pad:
            return []
        _require_writer(kept, caller)
        services_of(request).limiter.count_table(caller.id, caller.address)
        return kept.event("continued", pad=next_id)

    def next_pad(kept: KeptPad) -> list[Append]:
        events = opened(
            kept.owner,
            kept.preset,
            kept.pad.rules,
            kept.pad.scores().names,
            writers=kept.writers | {caller.id},
            others_may_write=kept.others_may_write,
        )
        return [PadRoom.opening(next_id, events)]

    await room.change(decide, also=next_pad)
    assert room.state.next_pad is not None
    return answer((await pad_room(request, room.state.next_pad)).view(caller.ids))


@router.websocket("/{id}/events")
async def follow_pad(
    socket: WebSocket, caller: CallerOf, id: str, since: Annotated[int, Query(ge=0)] = 0
) -> None:
    services = services_of(socket)
    room = await services.hub.room(PadRoom, id)
    await follow(socket, room, caller, services.limiter, since=since, snapshots=True)


def _require_writer(kept: KeptPad, caller: Caller) -> None:
    if not kept.may_write(caller.ids):
        raise _forbidden("read-only")


def _forbidden(reason: str) -> Refused:
    return Refused(403, reason, Message(f"pad.{reason}"))


def _summary(listed: Listed) -> dict[str, Any]:
    summary = dict(listed.summary)
    rules = rules_json_of(summary.pop("code"))
    return {"id": listed.id, "rules": rules, **summary, "updated": listed.updated}
