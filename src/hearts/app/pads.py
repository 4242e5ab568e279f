"""Opening a score pad, writing on it and following it."""

import time
from typing import Annotated, Any

from annotated_types import Ge
from typing_extensions import TypedDict

from hearts.app.call import Call, Done
from hearts.app.club_pads import keep_in_clubs, kept_by_clubs, names_in, reseat_in_clubs, with_clubs
from hearts.app.follower import Follower
from hearts.app.ids import new_id
from hearts.app.pad_room import KeptPad, PadLogEvent, PadRoom, PadView, opened
from hearts.app.refusals import Refused, refused
from hearts.app.rules import chosen_rules
from hearts.app.store import Append
from hearts.club.evening import PAUSE_SECONDS
from hearts.core import checks
from hearts.core.errors import InputError
from hearts.core.laws import MAX_PLAYERS, MIN_PLAYERS
from hearts.pad.edits import Edit, read_names
from hearts.rulebook.views import RulesInfo, rules_info_of
from hearts.table.events import only


class PadSummary(TypedDict):
    id: str
    rules: RulesInfo
    names: list[str]
    deals: int
    leaders: list[int]
    over: bool
    updated: float


class PadList(TypedDict):
    pads: list[PadSummary]


async def create_pad(
    call: Call,
    *,
    names: list[str],
    preset: str | None = None,
    rules: dict[str, Any] | None = None,
    code: str | None = None,
) -> PadView:
    """The names go clockwise, and set the number of players."""
    players = checks.whole_number("players", len(names), MIN_PLAYERS, MAX_PLAYERS)
    options = rules if code else {"players": players, **(rules or {})}
    preset, chosen = chosen_rules(preset, options, code)
    events = opened(call.who.id, preset, chosen.replace(players=players) if code else chosen, names)
    return (await call.open(PadRoom, events)).view(call.who)


async def list_pads(call: Call) -> PadList:
    """A club's finished games are left to its own list."""
    rows = await call.listed(PadRoom)
    clubs = await kept_by_clubs(call, [row["id"] for row in rows])
    pads = []
    for row in rows:
        club, names = clubs.get(row["id"]), row["names"]
        if club and row["over"]:
            continue
        present = await names_in(call, club, row["id"], names) if club else {}
        shown = {"names": [present.get(name, name) for name in names]}
        pads.append(only(PadSummary, {**row, **shown, "rules": rules_info_of(row["code"])}))
    return {"pads": pads}


async def read_pad(call: Call, id: str) -> PadView:
    return (await _current(call, id)).view(call.who)


async def unlist_pad(call: Call, id: str) -> Done:
    return await call.unlist(PadRoom, id)


async def edit_pad(call: Call, id: str, body: Edit) -> PadView:
    """Answers once the edit is stored. The same edit again does nothing more."""
    room = await with_clubs(call, await call.room(PadRoom, id))
    if body["type"] == "rename" and room.present_names:
        typed = read_names(body.get("names"), room.state.pad.rules.players)
        body = {**body, "names": room.logged_names(typed)}

    def decide(kept: KeptPad) -> list[PadLogEvent]:
        # A retry succeeds even if the pad has been closed to its sender since.
        if not kept.pad.has_edit(body["id"]):
            _require_writer(room, call)
        try:
            return kept.edited(body, call.who.id)
        except InputError as error:
            if error.reason == "id-reused":
                raise Refused(409, error.reason, error.message) from None
            raise

    await room.change(decide)
    if body["type"] in ("rename", "undo"):
        await reseat_in_clubs(call, room)
        await with_clubs(call, room)
    elif body["type"] == "add" and room.dropped_by:
        # It left the owner's list as an empty table, while this deal waited on a phone.
        await call.store.update("members", {"listed": True}, player=room.state.owner, log=id)
    call.app.hub.look_at({id: room.seq})  # Its clubs are following it.
    return room.view(call.who)


async def share_pad(call: Call, id: str, *, others_may_write: bool) -> PadView:
    """The owner chooses whether others who have the link may write."""

    def decide(kept: KeptPad) -> list[PadLogEvent]:
        if kept.owner not in call.who.ids:
            raise refused(403, "pad.not-owner")
        if kept.others_may_write == others_may_write:
            return []
        return [{"seq": kept.seq + 1, "type": "shared", "others_may_write": others_may_write}]

    return (await (await _current(call, id)).change(decide)).view(call.who)


async def play_again(call: Call, id: str, *, names: list[str] | None = None) -> PadView:
    """Answers with the pad that follows this one, which has the same rules and sharing.

    `names` seats other people, or the same in another order. Only the first request's count.
    """
    room, next_id = await _current(call, id), new_id()
    (head,) = await call.store.rows("logs", "updated", id=id)
    same_evening = time.time() - head["updated"] < PAUSE_SECONDS

    def decide(kept: KeptPad) -> list[PadLogEvent]:
        if kept.next_pad:
            return []
        _require_writer(room, call)
        call.count_new()
        return [{"seq": kept.seq + 1, "type": "continued", "pad": next_id}]

    def next_pad(kept: KeptPad) -> list[Append]:
        seated = room.shown_names if names is None else names
        players = checks.whole_number("players", len(seated), MIN_PLAYERS, MAX_PLAYERS)
        rules = kept.pad.rules
        events = opened(
            kept.owner,
            kept.preset,
            rules if players == rules.players else rules.replace(players=players),
            seated,
            writers=kept.writers | {call.who.id},
            others_may_write=kept.others_may_write,
            follows=id if same_evening else None,
        )
        return [PadRoom.opening(next_id, events)]

    await room.change(decide, also=next_pad)
    assert room.state.next_pad is not None
    if room.may_write(call.who):
        await keep_in_clubs(call, room, await call.current(PadRoom, room.state.next_pad))
    return await read_pad(call, room.state.next_pad)


async def follow_pad(call: Call, id: str, since: Annotated[int, Ge(0)] = 0) -> Follower:
    return Follower(await _current(call, id), call.who, since=since, snapshots=True)


async def _current(call: Call, id: str) -> PadRoom:
    return await with_clubs(call, await call.current(PadRoom, id))


def _require_writer(room: PadRoom, call: Call) -> None:
    if not room.may_write(call.who):
        raise refused(403, "pad.read-only")
