"""A club in memory: its log, the latest summaries of its pads, and the standings made of them."""

import asyncio
import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from itertools import islice
from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from hearts.app.call import Call
from hearts.app.follower import Heartbeat
from hearts.app.pad_room import PadRoom
from hearts.app.room import Room
from hearts.app.services import Services
from hearts.club import log
from hearts.club.limits import check_size
from hearts.club.log import Club, ClubEvent, Records
from hearts.club.pads import Briefs, PadBrief
from hearts.club.results import GameResult
from hearts.club.standings import PersonStanding, standings
from hearts.table.identity import Identity

_FEW_GAMES = 100
"""Their standings take only a few milliseconds."""
_POLLED_PADS = 100
_KEPT_STANDINGS = 3


class ClubNews(TypedDict):
    """The club or one of its pads has changed, so whatever is shown should be asked for again."""

    type: Literal["changed"]


ClubMessage: TypeAlias = ClubNews | Heartbeat


def as_member(pad: str) -> str:
    """A pad is a member of its clubs, which lets it find them and adds nothing to its own log."""
    return f"pad:{pad}"


def checked_change(club: Club, id: str, action: str, records: Records) -> list[ClubEvent]:
    """Returns the event that stores these records, or none if there are none."""
    if not (records := log.combined(records)):
        return []
    if action != "merge-file":
        records = club.in_order(records)
    check_size(club.after(records))
    return [club.change(id, action, club.superseding(records))]


class ClubRoom(Room[Club, ClubEvent]):
    kind = "club"
    version = log.VERSION
    shows_others = True

    def __init__(self, services: Services, id: str, state: Club, seq: int) -> None:
        super().__init__(services, id, state, seq)
        self._briefs: dict[str, PadBrief] = {}
        self._heard: dict[str, int] = {}
        self._pad_changes = 0
        self._standings: dict[str, tuple[list[GameResult], list[PersonStanding]]] = {}
        self._counting = asyncio.Lock()

    @staticmethod
    def fold(events: Sequence[ClubEvent], state: Club | None) -> Club:
        return log.replay(events, state)

    @staticmethod
    def summary(state: Club) -> Mapping[str, object]:
        counts = {"people": len(state.roster), "games": len(state.games)}
        return {"name": state.settings["name"], "writers": state.writers, **counts}

    @staticmethod
    def members(state: Club) -> Collection[str]:
        return {*state.writers, *map(as_member, state.by_pad)}

    def seen_by(self, event: ClubEvent, who: Identity) -> ClubNews:
        return {"type": "changed"}

    def notices(self, sent: dict[str, object]) -> list[Mapping[str, object]]:
        is_new, sent["pads"] = sent.get("pads") != self._pad_changes, self._pad_changes
        return [ClubNews(type="changed")] if is_new else []

    def polled_others(self) -> Iterable[str]:
        return islice(reversed(self.state.by_pad), _POLLED_PADS)

    def hear_of_others(self, heads: Mapping[str, int]) -> None:
        pads = self.state.by_pad
        if news := {id: n for id, n in heads.items() if id in pads and n > self._heard.get(id, 1)}:
            self._heard |= news
            self._pad_changes += 1
            self.wake_followers()

    async def briefs(self, call: Call, pads: Iterable[str]) -> Briefs:
        """Returns these pads as they stand in the store, whichever server last changed them."""
        ids, known = list(pads), self._briefs
        heads = await call.store.rows("logs", "id", "seq", id=[id for id in ids if id in known])
        stale = [head["id"] for head in heads if head["seq"] > known[head["id"]].seq]
        stale += [id for id in ids if id not in known]
        for head in await call.store.rows("logs", "id", "seq", "summary", id=stale):
            id, seq, summary = head["id"], head["seq"], json.loads(head["summary"])
            if "totals" not in summary:  # It was last changed before there were clubs.
                pad = await call.current(PadRoom, id)
                seq, summary = pad.seq, PadRoom.summary(pad.state)
            if id not in known or seq > known[id].seq:
                known[id] = PadBrief.of(seq, summary)
        return known

    async def standings(
        self, call: Call, season: str, results: list[GameResult]
    ) -> list[PersonStanding]:
        """Everyone who is watching asks at once, and the count is made for the first."""
        async with self._counting:
            kept = self._standings.get(season)
            if kept is None or kept[0] != results:
                job = partial(standings, results)
                rows = await call.run(job, "quick" if len(results) <= _FEW_GAMES else "spare")
                others = [pair for pair in self._standings.items() if pair[0] != season]
                kept = results, rows
                self._standings = dict([(season, kept), *others][:_KEPT_STANDINGS])
            return kept[1]
