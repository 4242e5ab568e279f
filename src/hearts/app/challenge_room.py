"""A challenge in memory, who has finished it, and taking in one that comes from elsewhere."""

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from hearts.app.accounts import ByTable, salvage, tables_of, with_accounts
from hearts.app.call import Call
from hearts.app.ids import ID_LENGTH, hashed
from hearts.app.refusals import refused
from hearts.app.room import Room
from hearts.app.runner import Result
from hearts.app.store import EVENT_FIELDS, Conflict, Row, read_events
from hearts.app.table_room import TableRoom
from hearts.learn import challenge as challenges
from hearts.learn.challenge import Attempt, Challenge, ChallengeEvent
from hearts.learn.parcel import Parcel, additions

MOST_ENTRANTS = 30


class ChallengeRoom(Room[Challenge, ChallengeEvent]):
    kind = "challenge"
    version = challenges.VERSION

    @staticmethod
    def fold(events: Sequence[ChallengeEvent], state: Challenge | None) -> Challenge:
        return challenges.replay(events, state)

    @staticmethod
    def summary(state: Challenge) -> Mapping[str, object]:
        name, entrants = state.entrants[state.sender].name, len(state.entrants)
        return {"sender": state.sender, "name": name, "preset": state.preset, "entrants": entrants}

    @staticmethod
    def members(state: Challenge) -> Collection[str]:
        people = filter(None, (*state.entrants, state.keeper))
        return {person for person in people if not challenges.is_guest(person)}


async def with_attempts(
    call: Call, challenge: Challenge, job: Callable[[Challenge, dict[str, Attempt]], Result]
) -> Result:
    """Has the runner do a job on the attempts of those who have finished, the sender's first."""
    sender, *others = challenge.entrants.values()
    tables = [entrant.table for entrant in others if entrant.attempt is None]
    logs = await call.store.rows("events", "log", *EVENT_FIELDS, log=tables)
    work = partial(_on_attempts, challenge, logs, job)
    return (await with_accounts(call.app.services, [sender.table], call.asker, work))[0]


async def own_challenges(call: Call) -> dict[str, list[str]]:
    """Returns the ids of the caller's challenges, by key."""
    store, logs = call.store, await tables_of(call.store, call.who.ids)
    heads = await salvage(
        lambda some: store.rows("logs", "id", id=some, kind=ChallengeRoom.kind), logs, set()
    )
    openings = await salvage(
        lambda some: store.rows("events", "log", *EVENT_FIELDS, log=some, seq=1),
        [head["id"] for head in heads],
        set(),
    )
    return await call.run(partial(_by_key, openings), "spare")


def copy_id(call: Call, key: str) -> str:
    """Nobody else can work this id out, so nobody can take it first."""
    return hashed(f"{call.who.id} keeps challenge {key}")[:ID_LENGTH]


async def receive(
    call: Call, parcel: Parcel, known: Sequence[str], times: Sequence[float] = ()
) -> tuple[str, bool]:
    """Returns the id of the challenge that now holds all of a parcel, and whether any was new.

    `known` are the caller's challenges with its key. One that is somebody else's is never added
    to, so the caller gets a copy instead. `times` are when a copy was made and last changed.
    """
    rooms = [await call.current(ChallengeRoom, id) for id in known]
    for room in sorted(rooms, key=lambda room: not room.state.belongs_to(call.who.ids)):
        finished = await with_attempts(call, room.state, _people)
        decide = partial(_additions, parcel, call, finished)
        if not decide(room.state):
            return room.id, False
        if room.state.belongs_to(call.who.ids):
            return (await room.change(decide)).id, True
    id = copy_id(call, challenges.key_of(parcel.opened))
    opened: ChallengeEvent = {**parcel.opened, "keeper": call.who.id}
    events = [opened, *_additions(parcel, call, (), challenges.replay([opened]))]
    try:
        dates = [times[0], *[times[-1]] * (len(events) - 1)] if times else ()
        await call.store.append(replace(ChallengeRoom.opening(id, events), times=dates))
    except Conflict:  # It arrived twice at once.
        return await receive(call, parcel, [id])
    return id, True


def _additions(
    parcel: Parcel, call: Call, finished: Collection[str], challenge: Challenge
) -> Sequence[ChallengeEvent]:
    events = additions(challenge, parcel.entries, (call.who.id, *call.who.ids), finished)
    if events and len(challenges.replay(events, challenge).entrants) > MOST_ENTRANTS:
        raise refused(409, "challenge-full", most=MOST_ENTRANTS)
    return events


def _people(challenge: Challenge, attempts: Mapping[str, Attempt]) -> set[str]:
    return set(attempts)


def _by_key(openings: Sequence[Row]) -> dict[str, list[str]]:
    found = defaultdict(list)
    for row in sorted(openings, key=lambda row: row["log"]):
        with suppress(json.JSONDecodeError):  # Damage to one must not bar all the others.
            found[challenges.key_of(*read_events([row], ChallengeRoom.version))].append(row["log"])
    return dict(found)


def _on_attempts(
    challenge: Challenge,
    logs: Sequence[Row],
    job: Callable[[Challenge, dict[str, Attempt]], Result],
    accounts: ByTable,
) -> Result:
    (sender, origin), *others = challenge.entrants.items()
    source = accounts.get(origin.table)
    attempts = {sender: challenges.senders_attempt(challenge, source)}
    for person, entrant in others:
        log = read_events((row for row in logs if row["log"] == entrant.table), TableRoom.version)
        if attempt := entrant.attempt or challenges.entrants_attempt(
            challenge, source, person, log
        ):
            attempts[person] = attempt
    return job(challenge, attempts)
