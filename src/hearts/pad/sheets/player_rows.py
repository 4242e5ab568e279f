"""Tables with a row for each player, or for each player and deal."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from hearts.core.errors import shown
from hearts.core.laws import MIN_PLAYERS
from hearts.locales import Message
from hearts.pad.sheets.cells import MAX_COLUMNS, day_in, plain, read_count, read_number
from hearts.pad.sheets.figures import Break, Figures, Labels, Layout, labelled
from hearts.pad.sheets.headings import heading_kind, names_a_game


class _Deal(NamedTuple):
    number: int
    """Sorts the deals of a game."""
    label: str = ""


@dataclass(slots=True)
class _Game:
    """The cells of one game, gathered from rows that each belong to one player."""

    first: Labels
    deals: dict[_Deal, dict[str, int | None]] = field(default_factory=dict)
    rows: dict[_Deal, int] = field(default_factory=dict)
    turns: Counter[str] = field(default_factory=Counter)
    """How many rows each player has had."""


def read_player_rows(layout: Layout) -> list[list[Figures]]:
    """Returns the rows of each game."""
    (name,), points = layout.columns("name"), layout.columns("points")
    rows = _rows_of_players(layout, name, points)
    people = [plain(layout.name_at(each.line, name)) for each in rows]
    by_player = 2 * sum(a == b for a, b in pairwise(people)) >= len(people) - 1 > 0
    # Gaps mean something only if each group of rows between them could be a table of players.
    gaps = [0, *(n for n, each in enumerate(rows) if each.apart and n), len(rows)]
    has_groups = all(later - earlier >= MIN_PLAYERS for earlier, later in pairwise(gaps))
    across, keys = _deals_along_the_top(layout, points), layout.columns("deal")
    written = Counter(layout.name_at(each.line, name) for each in rows)
    spelled = {plain(each): each for each, _ in reversed(written.most_common())}
    games: list[_Game] = []
    playing: dict[object, _Game] = {}
    deal = _Deal(0)
    for labels, levelled in zip(rows, people, strict=True):
        line, key = labels.line, (labels.block, labels.game, labels.day)
        person = spelled[levelled]
        game, last = playing.get(key) or _Game(labels), deal
        is_apart, held = labels.apart and has_groups, game.deals.get(last, {})
        if label := " ".join(filter(None, map(line.cell, keys))):
            deal = _Deal(0, label) if labels.deal[0] is None else _Deal(labels.deal[0], "#")
        elif by_player:
            deal = _Deal(game.turns[person])
        elif person in held or is_apart or not held:
            deal = _Deal(line.number)
        if across:
            is_new = is_apart or person in game.turns
        else:
            returns = deal in game.deals and deal != last and not (by_player or labels.game)
            is_new = returns or person in game.deals.get(deal, ())
        if is_new or not game.turns:
            playing[key] = game = _Game(labels)
            games.append(game)
        for column in points:
            place = across.get(column, deal)
            game.deals.setdefault(place, {})[person] = layout.number_at(line, column)
            game.rows.setdefault(place, line.number)
        game.turns[person] += 1
    runs = (_figures_of(layout, game, games[n - 1], bool(across)) for n, game in enumerate(games))
    return [run for run in runs if run]


def _deals_along_the_top(layout: Layout, points: Sequence[int]) -> dict[int, _Deal]:
    headings = {column: layout.table.header.cell(column) for column in points}
    counts = {read_count(heading) for heading in headings.values()}
    is_counted = None not in counts and len(counts) == len(points)
    deals = {n: _Deal((read_count(h) or 0) if is_counted else n, h) for n, h in headings.items()}
    return deals if len(points) > 1 else {}


def _rows_of_players(layout: Layout, name: int, points: Sequence[int]) -> list[Labels]:
    rows: list[Labels] = []
    bare: list[Labels] = []  # A name alone is a player with no points only if others follow it.
    label_columns = [name, *layout.columns("deal", "game")]
    for labels in labelled(layout):
        line = labels.line
        if any(heading_kind(line.cell(n)) in ("total", "summary") for n in label_columns):
            continue
        if not line.cell(name):
            if any(read_number(line.cell(n)) is not None for n in points):
                layout.skip(line)
        elif sum(map(bool, line.cells)) > 1:
            rows += [*(each for each in bare if not labels.apart), labels]
            bare.clear()
        elif not labels.apart and not names_a_game(line.cell(name)):
            bare.append(labels)
    for labels in bare:
        layout.skip(labels.line)
    return rows


def _figures_of(layout: Layout, game: _Game, earlier: _Game, across: bool) -> list[Figures]:
    names, order = tuple(game.turns), sorted(game.deals, key=lambda deal: deal.number)
    if len(names) > MAX_COLUMNS:  # They are no table of players, nor a club's members.
        return [Figures(game.first.line.number, names, (0,) * len(names), after=Break.HEADED)]
    run = []
    for deal in order:
        held, row = game.deals[deal], game.rows[deal]
        numbers = tuple(map(held.get, names))
        if numbers.count(None) == len(names):
            continue
        if len(held) < len(names) and not layout.missing:
            absent = next(name for name in names if name not in held)
            layout.missing = Message("sheet.no-row", row=row, name=shown(absent))
        numbered = not across or any(map(str.isnumeric, deal.label))
        run.append(Figures(row, names, numbers, numbered, day=day_in(deal.label) or game.first.day))
    if run:
        # A game that goes on past midnight, or past a change of some remark, keeps its numbers.
        one, other = (
            (each.first.block, *map(read_count, each.first.game)) for each in (earlier, game)
        )
        goes_on = one == other and order[0].label == "#" and order[0] not in earlier.deals
        run[0].after = Break.GAP if goes_on else Break.HEADED
    return run
