"""`hearts score`: total a score sheet."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from hearts.cli import console
from hearts.cli.files import holds_something, read_file, shown_path, write_file
from hearts.cli.options import add_json, add_rules, chosen_rules, rules_title
from hearts.cli.scoreboard import show_scores
from hearts.core import checks
from hearts.core.errors import InputError, printable, shown
from hearts.core.laws import MAX_PLAYERS, MIN_PLAYERS
from hearts.core.rule_text import read_assignments, rules_code
from hearts.locales import Message
from hearts.pad.scores import Row
from hearts.pad.sheets.cells import MAX_SHEET_MB, plain, refusal
from hearts.pad.sheets.choosing import SETTINGS, Ambiguous, Doubt
from hearts.pad.sheets.reader import Sheet, read_sheet
from hearts.pad.sheets.writer import write_sheet

_SETTINGS = (*SETTINGS, "worksheet", "encoding")


class _Warning(NamedTuple):
    deal: int | None
    reason: str
    message: Message


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="sheet.file-help")
    add_rules(parser)
    for name in _SETTINGS:
        metavar = "|".join(SETTINGS.get(name, ["NAME"]))
        parser.add_argument(f"--{name}", dest=name, metavar=metavar, help=f"sheet.{name}-help")
    parser.add_argument(
        "--answer", action="append", default=[], metavar="DEAL=yes|no", help="sheet.answer-help"
    )
    parser.add_argument("--save", metavar="FILE", help="sheet.save-help")
    add_json(parser)


def score(args: Namespace) -> None:
    given, save = vars(args), args.save
    options, answers = read_assignments(args.rule), _read_answers(args.answer)
    try:
        sheet = read_sheet(
            read_file(args.file, megabytes=MAX_SHEET_MB),
            code=None if args.preset is None else rules_code(*chosen_rules(args.preset)),
            options=options,
            settings={name: given[name] for name in _SETTINGS if given[name] is not None},
            answers=answers,
            language=console.language(),
        )
    except Ambiguous as error:
        raise InputError(error.reason, _with_flags(error.doubt)) from None
    players = sheet.scores.rules.players
    asked = options.get("players", players)
    if checks.whole_number("players", asked, MIN_PLAYERS, MAX_PLAYERS) != players:
        raise refusal("other-players", count=players, asked=shown(asked))
    if save is not None:
        if holds_something(save):
            raise refusal("save-exists", path=shown_path(save))
        kind: Literal["csv", "xlsx"] = "xlsx" if save.lower().endswith(".xlsx") else "csv"
        write_file(save, write_sheet(sheet.preset, sheet.scores, kind, console.language()))
    warnings = list(_warnings(sheet, answers))
    if args.json:
        console.show_json(_as_json(sheet, warnings))
    else:
        _show(sheet, warnings)


def _read_answers(texts: Sequence[str]) -> dict[int, list[bool]]:
    answers = {}
    for text in texts:
        found = re.fullmatch(r"([1-9]\d{0,3})=((?:yes|no)(?:,(?:yes|no))*)", plain(text))
        if not found:
            raise refusal("bad-answer", value=shown(text))
        answers[int(found[1]) - 1] = [word == "yes" for word in found[2].split(",")]
    return answers


def _with_flags(doubt: Doubt) -> Message:
    if doubt.setting == "worksheet":
        return Message("sheet.name-one", question=doubt.question)
    one, other = (f"--{doubt.setting} {value}" for value in doubt.values)
    return Message("sheet.settle-with", question=doubt.question, one=one, other=other)


def _warnings(sheet: Sheet, answers: dict[int, list[bool]]) -> Iterator[_Warning]:
    scores = sheet.scores
    for deal, (row, place) in enumerate(zip(scores.rows, sheet.sheet_rows, strict=True)):
        for flag in scores.flags(row):
            yield _Warning(deal, flag.reason, Message("sheet.on-row", row=place, said=flag.message))
        if question := scores.question(row):
            said = "".join("yes," if answer else "no," for answer in answers.get(deal, ()))
            one, other = (f"--answer {deal + 1}={said}{word}" for word in ("yes", "no"))
            points = scores.in_words(row.points)
            asked = Message("sheet.taken-as-no", question=question, points=points)
            asked = Message("sheet.settle-with", question=asked, one=one, other=other)
            reason = "may-be-" + str(row.question).partition(":")[0]
            yield _Warning(deal, reason, Message("sheet.on-row", row=place, said=asked))
    for flag in sheet.flags:
        yield _Warning(None, flag.reason, flag.message)
    if doubt := sheet.doubt:
        taken = f"--{doubt.setting} {sheet.settings[doubt.setting]}"
        message = Message("sheet.taken-as", question=_with_flags(doubt), flag=taken)
        yield _Warning(None, "ambiguous", message)


def _as_json(sheet: Sheet, warnings: Sequence[_Warning]) -> dict[str, object]:
    standing = sheet.scores.standing
    return {
        "players": sheet.scores.names,
        "deals": [{"points": row.points} for row in sheet.scores.rows],
        "totals": standing.totals,
        "ranks": standing.ranks,
        "over": standing.over,
        "winners": standing.winners,
        **({"carry": standing.carry} if standing.rules.clear_bonus else {}),
        "reading": sheet.reading,
        "warnings": [
            {"deal": deal, "reason": reason, "message": console.words(message)}
            for deal, reason, message in warnings
        ],
    }


def _show(sheet: Sheet, warnings: Sequence[_Warning]) -> None:
    scores, standing = sheet.scores, sheet.scores.standing
    names, warned = list(map(printable, scores.side_names)), {each.deal for each in warnings}
    sides = len(names)
    rows = [(_label(row, n in warned), row.points[:sides]) for n, row in enumerate(scores.rows)]
    preset = rules_title(sheet.preset, scores.rules)
    console.show(Message("sheet.read-under", preset=preset, reading=sheet.reading_in_words))
    console.show()
    show_scores(scores.rules, names, rows, standing.totals[:sides], standing.ranks[:sides])
    console.show()
    winners = [names[seat] for seat in standing.winners if seat < sides]
    key = "pad.side-wins" if scores.rules.teams and len(winners) == 1 else "pad.wins"
    console.show(scores.distance() or Message(key, count=len(winners), names=winners))
    for warning in warnings:
        console.show(Message("sheet.warning", said=warning.message))


def _label(row: Row, has_warning: bool) -> str:
    parts = [Message("play.deal", deal=row.after.number)]
    if row.shooter is not None:
        parts.append(Message("sheet.note-sun" if row.sun else "sheet.note-moon"))
    if row.after.carry:
        parts.append(Message("sheet.carried", carry=row.after.carry))
    return " ".join(map(console.words, parts)) + " !" * has_warning
