"""Sending a finished deal to friends. The link tells nothing of the cards or of their table."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial

from typing_extensions import TypedDict

from hearts.app.accounts import ByTable, tables_of, with_accounts
from hearts.app.call import Call, Done
from hearts.app.ids import ID_LENGTH, hashed, new_id
from hearts.app.refusals import refused
from hearts.app.reviews import DealNumber
from hearts.app.room import Room
from hearts.app.store import EVENT_FIELDS, Append, Conflict, Row, read_events
from hearts.app.table_room import TableRoom
from hearts.bots import DEFAULT_LEVEL
from hearts.core import checks
from hearts.learn import challenge as challenges
from hearts.learn.challenge import Challenge, ChallengeEvent, Entrant, Outcome
from hearts.rulebook.views import RulesInfo, rules_info
from hearts.table import history
from hearts.table.branching import levels_at, moment_of, open_at
from hearts.table.seating import require_seat
from hearts.table.state import Seat, own_seat

MOST_ENTRANTS = 30


class ChallengeResult(Outcome):
    name: str
    you: bool


class ChallengeView(TypedDict):
    id: str
    sender: str
    rules: RulesInfo
    seat: int
    levels: list[str]
    name: str | None
    table: str | None
    """These are the caller's name and table, once they have entered."""
    playing: int
    """This many have entered and not finished."""
    results: list[ChallengeResult]
    """The sender's comes first. There are none until the caller has finished."""


class ChallengeSummary(TypedDict):
    id: str
    sender: str | None
    """It is None for the caller's own."""
    preset: str
    taken_up: int
    updated: float


class ChallengeList(TypedDict):
    challenges: list[ChallengeSummary]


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
        return state.entrants.keys()


async def create_challenge(
    call: Call, *, table: str, deal: DealNumber, name: str | None = None
) -> ChallengeView:
    """Sends one of the caller's finished deals. Asking again gives the same challenge."""
    name, room = checks.player_name(name or ""), await call.current(TableRoom, table)
    deals = await room.digest(history.ACCOUNT_EVENTS, history.finished_deals)
    finished = next((each for each in deals if each.number == deal), None)
    seat = own_seat([s.person for s in finished.seats], call.who.ids) if finished else None
    if finished is None or seat is None:
        require_seat(room.state, call.who.ids)
        if finished is None:
            raise refused(404, "no-such-deal", deal=deal + 1)
        raise refused(403, "challenge.not-your-deal", deal=deal + 1)
    own = finished.seats[seat]
    id = hashed(f"{room.id} {finished.result['seq']} {own.person}")[:ID_LENGTH]
    if not await call.store.rows("logs", "id", id=id):
        call.count_new()
        opened = challenges.opened(
            room.state.setup.preset,
            finished.replayed(room.state.rules),
            seat,
            levels_at([each.seat for each in finished.seats], DEFAULT_LEVEL),
            had_help=bool(own.help),
        )
        sender = challenges.entered(2, call.who.id, Entrant(own.name or name, room.id))
        with suppress(Conflict):  # It was asked for twice at once.
            await call.store.append(ChallengeRoom.opening(id, [opened, sender]))
    return await read_challenge(call, id)


async def list_challenges(call: Call) -> ChallengeList:
    return {
        "challenges": [
            {
                "id": row["id"],
                "sender": None if row["sender"] in call.who.ids else row["name"],
                "preset": row["preset"],
                "taken_up": row["entrants"] - 1,
                "updated": row["updated"],
            }
            for row in await call.listed(ChallengeRoom)
        ]
    }


async def unlist_challenge(call: Call, id: str) -> Done:
    return await call.unlist(ChallengeRoom, id)


async def read_challenge(call: Call, id: str) -> ChallengeView:
    challenge = (await call.current(ChallengeRoom, id)).state
    sender, *others = (entrant.table for entrant in challenge.entrants.values())
    logs = await call.store.rows("events", "log", *EVENT_FIELDS, log=others)
    job = partial(_outcomes, challenge, logs)
    finished, _ = await with_accounts(call.app.services, [sender], call.asker, job)
    own = challenge.entrant_of(call.who.ids)
    entrant = challenge.entrants.get(own or "")
    return {
        "id": id,
        "sender": challenge.entrants[challenge.sender].name,
        "rules": rules_info(challenge.preset, challenge.deal.rules),
        "seat": challenge.seat,
        "levels": [level for n, level in enumerate(challenge.levels) if n != challenge.seat],
        "name": entrant.name if entrant else None,
        "table": entrant.table if entrant else None,
        "playing": len(challenge.entrants) - len(finished),
        "results": [
            {**outcome, "name": challenge.entrants[person].name, "you": person == own}
            for person, outcome in finished.items()
            if own in finished
        ],
    }


async def join_challenge(call: Call, id: str, *, name: str | None = None) -> ChallengeView:
    """Each person gets one table for it. Someone who has entered may change name."""
    room, who, parent = await call.current(ChallengeRoom, id), call.who, f"challenges/{id}"
    fresh, cards_known = Entrant(checks.player_name(name or ""), new_id()), False
    if room.state.entrant_of(who.ids) is None:
        own, job = await tables_of(call.store, who.ids), partial(_has_met, room.state, parent)
        cards_known, _ = await with_accounts(call.app.services, own, call.asker, job)
        call.count_new()

    def decide(challenge: Challenge) -> list[ChallengeEvent]:
        if person := challenge.entrant_of(who.ids):
            known = challenge.entrants[person]
            if fresh.name in ("", known.name):
                return []
            return [challenges.entered(challenge.seq + 1, person, known._replace(name=fresh.name))]
        if len(challenge.entrants) >= MOST_ENTRANTS:
            raise refused(409, "challenge-full", most=MOST_ENTRANTS)
        return [challenges.entered(challenge.seq + 1, who.id, fresh)]

    def their_table(challenge: Challenge) -> list[Append]:
        if fresh not in challenge.entrants.values():
            return []
        events = open_at(
            moment_of(challenge.deal, challenge.seat, None),
            challenge.seat,
            Seat(who.id, fresh.name),
            challenge.levels,
            preset=challenge.preset,
            parent=parent,
            cards_known=cards_known,
        )
        return [TableRoom.opening(fresh.table, events)]

    await room.change(decide, also=their_table)
    return await read_challenge(call, id)


def _has_met(challenge: Challenge, parent: str, own: ByTable) -> bool:
    """Says whether a person's own tables have shown them these cards."""
    others = [table for table in own.values() if table.parent != parent]
    # Finishing this one would show every hand of the other, which still counts as unaided.
    if challenge.has_unfinished_twin(others):
        raise refused(409, "challenge.same-cards-in-play")
    return challenge.is_known_from(others)


def _outcomes(challenge: Challenge, logs: Sequence[Row], accounts: ByTable) -> dict[str, Outcome]:
    """Returns the outcome of each person who has finished, the sender's first."""
    (sender, origin), *others = challenge.entrants.items()
    source = accounts.get(origin.table)
    outcomes = {sender: challenges.senders_outcome(challenge, source)}
    for person, entrant in others:
        log = read_events((row for row in logs if row["log"] == entrant.table), TableRoom.version)
        if outcome := challenges.entrants_outcome(challenge, source, person, log):
            outcomes[person] = outcome
    return outcomes
