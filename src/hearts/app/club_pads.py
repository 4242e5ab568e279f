"""A pad's side of being in a club: its other writers, its names, and where its next game goes."""

import json
import time
from collections.abc import Sequence
from functools import partial

from hearts.app.call import Call
from hearts.app.club_room import ClubRoom, as_member, checked_change
from hearts.app.ids import new_id
from hearts.app.pad_room import PadClub, PadRoom
from hearts.app.store import Damaged
from hearts.club.changes import carried_on, reseated
from hearts.club.log import Club, ClubEvent
from hearts.club.pads import PadBrief, game_id
from hearts.club.roster import present_names


async def with_clubs(call: Call, pad: PadRoom) -> PadRoom:
    """Tells a pad which clubs it is in now, and what the first of them calls its people."""
    ids = [row["log"] for row in await call.store.rows("members", "log", player=as_member(pad.id))]
    drawn_by = pad.state.drawn_by
    clubs = await _clubs(call, ids)
    left = await _clubs(call, [drawn_by] if drawn_by and not ids else [])
    names = await names_in(call, clubs[0].id, pad.id, pad.state.pad.names) if clubs else {}
    pad.clubs, pad.dropped_by, pad.present_names = clubs, next(iter(left), None), names
    return pad


async def names_in(call: Call, club_id: str, pad: str, names: Sequence[str]) -> dict[str, str]:
    """Returns the present names of those whom a club has renamed since a pad was written."""
    try:
        club = (await call.current(ClubRoom, club_id)).state
    except Damaged:
        return {}  # Its pads are still whole.
    return present_names(club, club.by_pad[pad], list(names)) if pad in club.by_pad else {}


async def kept_by_clubs(call: Call, pads: Sequence[str]) -> dict[str, str]:
    """Returns the club of each of these pads that is in one on the caller's list."""
    clubs = [club["id"] for club in await call.listed(ClubRoom)]
    members = {as_member(pad): pad for pad in pads}
    rows = await call.store.rows("members", "player", "log", player=list(members), log=clubs)
    return {members[row["player"]]: row["log"] for row in rows}


async def keep_in_clubs(call: Call, earlier: PadRoom, later: PadRoom) -> None:
    """Puts the game that follows a club's game in that club too. Asking again adds nothing."""
    seated = earlier.logged_names(later.state.first_names)
    if sorted(seated) != sorted(earlier.state.pad.names):
        return  # A new name would be taken for the person who had the seat before.
    for club in earlier.clubs:
        # Whoever may write on a pad has been let by its owner.
        if later.state.owner in club.writers:
            room = await call.room(ClubRoom, club.id)
            await room.change(partial(_carry_on, earlier.id, later, seated))


async def reseat_in_clubs(call: Call, pad: PadRoom) -> None:
    """Has its clubs follow a change of names on a pad. Asking again changes nothing."""

    def decide(club: Club) -> Sequence[ClubEvent]:
        game, brief = club.by_pad.get(pad.id), PadBrief.of(pad.seq, PadRoom.summary(pad.state))
        games = reseated(club, game, brief, time.time()) if game else []
        return checked_change(club, new_id(), "change-game", {"games": games})

    for club in pad.clubs:
        await (await call.room(ClubRoom, club.id)).change(decide)


async def _clubs(call: Call, ids: list[str]) -> list[PadClub]:
    """Their summaries say enough, so none is loaded."""
    heads = await call.store.rows("logs", "id", "summary", id=ids) if ids else []
    clubs = sorted((head["id"], json.loads(head["summary"])) for head in heads)
    return [PadClub(id, club["name"], frozenset(club["writers"])) for id, club in clubs]


def _carry_on(earlier: str, later: PadRoom, seated: list[str], club: Club) -> Sequence[ClubEvent]:
    id, game = game_id(later.id), club.by_pad.get(earlier)
    pad = PadBrief.of(later.seq, PadRoom.summary(later.state))
    if game is None or id in club.records["games"] or later.id in club.by_pad:
        return []
    if len(pad.names) != len(game["names"]):
        return []
    games = [carried_on(club, game, later.id, pad, seated, time.time())]
    return checked_change(club, id, "add-pad", {"games": games})
