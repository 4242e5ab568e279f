"""`hearts score`: total score sheets, and give the standings of their games."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from hearts.cli import console
from hearts.cli.drawing import show_columns, show_heading
from hearts.cli.files import holds_something, read_file, shown_path, write_file
from hearts.cli.options import add_json, add_rules, chosen_rules, rules_title
from hearts.cli.scoreboard import show_scores
from hearts.club.results import result_of
from hearts.club.standings import PersonStanding, standings
from hearts.core import checks
from hearts.core.errors import InputError, printable, shown
from hearts.core.laws import MAX_PLAYERS, MIN_PLAYERS
from hearts.core.rule_text import read_assignments, rules_code
from hearts.core.wording import points_text
from hearts.locales import Message
from hearts.pad.scores import Row
from hearts.pad.sheets.cells import MAX_GAMES, MAX_SHEET_MB, Cells, plain, refusal
from hearts.pad.sheets.delimited import write_csv
from hearts.pad.sheets.reader import read_sheet
from hearts.pad.sheets.settings import SETTINGS, Ambiguous, Doubt
from hearts.pad.sheets.sheet import Sheet, SheetGame
from hearts.pad.sheets.writer import game_rows, write_sheet
from hearts.pad.sheets.xlsx import write_workbook

_VALUES = {
    **{name: "|".join(values) for name, values in SETTINGS.items() if name != "confirm"},
    "columns": "A=ROLE,...",
    "skip": "N,...",
    "worksheet": "NAME",
    "encoding": "NAME",
}

_Answers = Mapping[int, Sequence[bool]]


class _Warning(NamedTuple):
    deal: int | None
    reason: str
    message: Message


class _Scored(NamedTuple):
    game: SheetGame
    place: str
    """Its file and worksheet, where there are several."""
    warnings: list[_Warning]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="+", metavar="FILE", help="sheet.file-help")
    add_rules(parser)
    for name, values in _VALUES.items():
        parser.add_argument(f"--{name}", dest=name, metavar=values, help=f"sheet.{name}-help")
    parser.add_argument("--confirm", action="store_const", const="yes", help="sheet.confirm-help")
    parser.add_argument(
        "--answer", action="append", default=[], metavar="DEAL=yes|no", help="sheet.answer-help"
    )
    parser.add_argument("--save", metavar="FILE", help="sheet.save-help")
    add_json(parser)


def score(args: Namespace) -> None:
    answers = _read_answers(args.answer)
    scored: list[_Scored] = []
    deals = 0
    for path in args.file:
        own = {deal - deals: said for deal, said in answers.items()}
        name = shown_path(path) if len(args.file) > 1 else ""
        sheet = _read(path, name, args, own)
        for game in sheet.games:
            place = ", ".join(filter(None, (name, game.worksheet)))
            scored.append(_Scored(game, place, list(_warnings(game, answers, deals))))
        scored[-1].warnings.extend(_sheet_warnings(sheet))
        deals += sum(table.count for table in sheet.tables)
        if len(scored) > MAX_GAMES:
            raise refusal("too-many-games", most=MAX_GAMES)
    if max(answers, default=-1) >= deals:
        raise refusal("nothing-asked", deal=max(answers) + 1)
    games = [each.game for each in scored]
    if args.save is not None:
        _save(args.save, games)
    if args.json:
        each = list(map(_as_json, scored))
        console.show_json({**each[-1], "games": each, "standings": _standings(games)})
    elif len(scored) == 1:
        _show(scored[0])
    else:
        _show_season(scored)


def _read(path: str, name: str, args: Namespace, answers: _Answers) -> Sheet:
    """`name` is put before what is wrong with the file."""
    given, options = vars(args), read_assignments(args.rule)
    code = None if args.preset is None else rules_code(*chosen_rules(args.preset))
    settings = {key: given[key] for key in (*_VALUES, "confirm") if given[key] is not None}
    try:
        sheet = read_sheet(
            read_file(path, megabytes=MAX_SHEET_MB),
            code=code,
            options=options,
            settings=settings,
            answers=answers,
            language=console.language(),
        )
        for game in sheet.games:
            players = game.scores.rules.players
            asked = options.get("players", players)
            if checks.whole_number("players", asked, MIN_PLAYERS, MAX_PLAYERS) != players:
                raise refusal("other-players", count=players, asked=shown(asked))
    except InputError as error:
        said = _with_flags(error.doubt) if isinstance(error, Ambiguous) else error.message
        if name and error.reason != "cannot-read":
            said = Message("sheet.in-cell", place=name, cause=said)
        raise InputError(error.reason, said) from None
    return sheet


def _save(path: str, games: Sequence[SheetGame]) -> None:
    if holds_something(path):
        raise refusal("save-exists", path=shown_path(path))
    kind: Literal["csv", "xlsx"] = "xlsx" if path.lower().endswith(".xlsx") else "csv"
    first, language = games[0], console.language()
    if len(games) == 1 and not (first.final or first.date):
        write_file(path, write_sheet(first.preset, first.scores, kind, language))
        return
    rows: list[Cells] = []
    for game in games:
        extra = {**game.extra, **({"date": game.date.isoformat()} if game.date else {})}
        rows += [*game_rows(game.preset, game.scores, language, final=game.final, extra=extra), []]
    title = console.words(Message("sheet.worksheet"))
    write_file(path, write_csv(rows) if kind == "csv" else write_workbook({title: rows}))


def _read_answers(texts: Sequence[str]) -> dict[int, list[bool]]:
    answers = {}
    for text in texts:
        found = re.fullmatch(r"([1-9]\d{0,3})=((?:yes|no)(?:,(?:yes|no))*)", plain(text))
        if not found:
            raise refusal("bad-answer", value=shown(text))
        answers[int(found[1]) - 1] = [word == "yes" for word in found[2].split(",")]
    return answers


def _with_flags(doubt: Doubt) -> Message:
    if doubt.setting == "confirm":
        return Message("sheet.confirm-with", question=doubt.question)
    one, other = (f"--{doubt.setting} {printable(value)}" for value in doubt.values)
    return Message("sheet.settle-with", question=doubt.question, one=one, other=other)


def _warnings(game: SheetGame, answers: _Answers, earlier: int) -> Iterator[_Warning]:
    """`earlier` is the number of deals in the files before this game's."""
    scores = game.scores
    for deal, (row, place) in enumerate(zip(game.deals, game.sheet_rows, strict=False)):
        for flag in scores.flags(row):
            yield _Warning(deal, flag.reason, Message("sheet.on-row", row=place, said=flag.message))
        if question := scores.question(row):
            number = earlier + game.first_deal + deal
            said = "".join("yes," if answer else "no," for answer in answers.get(number, ()))
            one, other = (f"--answer {number + 1}={said}{word}" for word in ("yes", "no"))
            points = scores.in_words(row.points)
            asked = Message("sheet.taken-as-no", question=question, points=points)
            asked = Message("sheet.settle-with", question=asked, one=one, other=other)
            reason = "may-be-" + str(row.question).partition(":")[0]
            yield _Warning(deal, reason, Message("sheet.on-row", row=place, said=asked))
    for flag in game.flags:
        yield _Warning(None, flag.reason, flag.message)


def _sheet_warnings(sheet: Sheet) -> Iterator[_Warning]:
    for flag in sheet.flags:
        yield _Warning(None, flag.reason, flag.message)
    if doubt := sheet.doubt:
        taken = f"--{doubt.setting} {sheet.settings[doubt.setting]}"
        message = Message("sheet.taken-as", question=_with_flags(doubt), flag=taken)
        yield _Warning(None, "ambiguous", message)


def _standings(games: Sequence[SheetGame]) -> list[PersonStanding]:
    """Names that differ only in capitals or in width are one person."""
    spelled: dict[str, str] = {}
    results = []
    for game in (game for game in games if game.scores.rows):
        people = [spelled.setdefault(plain(name), name) for name in game.scores.names]
        result = result_of(game.scores, people)
        no_moons = (0,) * len(people)
        results.append(result._replace(deals=None, moons=no_moons) if game.final else result)
    return standings(results)


def _as_json(scored: _Scored) -> dict[str, object]:
    game, standing = scored.game, scored.game.scores.standing
    return {
        "players": game.scores.names,
        "deals": [{"points": row.points} for row in game.deals],
        "totals": standing.totals,
        "ranks": standing.ranks,
        "over": standing.over,
        "winners": standing.winners,
        **({"carry": standing.carry} if standing.rules.clear_bonus else {}),
        **({"date": game.date.isoformat()} if game.date else {}),
        "reading": game.reading,
        "warnings": [
            {"deal": deal, "reason": reason, "message": console.words(message)}
            for deal, reason, message in scored.warnings
        ],
    }


def _show(scored: _Scored) -> None:
    game, warnings = scored.game, scored.warnings
    scores, standing = game.scores, game.scores.standing
    names, warned = list(map(printable, scores.side_names)), {each.deal for each in warnings}
    sides = len(names)
    rows = [(_label(row, n in warned), row.points[:sides]) for n, row in enumerate(game.deals)]
    preset = rules_title(game.preset, scores.rules)
    console.show(Message("sheet.read-under", preset=preset, reading=game.reading_in_words))
    console.show()
    show_scores(scores.rules, names, rows, standing.totals[:sides], standing.ranks[:sides])
    console.show()
    winners = [names[seat] for seat in standing.winners if seat < sides]
    key = "pad.side-wins" if scores.rules.teams and len(winners) == 1 else "pad.wins"
    console.show(scores.distance() or Message(key, count=len(winners), names=winners))
    for warning in warnings:
        console.show(Message("sheet.warning", said=warning.message))


def _show_season(scored: Sequence[_Scored]) -> None:
    for number, each in enumerate(scored, 1):
        title = console.words(Message("sheet.game", number=number))
        show_heading("  ".join(filter(None, (title, str(each.game.date or ""), each.place))))
        _show(each)
    games = [each.game for each in scored]
    show_heading(Message("sheet.standings"))
    headings = (Message(f"sheet.{key}") for key in ("games", "wins", "mean-place", "points"))
    table = [["", *map(console.words, headings)]]
    for row in _standings(games):
        name = f"{row['rank']}. {printable(row['person'])}"
        points = points_text(games[-1].scores.rules, row["points"])
        table.append(
            [name, str(row["games"]), str(row["wins"]), f"{row['mean_place']:.2f}", points]
        )
    show_columns(table, numbers=True)
    if count := sum(bool(game.deals) and not game.scores.standing.over for game in games):
        console.show(Message("sheet.unfinished", count=count))


def _label(row: Row, has_warning: bool) -> str:
    parts = [Message("play.deal", deal=row.after.number)]
    if row.shooter is not None:
        parts.append(Message("sheet.note-sun" if row.sun else "sheet.note-moon"))
    if row.after.carry:
        parts.append(Message("sheet.carried", carry=row.after.carry))
    return " ".join(map(console.words, parts)) + " !" * has_warning
