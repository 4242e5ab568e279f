"""Sending a finished deal to friends. The link tells nothing of the cards or of their table."""

import asyncio
from contextlib import suppress
from typing import Any

from fastapi import Request, Response

from hearts.bots import DEFAULT_LEVEL
from hearts.core import checks
from hearts.locales import Message
from hearts.server.challenge_room import ChallengeRoom
from hearts.server.identity import Caller, hashed
from hearts.server.refusals import Refused, refused
from hearts.server.routes.tables import table_room
from hearts.server.routing import (
    MOST_LISTED,
    CallerOf,
    KnownCallerOf,
    answer,
    api_router,
    services_of,
)
from hearts.server.rules_info import rules_json
from hearts.server.schema import challenges as schema
from hearts.server.schema.common import Done
from hearts.server.schema.requests import Joining
from hearts.server.services import Services
from hearts.server.storage.accounts import Accounts
from hearts.server.storage.database import Conflict
from hearts.server.storage.logs import Append, Event, new_id
from hearts.server.table_room import TableRoom
from hearts.table import challenge as challenges
from hearts.table import history
from hearts.table.branching import levels_at, moment_of, open_at
from hearts.table.challenge import Challenge, Entrant
from hearts.table.seating import require_seat
from hearts.table.state import Seat

MOST_ENTRANTS = 30

router = api_router("/challenges")


@router.post("", status_code=201, response_model=schema.Challenge)
async def create_challenge(
    request: Request, caller: CallerOf, body: schema.NewChallenge
) -> Response:
    """One of the caller's finished deals. Asking again gives the same challenge."""
    name, room = checks.player_name(body.name or ""), await table_room(request, body.table)
    table = room.state
    deals = history.finished_deals(await room.events_of(history.ACCOUNT_EVENTS))
    finished = next((deal for deal in deals if deal.number == body.deal), None)
    seat = history.own_seat([s.person for s in finished.seats], caller.ids) if finished else None
    if finished is None or seat is None:
        require_seat(table, caller.ids)
        if finished is None:
            raise refused(404, "no-such-deal", deal=body.deal + 1)
        raise Refused(403, "not-your-deal", Message("challenge.not-your-deal", deal=body.deal + 1))
    own = finished.seats[seat]
    opened = challenges.opened(
        table.setup.preset,
        finished.replayed(table.rules),
        seat,
        levels_at([each.seat for each in finished.seats], DEFAULT_LEVEL),
        had_help=bool(own.help),
    )
    sender = Entrant(own.name or name, room.id)
    id = hashed(f"{room.id} {finished.result['seq']} {own.person}")[: len(room.id)]
    services = services_of(request)
    if not await services.logs.heads([id]):
        services.limiter.count_table(caller.id, caller.address)
        events = [opened, challenges.entered(2, caller.id, sender)]
        with suppress(Conflict):  # asked for twice at once
            await services.logs.append(ChallengeRoom.opening(id, events))
    return answer(await _view(request, await _challenge_room(request, id), caller), status=201)


@router.get("", response_model=schema.ChallengeList)
async def list_challenges(request: Request, caller: KnownCallerOf) -> Response:
    found = await services_of(request).logs.listed(ChallengeRoom.kind, caller.ids, most=MOST_LISTED)
    listed = [
        {
            "id": id,
            "sender": None if summary["sender"] in caller.ids else summary["name"],
            "preset": summary["preset"],
            "taken_up": summary["entrants"] - 1,
            "updated": updated,
        }
        for id, summary, updated in found
    ]
    return answer({"challenges": listed})


@router.delete("/{id}")
async def unlist_challenge(request: Request, caller: CallerOf, id: str) -> Done:
    """Take a challenge off the caller's list. Its link goes on working."""
    room = await _challenge_room(request, id)
    await services_of(request).logs.unlist(room.id, caller.ids)
    return Done()


@router.get("/{id}", response_model=schema.Challenge)
async def read_challenge(request: Request, caller: CallerOf, id: str) -> Response:
    return answer(await _view(request, await _challenge_room(request, id), caller))


@router.post("/{id}/join", response_model=schema.Challenge)
async def join_challenge(request: Request, caller: CallerOf, id: str, body: Joining) -> Response:
    """Each person gets one table for it. Someone who has entered may change name."""
    name, room = checks.player_name(body.name or ""), await _challenge_room(request, id)
    fresh = Entrant(name, new_id())
    services, cards_known = services_of(request), False
    if room.state.entrant_of(caller.ids) is None:
        own = (await Accounts(services.database).of_players(caller.ids)).found.values()
        others = [table for table in own if table.parent != f"challenges/{room.id}"]
        # Finishing this one would show every hand of the other, which still counts as unaided.
        if room.state.has_unfinished_twin(others):
            raise Refused(409, "same-cards-in-play", Message("challenge.same-cards-in-play"))
        cards_known = room.state.is_known_from(others)
        services.limiter.count_table(caller.id, caller.address)

    def decide(challenge: Challenge) -> list[Event]:
        if person := challenge.entrant_of(caller.ids):
            known = challenge.entrants[person]
            if name in ("", known.name):
                return []
            return [challenges.entered(challenge.seq + 1, person, known._replace(name=name))]
        if len(challenge.entrants) >= MOST_ENTRANTS:
            raise refused(409, "challenge-full", most=MOST_ENTRANTS)
        return [challenges.entered(challenge.seq + 1, caller.id, fresh)]

    def their_table(challenge: Challenge) -> list[Append]:
        if fresh not in challenge.entrants.values():
            return []
        events = open_at(
            moment_of(challenge.deal, challenge.seat, None),
            challenge.seat,
            Seat(caller.id, name),
            challenge.levels,
            preset=challenge.preset,
            parent=f"challenges/{room.id}",
            cards_known=cards_known,
        )
        return [TableRoom.opening(fresh.table, events)]

    await room.change(decide, also=their_table)
    return answer(await _view(request, room, caller))


async def _challenge_room(request: Request, id: str) -> ChallengeRoom:
    return await (await services_of(request).hub.room(ChallengeRoom, id)).catch_up()


async def _view(request: Request, room: ChallengeRoom, caller: Caller) -> dict[str, Any]:
    challenge = room.state
    own, people = challenge.entrant_of(caller.ids), list(challenge.entrants)
    outcomes = await _outcomes(services_of(request), challenge)
    finished = {person: found for person, found in zip(people, outcomes, strict=True) if found}
    results = [
        {"name": challenge.entrants[person].name, "you": person == own, **outcome}
        for person, outcome in finished.items()
    ]
    entrant = challenge.entrants.get(own or "")
    return {
        "id": room.id,
        "sender": challenge.entrants[challenge.sender].name,
        "rules": rules_json(challenge.preset, challenge.deal.rules),
        "seat": challenge.seat,
        "levels": [level for n, level in enumerate(challenge.levels) if n != challenge.seat],
        "name": entrant and entrant.name,
        "table": entrant and entrant.table,
        "playing": len(people) - len(finished),
        "results": results if own in finished else [],
    }


async def _outcomes(services: Services, challenge: Challenge) -> list[dict[str, Any] | None]:
    """There is one for each entrant, which is None until they have finished."""
    (_, sender), *entrants = challenge.entrants.items()
    source = (await Accounts(services.database).of_tables([sender.table])).found.get(sender.table)
    logs = await asyncio.gather(
        *(services.logs.after(each.table, 0, version=TableRoom.version) for _, each in entrants)
    )
    theirs = (
        challenges.entrants_outcome(challenge, source, person, log)
        for (person, _), log in zip(entrants, logs, strict=True)
    )
    return [challenges.senders_outcome(challenge, source), *theirs]
