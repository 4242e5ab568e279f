"""Keys, which name a game, a pad or a challenge in every place that it reaches.

An id lets a person in, and may be somebody else's. So no id goes into a file or is taken from one.
"""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import count

from hearts.app.accounts import salvage, tables_of
from hearts.app.call import Call
from hearts.app.club_room import ClubRoom
from hearts.app.ids import ID_LENGTH, hashed
from hearts.app.store import Damaged, Row
from hearts.learn.challenge import key_of as challenge_key
from hearts.table.state import board_of, day_of, is_challenge

ORIGIN = "origin"
"""An imported log keeps its key under this name in its first event, and a record in its summary."""


@dataclass
class Holdings:
    """What the caller has in this place."""

    heads: dict[str, Row] = field(default_factory=dict)
    """The `kind`, `created` and `updated` of each log and record, by id."""
    keys: dict[str, str] = field(default_factory=dict)
    versions: dict[tuple[str, str], list[str]] = field(default_factory=lambda: defaultdict(list))
    """The ids that have each kind and key. There are several where play went on differently."""
    parents: dict[str, str] = field(default_factory=dict)
    follows: dict[str, str] = field(default_factory=dict)
    """The pad before each pad of an evening."""
    sealed: set[str] = field(default_factory=set)
    """These tables play a challenge whose cards only this server knows."""
    others_pads: set[str] = field(default_factory=set)
    """The caller has written on these, or has them in a club, but does not own them."""
    lost: set[str] = field(default_factory=set)

    def add(self, id: str, key: str, head: Row) -> None:
        self.heads[id], self.keys[id] = head, key
        self.versions[head["kind"], key].append(id)

    def key_of(self, id: str) -> str:
        return self.keys.get(id) or first_key(id)

    def latest(self, kind: str) -> list[str]:
        ids = (id for id, head in self.heads.items() if head["kind"] == kind)
        return sorted(ids, key=lambda id: -self.heads[id]["updated"])


def first_key(id: str) -> str:
    """Returns the key of something that began in this place."""
    return hashed(f"key of {id}")[:ID_LENGTH]


def import_ids(player: str, kind: str, key: str) -> Iterator[str]:
    """Nobody else can work these ids out, and two imports at once choose the same."""
    return (hashed(f"{player} imports {kind} {key} {n}")[:ID_LENGTH] for n in count())


async def holdings_of(call: Call) -> Holdings:
    store, players, held = call.store, call.who.ids, Holdings()
    ids, fields = await tables_of(store, players), ("id", "kind", "created", "updated")
    clubs = await own_clubs(call, ids, held.lost)
    ids = list({*ids, *await _pads_in(call, clubs, held.lost)})
    heads = await salvage(lambda some: store.rows("logs", *fields, id=some), ids, held.lost)
    heads = [head for head in heads if head["kind"] != "club" or head["id"] in clubs]
    rows = await salvage(
        lambda some: store.rows("events", "log", "data", log=some, seq=1), ids, held.lost
    )
    openings = {}
    for row in rows:
        try:
            openings[row["log"]] = json.loads(row["data"])
        except json.JSONDecodeError:
            held.lost.add(row["log"])
    for head in sorted(heads, key=lambda head: (head["created"], head["id"])):
        if opened := openings.get(id := head["id"]):
            key = challenge_key(opened) if head["kind"] == "challenge" else opened.get(ORIGIN)
            held.add(id, key or first_key(id), head)
            if head["kind"] == "pad" and opened["owner"] not in players:
                held.others_pads.add(id)
            if opened.get("follows"):
                held.follows[id] = opened["follows"]
            if (parent := opened.get("parent")) and not (board_of(parent) or day_of(parent)):
                held.parents[id] = parent
            if is_challenge(opened.get("parent")) and ORIGIN not in opened:
                challenge = openings.get(opened["parent"].partition("/")[2], {})
                if challenge.get("keeper") not in players:
                    held.sealed.add(id)
    for row in await store.rows("records", "id", "summary", "created", player=players):
        key = json.loads(row["summary"]).get(ORIGIN) or first_key(row["id"])
        dates = {"created": row["created"], "updated": row["created"]}
        held.add(row["id"], key, {"kind": "record", **dates})
    return held


async def own_clubs(call: Call, logs: Sequence[str], lost: set[str]) -> list[str]:
    """A club is its owner's data, and not its scorers'."""
    read = partial(call.store.rows, "logs", "id", "summary", kind=ClubRoom.kind)
    heads = await salvage(lambda some: read(id=some), logs, lost)
    return [h["id"] for h in heads if json.loads(h["summary"])["writers"][0] in call.who.ids]


async def _pads_in(call: Call, clubs: Sequence[str], lost: set[str]) -> list[str]:
    pads: list[str] = []
    for id in clubs:
        try:
            pads += (await call.current(ClubRoom, id)).state.by_pad
        except (Damaged, json.JSONDecodeError):
            lost.add(id)
    return pads
