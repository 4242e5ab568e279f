"""A season as a file: its standings, and then each game as its own pad would export it.

A game's stamp carries what its points cannot show, so that it is read back as the same game.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple
from urllib.parse import quote, unquote

from hearts.club.log import Game
from hearts.club.standings import PersonStanding
from hearts.core import checks
from hearts.locales import Language, say
from hearts.pad.entries import Entry
from hearts.pad.scores import Scores
from hearts.pad.sheets.cells import Cells
from hearts.pad.sheets.delimited import write_csv
from hearts.pad.sheets.sheet import SheetGame
from hearts.pad.sheets.stamp import NO_GAME
from hearts.pad.sheets.writer import game_rows
from hearts.pad.sheets.xlsx import write_workbook

_COLUMNS = (
    *("rank", "person", "games", "wins", "fair_wins", "mean_place", "fair_place"),
    *("points", "deals", "points_per_deal", "fair_points", "moons", "rating"),
)


class SeasonStamp(NamedTuple):
    """What a season's stamp says of a game. Any other sheet says none of it."""

    id: str | None
    season: str
    round: int


def game_block(
    game: Game, season: str, preset: str, scores: Scores, names: Sequence[str], language: Language
) -> list[Cells]:
    """`season` is the season's name, and `names` are those of the roster."""
    shot = ((row.after.number, row.shooter) for row in scores.rows if row.shooter is not None)
    moons = [f"{deal}:{seat % scores.rules.laws.sides}" for deal, seat in shot]
    extra = {
        "date": game["date"],
        "round": game["round"],
        "moons": ",".join(moons),
        "game": game["id"],
        "season": quote(season, safe=""),
    }
    said = {key: str(value) for key, value in extra.items() if value}
    final = "final" in game and len(scores.rows) == 1
    stamp, *rows = game_rows(preset, scores, language, names=names, final=final, extra=said)
    return [[], stamp, *rows]


def write_season(
    title: str,
    standings: Iterable[PersonStanding],
    names: Mapping[str, str],
    blocks: Sequence[Cells],
    kind: Literal["csv", "xlsx"],
    language: Language,
) -> bytes:
    headings = [say(language, f"roster.column-{name}") for name in (*_COLUMNS, "note")]
    table: list[Cells] = [[title], [NO_GAME], [say(language, "roster.fair-figures")], headings]
    for row in standings:
        # The pages show wins as an index, on which an average player has 1.
        figures = {**row, "person": names[row["person"]], "fair_wins": 4 * row["fair_wins"]}
        note = say(language, "roster.provisional") if row["provisional"] else ""
        table.append([*(_shown(figures[name]) for name in _COLUMNS), note])
    if kind == "csv":
        return write_csv([*table, *blocks])
    titles = (say(language, f"roster.worksheet-{name}") for name in ("standings", "games"))
    return write_workbook(dict(zip(titles, (table, blocks[1:]), strict=True)))


def read_stamp(game: SheetGame) -> SeasonStamp:
    id, number = game.extra.get("game", ""), game.extra.get("round", "")
    return SeasonStamp(
        id if re.fullmatch("[0-9a-f]{16}", id) else None,
        checks.player_name(unquote(game.extra.get("season", ""))),
        int(number) if re.fullmatch("[0-9]{1,4}", number) and game.date else 0,
    )


def entries_of(game: SheetGame) -> list[Entry]:
    """Returns a game's deals, with the moons that its stamp names by deal and side."""
    moons = dict(re.findall(r"([0-9]+):([0-6])\b", game.extra.get("moons", "")))
    entries = []
    for row in game.scores.rows:
        side = moons.get(str(row.after.number))
        told = {} if side is None else {f"moon:{side}": True}
        entries.append(replace(row.entry, answers={**row.entry.answers, **told}))
    return entries


def _shown(figure: object) -> str | float:
    if isinstance(figure, float):
        return round(figure, 3)
    return figure if isinstance(figure, str | int) else ""
