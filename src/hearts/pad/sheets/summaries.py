"""Tables that only sum up the games of a sheet, or are about something else."""

from collections import Counter
from collections.abc import Sequence

from hearts.locales import Message
from hearts.pad.scores import Flag
from hearts.pad.sheets.cells import Line, plain, read_number
from hearts.pad.sheets.sheet import SheetGame, SheetTable
from hearts.pad.sheets.tables import is_summary


def set_aside_summaries(tables: Sequence[SheetTable], fewest: int) -> None:
    """Marks such tables as skipped, with a warning unless the games bear them out."""
    if len(tables) < 2:
        return
    games = [game for each in tables if not each.problem for game in each.games]
    people = {plain(name) for game in games for name in game.scores.side_names}
    has_deals = any(not game.final for game in games)
    aside = [
        each
        for each in tables
        if not each.layout.table.stamp
        and (_holds_no_players(each) or _is_list(each, people, has_deals))
    ]
    if len(aside) == len(tables):
        # What was read best, or else what is longest, is the one to ask about.
        aside.remove(max(aside, key=lambda each: (bool(each.games), len(each.layout.table.lines))))
    for each in aside:
        each.is_skipped = True
    kept = [each for each in tables if not each.is_skipped]
    played = {_totals_of(game) for each in kept for game in each.games if not game.final}
    for each in kept:
        # Final scores of games whose deals are here too would count them twice.
        left = [game for game in each.games if not game.final or _totals_of(game) not in played]
        if not each.layout.table.stamp and len(left) < len(each.games):
            each.games, each.is_skipped = left or each.games, not left
    season = Counter[str]()
    for game in (game for each in kept if not each.is_skipped for game in each.games):
        season.update(dict(_totals_of(game)))
    totals = set(season.items()).union(*played)
    for each in aside:
        lines = [line for line in each.layout.table.lines if line.numeric and not is_summary(line)]
        is_about_them = any(plain(cell) in people for line in lines for cell in line.cells)
        is_scores = is_about_them or any(len(line.numeric) >= fewest for line in lines)
        each.layout.flags = []
        if is_scores and any(totals.isdisjoint(_named_numbers(line)) for line in lines):
            said = Message("sheet.skipped-table", row=each.layout.table.header.number)
            each.layout.flags = [Flag("skipped-table", said)]


def _holds_no_players(read: SheetTable) -> bool:
    return read.problem is not None and read.problem.reason in ("player-count", "side-count")


def _is_list(read: SheetTable, people: set[str], has_deals: bool) -> bool:
    """Says whether a table names each person once, with something other than deals beside them."""
    header = read.layout.table.header
    if not read.problem and not (has_deals and read.games[-1].final):
        return False
    scores = [
        header.cell(n) for n, role in read.layout.roles.items() if role in ("player", "points")
    ]
    if any(plain(heading) in people or any(map(str.isdigit, heading)) for heading in scores):
        return False
    for column, role in read.layout.roles.items():
        names = [plain(line.cell(column)) for line in read.layout.table.lines if line.numeric]
        if len(set(names)) == len(names) and (role == "name" or len(people & set(names)) > 1):
            return True
    return False


def _totals_of(game: SheetGame) -> frozenset[tuple[str, int]]:
    totals = map(abs, game.scores.standing.totals)
    return frozenset(zip(map(plain, game.scores.side_names), totals, strict=False))


def _named_numbers(line: Line) -> list[tuple[str, int]]:
    numbers = [abs(read_number(line.cells[n]) or 0) for n in line.numeric]
    return [(plain(cell), number) for cell in line.cells for number in numbers]
