"""Imported records, reviews and puzzle practice in the data file."""

import json
import re
from base64 import b64decode
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from hearts.app.archive.file import Line
from hearts.app.archive.keys import ORIGIN, first_key
from hearts.app.record_rows import record_row
from hearts.app.store import Row, to_json
from hearts.coach.verdicts import GRADED_FROM, VERSION, Review, choices, is_outdated, when
from hearts.core import checks
from hearts.core.deal_checks import MAX_TOTAL
from hearts.core.record import written_record
from hearts.core.rule_text import read_code
from hearts.core.shapes import WrittenDeal
from hearts.core.standing import Standing
from hearts.learn.puzzles import WAITS, Practice
from hearts.locales import LANGUAGES, Message
from hearts.table.account import play_fingerprint
from hearts.table.steps import read_time

REVIEWS_IN_A_LINE = 100
PUZZLES_IN_A_LINE = 1000


def record_fields(row: Row) -> dict[str, Any]:
    summary, kept = json.loads(row["summary"]), json.loads(row["data"])
    if "file" in kept:
        is_chosen = summary["reading"]["rules_from"] == "chosen"
        return {"file": kept["file"], "code": summary["code"] if is_chosen else None}
    deals = kept["deals"]
    preset, rules = read_code(summary["code"])
    totals, carry = deals[0]["place"]["totals"], deals[0]["place"].get("carry", 0)
    start = Standing(rules, tuple(totals), summary["first_deal"], carry=carry)
    names = WrittenDeal.__annotations__
    written = [{name: deal[name] for name in names if name in deal} for deal in deals]
    record = written_record(preset, summary["players"], start, written, seats=summary.get("seats"))
    return {"record": record}


def read_record(line: Line) -> Row:
    """Returns a row of `records`, but for its `id` and `player`."""
    fields = line.fields()
    if "file" in fields:
        row = record_row(b64decode(fields["file"], validate=True), fields["code"])
    else:
        row = record_row(json.dumps(fields["record"]).encode())
    summary = json.dumps({**json.loads(row["summary"]), ORIGIN: line.key})
    return {**row, "summary": summary, "created": read_time(fields["created"])}


def review_fields(rows: Sequence[Row]) -> dict[str, Any]:
    reviews = [
        {"own": row["player"] is not None, "created": row["created"], **json.loads(row["data"])}
        for row in rows
    ]
    return {"version": VERSION, "reviews": reviews}


def stray_key(row: Row) -> str:
    """Names a review whose game is no longer the caller's by what it reviews."""
    deal = json.loads(row["data"])["deal"]
    return first_key(to_json([deal["hands"], deal["plays"], row["seat"]]))


def read_reviews(line: Line, game: str, player: str) -> list[Row]:
    """Returns rows of `reviews`. Those of another version are worked out again when asked for."""
    fields, rows = line.fields(), {}
    given: list[Any] = checks.items("reviews", fields["reviews"], REVIEWS_IN_A_LINE)
    for each in given if fields["version"] == VERSION else ():
        review = _read_review(each)
        rows[review.deal.number, review.seat] = {
            "game": game,
            "deal": review.deal.number,
            "seat": review.seat,
            "player": player if checks.boolean("own", each["own"]) else None,
            "version": VERSION,
            "data": to_json(review.to_json()),
            "cost": float(review.cost),
            "created": read_time(each["created"]),
        }
    return list(rows.values())


def replacement(given: Row, stored: Row | None) -> Row | None:
    """Returns the row to store in place of the one that is here, if a file's adds anything."""
    if stored is None or stored["version"] != VERSION:
        return given
    new, old = (json.loads(row["data"]) for row in (given, stored))
    if play_fingerprint(new["deal"]) != play_fingerprint(old["deal"]):
        # The play was undone and made again, so the later review stands.
        return given if given["created"] > stored["created"] else None
    # The present coach's verdicts stand, and a review that was opened in either place is one's own.
    verdicts = given if is_outdated(old) and not is_outdated(new) else stored
    merged = {**verdicts, "player": stored["player"] or given["player"]}
    return None if merged == stored else merged


def latest_practice(rows: Sequence[Row]) -> dict[str, Practice]:
    found = [(row["puzzle"], Practice(row["streak"], row["due"])) for row in rows]
    return dict(sorted(found, key=lambda each: each[1].answered))


def read_practice(line: Line) -> dict[str, Practice]:
    found = {}
    puzzles: Mapping[Any, Any] = checks.table(
        "puzzles", line.fields()["puzzles"], PUZZLES_IN_A_LINE
    )
    for id, (streak, due) in puzzles.items():
        if not re.fullmatch("[0-9a-f]{20}", id):
            raise ValueError("not a puzzle")
        found[id] = Practice(checks.whole_number("streak", streak, 0, len(WAITS)), read_time(due))
    return found


def _read_review(kept: dict[str, Any]) -> Review:
    """The coach is not asked again, but the review must fit its deal and have words."""
    review = Review.from_json(kept)
    seat = checks.whole_number("seat", review.seat, 0, review.deal.rules.players - 1)
    if review.deal.points is None:
        raise ValueError("not a finished deal")
    for verdict, (position, move) in zip(review.moves, choices(review.deal, seat), strict=True):
        moment = when(position.view(seat))
        position.move(seat, verdict.best)
        checks.one_of("grade", verdict.grade, ("good", *GRADED_FROM))
        fits = verdict.played == move and repr(verdict.when) == repr(moment)
        if not (fits and type(verdict.cost) in (int, float) and 0 <= verdict.cost <= MAX_TOTAL):
            raise ValueError("not a verdict on this move")
        for message in _messages(verdict.why):
            _check_words(message)
    return review


def _messages(argument: object) -> Iterator[Message]:
    """Yields the innermost first, so that none is put into words before its parts are checked."""
    if isinstance(argument, Message):
        yield from _messages(list(argument.args.values()))
        yield argument
    elif isinstance(argument, list):
        for item in argument:
            yield from _messages(item)
    elif isinstance(argument, str):
        argument.encode()  # Half a surrogate pair could never be sent.
    else:
        checks.whole_number("argument", argument, -MAX_TOTAL, MAX_TOTAL)


def _check_words(message: Message) -> None:
    # A key names a file of the catalogue, so it must not be able to name any other.
    names = (message.key.partition(".")[0], *message.args)
    if not all(re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII) for name in names):
        raise ValueError("not a key or a slot")
    try:
        for language in LANGUAGES:
            message.text(language)
    except OSError:
        raise ValueError("not in the catalogue") from None
