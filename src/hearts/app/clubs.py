"""Opening a club, editing it, and choosing who may write."""

import json
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from random import Random
from secrets import compare_digest
from typing import Any

from typing_extensions import TypedDict

from hearts.app.call import Call, Done
from hearts.app.club_room import ClubRoom, checked_change
from hearts.app.follower import Follower
from hearts.app.ids import ID_LENGTH, hashed, new_id
from hearts.app.pad_evening import MOST_GAMES
from hearts.app.pad_room import PadRoom, opened
from hearts.app.refusals import refused
from hearts.app.rules import chosen_rules
from hearts.app.store import Append, Conflict, Receipt
from hearts.club import changes
from hearts.club.draw import rules_by_size
from hearts.club.edits import ClubEdit, Context
from hearts.club.evening import last_evening
from hearts.club.limits import MOST_SCORERS, conflict
from hearts.club.log import Club, ClubEvent, Game
from hearts.club.pads import rules_of
from hearts.club.roster import read_name
from hearts.club.view import ClubContents, Named, club_contents
from hearts.core import checks
from hearts.core.rule_text import rules_code
from hearts.pad.edits import read_id
from hearts.table.events import only


class ClubView(ClubContents):
    id: str
    seq: int
    is_owner: bool
    may_write: bool
    invitation: str | None
    """The key that makes a scorer of whoever has it. Only the owner is told."""
    scorers: list[Named]
    """Only the owner is told."""


class ClubSummary(TypedDict):
    id: str
    name: str
    people: int
    games: int
    updated: float


class ClubList(TypedDict):
    clubs: list[ClubSummary]


async def create_club(
    call: Call,
    *,
    name: str,
    id_: str | None = None,
    people: list[str] | None = None,
    preset: str | None = None,
    rules: dict[str, Any] | None = None,
    code: str | None = None,
) -> ClubView:
    """The same `id` again answers with the same club."""
    code = rules_code(*chosen_rules(preset, rules, code))
    records = changes.opening(name, code, people or (), time.time())
    events: list[ClubEvent] = [
        {"seq": 1, "type": "opened", "owner": call.who.id},
        {"seq": 2, "type": "changed", "id": "", "action": "open", "records": records},
    ]
    request = new_id() if id_ is None else read_id("id", id_)
    id = hashed(f"{call.who.id} opens club {request}")[:ID_LENGTH]
    call.count_new()
    with suppress(Conflict):
        await call.store.append(ClubRoom.opening(id, events))
    return await read_club(call, id)


async def list_clubs(call: Call) -> ClubList:
    """The caller may write in each of them."""
    return {"clubs": [only(ClubSummary, row) for row in await call.listed(ClubRoom)]}


async def read_club(call: Call, id: str) -> ClubView:
    return await _view(call, await call.current(ClubRoom, id))


async def unlist_club(call: Call, id: str) -> Done:
    return await call.unlist(ClubRoom, id)


async def follow_club(call: Call, id: str) -> Follower:
    room = await call.current(ClubRoom, id)
    return Follower(room, call.who, since=room.seq, snapshots=False)


async def edit_club(call: Call, id: str, body: ClubEdit) -> ClubView:
    """Answers once the edit is stored. The same edit again does nothing more."""
    receipt = Receipt(read_id("id", body["id"]), hashed(json.dumps(body, sort_keys=True)))
    room = await call.current(ClubRoom, id)
    require_writer(room.state, call)
    pads = [game["pad"] for game in last_evening(room.state)]
    if body["type"] == "add-pad":
        earlier = checks.items("earlier", body.get("earlier", []), MOST_GAMES)
        pads += [(await own_pad(call, str(pad))).id for pad in (*earlier, body["pad"])]
    elif body["type"] == "change-game" and body["game"] in room.state.games:
        pads.append(room.state.games[body["game"]]["pad"])
    context = Context(time.time(), await room.briefs(call, pads), Random(), new_id)
    games: list[Game] = []

    def decide(club: Club) -> list[ClubEvent]:
        require_writer(club, call)
        records = changes.records_for(club, body, context)
        games[:] = records.get("games", ())
        return checked_change(club, body["id"], body["type"], records)

    def new_pads(club: Club) -> list[Append]:
        if body["type"] != "draw":
            return []
        call.count_new()
        return [_table_pad(id, club, game) for game in games if "gone" not in game]

    await room.change(decide, receipt=receipt, also=new_pads)
    if body["type"] in ("draw", "undo"):
        await _unlist_unused(call, room, games)
    return await _view(call, room)


async def invite_scorers(call: Call, id: str, *, open: bool) -> ClubView:
    """The owner makes an invitation or withdraws it. Those who have taken it up stay."""

    def decide(club: Club) -> list[ClubEvent]:
        _require_owner(club, call)
        if open == (club.invitation is not None):
            return []
        return _access(club, new_id() if open else None, club.scorers.items())

    return await _view(call, await (await call.room(ClubRoom, id)).change(decide))


async def join_club(call: Call, id: str, *, invitation: str, name: str) -> ClubView:
    """The caller becomes a scorer. The owner will know them by `name`."""
    room = await call.current(ClubRoom, id)

    def decide(club: Club) -> list[ClubEvent]:
        if club.may_write(call.who.ids):
            return []
        if not (club.invitation and compare_digest(hashed(invitation), hashed(club.invitation))):
            raise refused(403, "roster.bad-invitation")
        if len(club.scorers) >= MOST_SCORERS:
            raise conflict("too-many-scorers", most=MOST_SCORERS)
        scorers = [*club.scorers.items(), (call.who.id, read_name(name))]
        return _access(club, club.invitation, scorers)

    return await _view(call, await room.change(decide))


async def dismiss_scorer(call: Call, id: str, scorer: str) -> ClubView:
    """The invitation gets a new key, or they could come straight back."""

    def decide(club: Club) -> list[ClubEvent]:
        _require_owner(club, call)
        staying = [each for each in club.scorers.items() if _handle(id, each[0]) != scorer]
        if len(staying) == len(club.scorers):
            return []
        return _access(club, club.invitation and new_id(), staying)

    return await _view(call, await (await call.room(ClubRoom, id)).change(decide))


def require_writer(club: Club, call: Call) -> None:
    if not club.may_write(call.who.ids):
        raise refused(403, "roster.club-read-only")


async def own_pad(call: Call, id: str) -> PadRoom:
    """A club's scorers may write on its pads, so only a pad's owner may put it in one."""
    pad = await call.current(PadRoom, id)
    if pad.state.owner not in call.who.ids:
        raise refused(403, "roster.not-own-pad")
    return pad


async def _view(call: Call, room: ClubRoom) -> ClubView:
    club, may_write = room.state, room.state.may_write(call.who.ids)
    is_owner = club.owner in call.who.ids
    pads = await room.briefs(call, (game["pad"] for game in last_evening(club)))
    scorers = club.scorers.items() if is_owner else ()
    return {
        **club_contents(club, pads, may_write=may_write),
        "id": room.id,
        "seq": club.seq,
        "is_owner": is_owner,
        "may_write": may_write,
        "invitation": club.invitation if is_owner else None,
        "scorers": [{"id": _handle(room.id, player), "name": name} for player, name in scorers],
    }


def _table_pad(id: str, club: Club, game: Game) -> Append:
    """It is the owner's whoever drew, so that a dismissed scorer keeps no way in."""
    preset, rules = rules_of(club.settings["code"])
    sized = rules_by_size(rules)[len(game["names"])]
    events = opened(club.owner, preset, sized, game["names"], drawn_by=id)
    return PadRoom.opening(game["pad"], events)


async def _unlist_unused(call: Call, room: ClubRoom, games: Sequence[Game]) -> None:
    """The empty pads of a draw that was taken back would only clutter the first screen."""
    dropped = [
        game["pad"] for game in games if game["round"] and game["id"] not in room.state.games
    ]
    pads = await room.briefs(call, dropped)
    if unused := [id for id in dropped if id in pads and not pads[id].deals]:
        await call.store.update("members", {"listed": False}, player=room.state.owner, log=unused)


def _require_owner(club: Club, call: Call) -> None:
    if club.owner not in call.who.ids:
        raise refused(403, "roster.not-club-owner")


def _access(
    club: Club, invitation: str | None, scorers: Iterable[tuple[str, str]]
) -> list[ClubEvent]:
    seq = club.seq + 1
    return [{"seq": seq, "type": "access", "invitation": invitation, "scorers": dict(scorers)}]


def _handle(club: str, player: str) -> str:
    """A player's id is a secret, so the owner is given this in its place."""
    return hashed(f"{player} scores for {club}")[:ID_LENGTH]
