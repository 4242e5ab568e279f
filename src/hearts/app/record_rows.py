"""An imported file as a row of `records`.

A file of another program's is kept beside its deals, so that it can be read under other rules.
"""

import json
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal

from typing_extensions import TypedDict

from hearts.app.analysis import position_code
from hearts.app.refusals import Refused, refused
from hearts.app.store import Row
from hearts.bots import LEVELS
from hearts.coach.verdicts import deal_from_json, deal_json
from hearts.core.deal import Deal
from hearts.core.errors import InputError
from hearts.core.rule_text import read_code, rules_code
from hearts.game_files import GameFile, RulesChoice, read_game_file
from hearts.locales import Message
from hearts.locales.phrase import Phrase
from hearts.table.history import PERSON_IN_RECORD

MOST_IMPORTED_DEALS = 200
MAX_KEPT_FILE_MB = 2
"""In base64, so much still fits one line of the data file."""
_VERSION = 1


class OpenPosition(TypedDict):
    seat: int
    code: str
    """It names the seat's position to the analysis board."""


class UnfinishedDeal(TypedDict):
    deal: int
    positions: list[OpenPosition]
    """One for each seat whose hand is known, beginning with those that are to move."""


class FileReading(TypedDict):
    """How an imported file was read."""

    rules_from: Literal["file", "assumed", "chosen"]
    one_game: bool
    """If it is false, each deal starts from level totals."""
    notes: list[Phrase]
    unfinished: UnfinishedDeal | None
    """The last deal that stops before its end."""


PLAIN_RECORD: FileReading = {
    "rules_from": "file",
    "one_game": True,
    "notes": [],
    "unfinished": None,
}
"""It stands for a row that has no `reading`, which is always of a game record."""


def record_row(data: bytes, code: str | None = None) -> Row:
    """Returns the `summary` and `data` of a file that holds a finished deal."""
    row = preview_row(data, code)
    if not json.loads(row["summary"])["points"]:
        raise refused(400, "no-finished-deal")
    return row


def preview_row(data: bytes, code: str | None = None) -> Row:
    """`code` gives rules in place of those that the file names, or that would be assumed."""
    file = _read(data, code)
    deals = list(_numbered(file))
    finished = [deal for deal in deals if deal.points]
    unfinished = [deal for deal in deals if not deal.points]
    summary = {
        "code": rules_code(file.preset, file.rules),
        "players": file.players,
        "seats": _read_seats(file),
        "first_deal": file.start.number,
        "numbers": [deal.number for deal in finished],
        "points": [deal.points for deal in finished],
        "reading": _reading(file, unfinished),
    }
    kept = {"version": _VERSION, "deals": [deal_json(deal) for deal in finished + unfinished[-1:]]}
    if file.form != "record":
        kept["file"] = b64encode(data).decode()
    return {"summary": json.dumps(summary), "data": json.dumps(kept)}


def kept_file(row: Row) -> bytes | None:
    """Returns None for a game record, which its deals tell in full."""
    file = json.loads(row["data"]).get("file")
    return None if file is None else b64decode(file)


def _read(data: bytes, code: str | None) -> GameFile:
    choice = RulesChoice(None if code is None else read_code(code))
    try:
        return read_game_file(
            data, choice, most_deals=MOST_IMPORTED_DEALS, most_text_mb=MAX_KEPT_FILE_MB
        )
    except InputError as error:
        if error.reason in ("too-many-deals", "file-too-large"):
            raise Refused(413, error.reason, error.message) from None
        raise


def _numbered(file: GameFile) -> Iterator[Deal]:
    """A review is stored under its deal's own number, so no two deals may share one."""
    for number, deal in file.numbered.items():
        if deal.number == number:
            yield deal
        else:
            kept = deal_json(deal)
            yield deal_from_json(kept | {"place": kept["place"] | {"number": number}})


def _read_seats(file: GameFile) -> list[str] | None:
    """A record opens without its `seats` where they make no sense, as in `hearts play`."""
    if not isinstance(file.seats, list) or len(file.seats) != file.rules.players:
        return None
    return [seat if seat in LEVELS else PERSON_IN_RECORD for seat in file.seats]


def _reading(file: GameFile, unfinished: list[Deal]) -> FileReading:
    notes = list(file.notes)
    if len(unfinished) > 1:
        notes.append(Message("files.unfinished-left-out", count=len(unfinished)))
    reading: FileReading = {
        "rules_from": "assumed" if file.rules_assumed else "chosen",
        "one_game": file.game is not None or len(file.deals) < 2,
        "notes": [note.to_json() for note in notes],
        "unfinished": _positions(file.preset, unfinished[-1]) if unfinished else None,
    }
    if file.form == "record":
        reading["rules_from"] = "file"
    return reading


def _positions(preset: str, deal: Deal) -> UnfinishedDeal:
    positions: list[OpenPosition] = []
    for seat in dict.fromkeys((*deal.to_move, *range(deal.rules.players))):
        with suppress(InputError):  # The seat has no view unless its cards are known.
            positions.append({"seat": seat, "code": position_code(preset, deal, seat)})
    return {"deal": deal.number, "positions": positions}
