"""Files of played deals that a person brings to be reviewed (docs/game-files.md)."""

import json
import time
from functools import partial

from typing_extensions import TypedDict

from hearts.app.archive.keys import ORIGIN, first_key
from hearts.app.call import MOST_LISTED, Call, Done
from hearts.app.ids import is_id, new_id
from hearts.app.past_games import PastGameView, imported_game
from hearts.app.record_rows import kept_file, preview_row, record_row
from hearts.app.refusals import refused
from hearts.app.store import Row


class ImportedGame(PastGameView):
    created: float


class ImportedGames(TypedDict):
    games: list[ImportedGame]


async def import_record(call: Call, file: bytes, code: str | None = None) -> PastGameView:
    """Keeps a file's deals, to be reviewed. `code` gives the rules to read it under."""
    call.count_new()
    own = {"id": new_id(), "player": call.who.id, "created": time.time()}
    row = {**own, **await call.run(partial(record_row, file, code), "spare")}
    await call.store.put("records", row)
    return imported_game(row).view(call.who.ids)


async def preview_record(call: Call, file: bytes, code: str | None = None) -> PastGameView:
    """Reads a file and keeps nothing, so it needs no finished deal. Its `id` is empty."""
    row = await call.run(partial(preview_row, file, code), "spare")
    return imported_game({"id": "", **row}).view(())


async def list_records(call: Call) -> ImportedGames:
    fields, latest = ("id", "player", "summary", "created"), ("created", MOST_LISTED)
    rows = await call.store.rows("records", *fields, latest=latest, player=call.who.ids)
    ids = call.who.ids
    return {"games": [{**imported_game(row).view(ids), "created": row["created"]} for row in rows]}


async def change_record_rules(call: Call, id: str, *, code: str) -> PastGameView:
    """Reads the caller's file again under these rules. A refusal leaves it as it was."""
    old = await _own_row(call, id)
    if (file := kept_file(old)) is None:
        raise refused(422, "files.names-its-rules")
    new = await call.run(partial(record_row, file, code), "spare")
    summary, earlier = json.loads(new["summary"]), json.loads(old["summary"])
    # Under other rules it is another game, which a data file must not take for the earlier one.
    is_same = summary["code"] == earlier["code"]
    summary[ORIGIN] = earlier.get(ORIGIN) if is_same else first_key(new_id())
    new = {**new, "summary": json.dumps(summary)}
    await call.store.update("records", new, id=id)
    if not is_same:
        await call.store.delete("reviews", game=id)
    return imported_game({**old, **new}).view(call.who.ids)


async def remove_record(call: Call, id: str) -> Done:
    """Deletes a record that the caller imported, and its reviews."""
    await _own_row(call, id, "id")
    await call.store.delete("reviews", game=id)
    await call.store.delete("records", id=id)
    return {}


async def _own_row(call: Call, id: str, *fields: str) -> Row:
    players = call.who.ids
    rows = await call.store.rows("records", *fields, id=id, player=players) if is_id(id) else []
    if not rows:
        raise refused(404, "no-such-game")
    return rows[0]
