"""From the bytes of a score sheet to its scores (docs/sheets.md)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from hearts.core import checks
from hearts.core.errors import InputError, malformed, shown
from hearts.core.laws import MAX_DEALS, MAX_PLAYERS
from hearts.core.presets import DEFAULT_PRESET
from hearts.core.rule_text import read_code
from hearts.core.rules import Rules
from hearts.core.text import readings
from hearts.locales import Language, Message
from hearts.pad.scores import Flag, Scores
from hearts.pad.sheets.cells import MAX_SHEET_BYTES, MAX_SHEET_MB, Line, refusal
from hearts.pad.sheets.choosing import SETTINGS, Ambiguous, Doubt, choose
from hearts.pad.sheets.columns import (
    Columns,
    find_columns,
    may_be_labels,
    may_be_points,
    split_at_names,
)
from hearts.pad.sheets.delimited import read_delimited
from hearts.pad.sheets.headings import heading_kind
from hearts.pad.sheets.layout import Layout, lay_out
from hearts.pad.sheets.reading import Reading, read_as
from hearts.pad.sheets.seating import Seating
from hearts.pad.sheets.stamp import find_stamp
from hearts.pad.sheets.xlsx import is_workbook, read_workbook

_TITLE_LINES = 10
_LETTERS_BEFORE = 12


@dataclass(frozen=True, slots=True)
class Sheet:
    preset: str
    scores: Scores
    sheet_rows: Sequence[int]
    """The row of the file on which each deal stands."""
    settings: Mapping[str, str]
    """How it was read: a value for each of `SETTINGS`."""
    flags: Sequence[Flag]
    """About the sheet as a whole. `scores` has those about each deal."""
    doubt: Doubt | None

    @property
    def reading(self) -> str:
        return self.settings["cells"] + "-minus" * (self.settings["penalties"] == "minus")

    @property
    def reading_in_words(self) -> Message:
        return Message(f"sheet.read-as-{self.reading}")


def read_sheet(
    data: bytes,
    *,
    code: str | None = None,
    options: Mapping[str, object] | None = None,
    settings: Mapping[str, str] | None = None,
    answers: Mapping[int, Sequence[bool]] | None = None,
    language: Language = "en",
) -> Sheet:
    """`code` names the rules; without it they are an exported sheet's own, or the default.

    The names set the number of players. `settings` settle how to read it: see `SETTINGS`,
    `worksheet` and `encoding`. The reader's `language` decides which encodings are likely.
    Where the sheet leaves that open, `Ambiguous` says what to ask. `answers`
    holds, for some deals, the answers to their questions in the order that they are asked.
    """
    settled = dict(settings or {})
    for name in SETTINGS.keys() & settled.keys():
        checks.one_of(name, settled[name], SETTINGS[name])
    options = options or {}
    lines = _lines_of(data, settled, language, _seating(code or DEFAULT_PRESET, options).fewest)
    stamp = find_stamp(lines[:_TITLE_LINES])
    code = code or (stamp.rules if stamp else DEFAULT_PRESET)
    name, base = read_code(code)
    if stamp:
        settled.setdefault("cells", "totals" if stamp.running else "points")
        settled.setdefault("penalties", "minus" if stamp.minus else "plus")

    def rules_for(players: int) -> Rules:
        return base.replace(**{**options, "players": players})

    seating = _seating(code, options)
    exported = _exported_layout(lines, read_code(stamp.rules)[1], seating) if stamp else None
    first = settled.get("first-column")
    layouts = {"labels": exported} if exported else _layouts(lines, seating, first)
    choice = choose(layouts, rules_for, settled)
    reading = choice.reading
    if answers or (stamp and any(row.question for row in reading.rows)):
        how = reading.layout, reading.rules, reading.way
        reading = read_as(*how, answers=answers, exported=bool(stamp))
    if len(reading.rows) > MAX_DEALS:
        raise refusal("too-many-deals", most=MAX_DEALS)
    entries = [row.entry for row in reading.rows]
    scores = Scores(reading.rules, reading.layout.names, entries, ended=bool(stamp and stamp.ended))
    is_certain = exported or options.get("players", base.players) == MAX_PLAYERS
    if len(scores.names) == MAX_PLAYERS and not is_certain:
        _check_seventh_column(reading.layout, scores)
    flags = [*reading.layout.flags, *_sheet_flags(reading, scores)]
    return Sheet(name, scores, reading.sheet_rows, choice.settings, flags, choice.doubt)


def _seating(code: str, options: Mapping[str, object]) -> Seating:
    base = read_code(code)[1]
    teams, players = options.get("teams", base.teams), options.get("players", base.players)
    # `Rules` refuses bad options later, once the sheet has said how many play.
    return Seating(2 if teams == 2 else 3 if teams == 3 else 0, 6 if players == 6 else 4)


def _lines_of(
    data: bytes, settled: Mapping[str, str], language: Language, fewest: int
) -> list[Line]:
    worksheet = settled.get("worksheet")
    if len(data) > MAX_SHEET_BYTES:
        raise malformed("file-too-large", megabytes=MAX_SHEET_MB)
    if not is_workbook(data):
        found = {"": read_delimited(_text_of(data, settled.get("encoding"), language), fewest)}
    elif (found := read_workbook(data)) and worksheet is not None:
        return found[checks.one_of("worksheet", worksheet, tuple(found))]
    if not any(found.values()):
        raise malformed("empty-file")
    names = [
        name for name, lines in found.items() if len(found) == 1 or _holds_deals(lines, fewest)
    ]
    if len(names) > 1:
        question = Message("sheet.which-worksheet", names=[shown(name) for name in names])
        raise Ambiguous(Doubt("worksheet", tuple(names), question))
    return found[names[0] if names else next(iter(found))]


def _text_of(data: bytes, encoding: str | None, language: Language) -> str:
    texts = dict(sorted(readings(data, language, encoding).items()))
    if len(texts) == 1:
        return texts.popitem()[1]
    lines = zip(*(text.split("\n") for text in texts.values()), strict=False)
    differing = next((each for each in lines if len(set(each)) > 1), tuple(texts.values()))
    # The quotation begins shortly before the first letter that differs.
    places = enumerate(zip(*differing, strict=False))
    start = max(0, next((n for n, letters in places if len(set(letters)) > 1), 0) - _LETTERS_BEFORE)
    one, other, *_ = (shown(line[start:].strip()) for line in differing)
    question = Message("sheet.which-encoding", one=one, other=other)
    raise Ambiguous(Doubt("encoding", tuple(texts), question))


def _holds_deals(lines: Sequence[Line], fewest: int) -> bool:
    """A worksheet with a fault in it counts, so that another is not read in its place."""
    try:
        header, body = split_at_names(lines, fewest)
        return bool(body) and len(find_columns(header, body, fewest).players) >= fewest
    except InputError as error:
        return error.reason != "no-names"


def _layouts(lines: Sequence[Line], seating: Seating, first: str | None) -> dict[str, Layout]:
    """The layouts by what the first column is taken for, the likelier first."""
    header, body = split_at_names(lines, seating.fewest)
    columns = find_columns(header, body, seating.fewest)
    seats = columns.players
    if not seats or any(line.cell(n) for line in (header, *body) for n in range(seats[0])):
        # What looks like a heading before the names may be a player: Ronda, or Day.
        before = seats[0] - 1 if seats else -1
        ways = {"labels": columns, "player": replace(columns, players=(before, *seats))}
        tried = ["labels", "player"] if may_be_points(body, before) else ["labels"]
        tried = ["labels"] if not header.cell(before) else [first] if first else tried
    else:
        ways = {"player": columns, "labels": replace(columns, players=seats[1:])}
        tried = ["player", "labels"] if may_be_labels(body, seats[0]) else ["player"]
        if len(seats) == MAX_PLAYERS and body and body[0].cell(seats[0]) != "0":
            tried.reverse()  # Six players with numbered deals are commoner than seven.
        tried = [first] if first else tried
    layouts: dict[str, Layout] = {}
    errors: dict[str, InputError] = {}
    for way in [way for way in tried if seating.fits(len(ways[way].players))] or tried[:1]:
        try:
            layouts[way] = lay_out(header, body, ways[way], seating)
        except InputError as error:
            errors[way] = error
    if "labels" in errors or not layouts:
        raise errors.get("labels") or errors["player"]
    return layouts


def _exported_layout(lines: Sequence[Line], rules: Rules, seating: Seating) -> Layout | None:
    """An export's columns are known, so a player may be called anything, even Total."""
    sides = rules.laws.sides
    if rules.teams:
        seating = Seating(rules.teams, rules.players, exported=True)
    for index, header in enumerate(lines[:_TITLE_LINES]):
        edges = heading_kind(header.cell(0)), heading_kind(header.cell(sides + 1))
        if edges == ("deal", "remark") and all(header.cells[: sides + 1]):
            return lay_out(header, lines[index + 1 :], Columns(tuple(range(1, sides + 1))), seating)
    return None


def _check_seventh_column(layout: Layout, scores: Scores) -> None:
    """A seventh column is as often an id, a sum or unused as it is a player."""
    if _most_fail(scores, fewest=2):
        raise refusal("seventh-column", names=[shown(name) for name in scores.names])
    # Noughts add up whoever they belong to. Only a column between two players must be a player.
    for edge in (-1, 0) if layout.deals else ():
        if not any(figures.numbers[edge] for figures in layout.deals):
            raise refusal("empty-seventh-column", name=shown(layout.names[edge]))


def _sheet_flags(reading: Reading, scores: Scores) -> list[Flag]:
    sign = reading.way.sign
    flags = [
        Flag(
            "totals-differ",
            Message(
                "sheet.totals-differ",
                row=row,
                written=[sign * total for total in written],
                due=[sign * total for total in due],
            ),
        )
        for row, written, due in reading.wrong_totals
    ]
    if _most_fail(scores, fewest=3):
        flags.append(Flag("other-rules", Message("sheet.other-rules")))
    return flags


def _most_fail(scores: Scores, *, fewest: int) -> bool:
    failing = sum(not row.adds_up for row in scores.rows)
    return failing >= fewest and 2 * failing > len(scores.rows)
