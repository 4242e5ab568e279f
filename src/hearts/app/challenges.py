"""Sending a finished deal to friends: by its id on one server, or whole in a link."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

from typing_extensions import TypedDict

from hearts.app.accounts import ByTable, tables_of, with_accounts
from hearts.app.call import Call, Done
from hearts.app.challenge_room import (
    MOST_ENTRANTS,
    ChallengeRoom,
    own_challenges,
    receive,
    with_attempts,
)
from hearts.app.ids import ID_LENGTH, hashed, new_id
from hearts.app.refusals import refused
from hearts.app.reviews import DealNumber
from hearts.app.store import Append, Conflict
from hearts.app.table_room import TableRoom
from hearts.bots import DEFAULT_LEVEL
from hearts.core import checks
from hearts.learn import challenge as challenges
from hearts.learn.challenge import Attempt, Challenge, ChallengeEvent, Entrant, Outcome
from hearts.learn.challenge_link import read_link, write_link
from hearts.learn.parcel import Entry, Parcel, additions, packed
from hearts.rulebook.views import RulesInfo, rules_info
from hearts.table import history
from hearts.table.branching import levels_at, moment_of, open_at
from hearts.table.seating import require_seat
from hearts.table.state import Seat, own_seat


class ChallengeResult(Outcome):
    name: str
    you: bool


class ChallengeView(TypedDict):
    id: str
    sender: str
    rules: RulesInfo
    seat: int
    partners: list[int]
    """These seats are on the player's side."""
    levels: list[str]
    name: str | None
    table: str | None
    """These are the caller's name and table, once they have entered."""
    playing: int
    """This many have entered and not finished."""
    results: list[ChallengeResult]
    """The sender's comes first. There are none until the caller has finished."""
    finished: list[str]
    """These friends have a result."""
    may_claim: bool
    """It came in a link, and the caller may be its sender on a new device."""
    link: str | None
    """Once the caller has finished, this fragment carries the challenge to any other place."""
    reply: str | None
    """This fragment also carries the caller's result. It is for a sender who is elsewhere."""


class ChallengeSummary(TypedDict):
    id: str
    sender: str | None
    """It is None for the caller's own."""
    preset: str
    taken_up: int
    updated: float


class ChallengeList(TypedDict):
    challenges: list[ChallengeSummary]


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
        entrant = Entrant(own.name or name, room.id)
        for known in (await own_challenges(call)).get(challenges.key_of(opened), ()):
            if (await call.current(ChallengeRoom, known)).state.keeper in call.who.ids:
                # It was first sent from another place, and has been brought here.
                await receive(call, Parcel(opened, [Entry(entrant, is_own=True)]), [known])
                return await read_challenge(call, known)
        sender = challenges.entered(2, call.who.id, entrant)
        with suppress(Conflict):  # It was asked for twice at once.
            await call.store.append(ChallengeRoom.opening(id, [opened, sender]))
    return await read_challenge(call, id)


async def open_link(call: Call, *, link: str) -> ChallengeView:
    """Takes in the challenge in a link's fragment, with its result if it has one."""
    parcel = await call.run(partial(read_link, link), "quick")
    known = (await own_challenges(call)).get(challenges.key_of(parcel.opened), ())
    if not known:
        call.count_new()
    id, _ = await receive(call, parcel, known)
    return await read_challenge(call, id)


async def claim_challenge(call: Call, id: str) -> ChallengeView:
    """The caller says that they sent this challenge from another place, and sees its results."""
    room, ids = await call.current(ChallengeRoom, id), call.who.ids
    if _may_claim(room.state, ids):
        await _check_own_tables(call, room)

    def decide(challenge: Challenge) -> Sequence[ChallengeEvent]:
        if not (challenge.sender in ids or _may_claim(challenge, ids)):
            raise refused(403, "challenge.not-the-sender")
        sender = Entry(Entrant("", ""), is_own=True)
        return additions(challenge, [sender], (call.who.id, *ids))

    await room.change(decide)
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
    return await with_attempts(call, challenge, partial(_view, id, call.who.ids))


async def join_challenge(call: Call, id: str, *, name: str | None = None) -> ChallengeView:
    """Each person gets one table for it. Someone who has entered may change name."""
    room, who, parent = await call.current(ChallengeRoom, id), call.who, f"challenges/{id}"
    fresh, cards_known = Entrant(checks.player_name(name or ""), new_id()), False
    if room.state.entrant_of(who.ids) is None:
        cards_known = await _check_own_tables(call, room)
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


async def _check_own_tables(call: Call, room: ChallengeRoom) -> bool:
    """Says whether the caller has met these cards, and refuses if they are playing them now."""
    own = await tables_of(call.store, call.who.ids)
    job = partial(_has_met, room.state, f"challenges/{room.id}")
    return (await with_accounts(call.app.services, own, call.asker, job))[0]


def _has_met(challenge: Challenge, parent: str, own: ByTable) -> bool:
    others = [table for table in own.values() if table.parent != parent]
    # Finishing this one would show every hand of the other, which still counts as unaided.
    if challenge.has_unfinished_twin(others):
        raise refused(409, "challenge.same-cards-in-play")
    return challenge.is_known_from(others)


def _may_claim(challenge: Challenge, identities: Sequence[str]) -> bool:
    is_open = challenges.is_guest(challenge.sender) and challenge.entrant_of(identities) is None
    return is_open and challenge.keeper in identities


def _view(
    id: str, identities: Sequence[str], challenge: Challenge, attempts: Mapping[str, Attempt]
) -> ChallengeView:
    own, entrants = challenge.entrant_of(identities), challenge.entrants
    entrant, link, reply = entrants.get(own or ""), None, None
    if own in attempts:
        opened, (sender, *friends) = packed(challenge, attempts, own)
        link = write_link(Parcel(opened, [sender]))
        if challenges.is_guest(challenge.sender):
            reply = write_link(Parcel(opened, [sender, *(x for x in friends if x.is_own)]))
    return {
        "id": id,
        "sender": entrants[challenge.sender].name,
        "rules": rules_info(challenge.preset, challenge.deal.rules),
        "seat": challenge.seat,
        "partners": challenge.partners,
        "levels": [level for n, level in enumerate(challenge.levels) if n != challenge.seat],
        "name": entrant.name if entrant else None,
        "table": (entrant.table or None) if entrant else None,
        "playing": len(entrants) - len(attempts),
        "results": [
            {
                **challenges.outcome_of(challenge, attempt),
                "name": entrants[person].name,
                "you": person == own,
            }
            for person, attempt in attempts.items()
            if own in attempts
        ],
        "finished": [entrants[person].name for person in attempts if person != challenge.sender],
        "may_claim": _may_claim(challenge, identities),
        "link": link,
        "reply": reply,
    }
