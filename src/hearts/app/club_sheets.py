"""Seasons as files: out of a club, and the games of any sheet into one."""

import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated, Literal, NamedTuple

from typing_extensions import TypedDict

from hearts.app.call import Call, File
from hearts.app.club_results import ALL_SEASONS, season_games, standings_of
from hearts.app.club_room import ClubRoom, checked_change
from hearts.app.clubs import require_writer
from hearts.app.ids import new_id
from hearts.app.pad_room import PadRoom, opened
from hearts.app.refusals import refused
from hearts.app.sheets import MEDIA_TYPES, HowToRead, read_upload
from hearts.app.store import EVENT_FIELDS, Append, Row, read_events
from hearts.club import importing, season_sheet
from hearts.club.importing import PastGame
from hearts.club.log import Club, ClubEvent, Game
from hearts.club.pads import PadBrief, people_in
from hearts.core import checks
from hearts.locales import Language, say
from hearts.pad.sheets.cells import Cells

_PADS_AT_A_TIME = 200


class HowToImport(HowToRead, total=False):
    season: str
    """A season's name, which may be new. Without it, an export's own or else the current one."""


class SeasonImport(TypedDict):
    added: int
    already_here: int
    newcomers: list[str]
    """The names that have joined the roster."""
    season: str
    """The id of the season that holds the sheet's last game."""


class _Naming(NamedTuple):
    """What an export calls each id."""

    people: dict[str, str]
    seasons: dict[str, str]


async def import_season(call: Call, id: str, file: bytes, query: HowToImport) -> SeasonImport:
    """Gives each new game of a sheet a pad, and adds them all as one change."""
    room = await call.current(ClubRoom, id)
    require_writer(room.state, call)
    season = checks.player_name(query.pop("season", ""))
    query.setdefault("default_code", room.state.settings["code"])
    job = partial(_read, room.state.owner, file, query, call.language)
    games, openings = await call.run(job, "spare")
    pads = await room.briefs(call, room.state.by_pad if len(games) == 1 else ())
    new: list[Append] = []
    newcomers: list[str] = []
    last = games[-1].id

    def decide(club: Club) -> list[ClubEvent]:
        require_writer(club, call)
        found = list(importing.new_games(club, games, pads))
        # They go on nobody's list of pads, which a season would fill.
        new[:] = [replace(openings[place], log=new_id(), joined=()) for place, _ in found]
        pairs = zip(found, new, strict=True)
        placed = [(games[place]._replace(id=id), pad.log) for (place, id), pad in pairs]
        records = importing.imported(club, placed, season, time.time())
        newcomers[:] = [person["name"] for person in records["people"]]
        return checked_change(club, new_id(), "import", records)

    call.count_new()
    club = (await room.change(decide, also=lambda club: new)).state
    held_in = club.games[last]["season"] if last in club.games else club.settings["season"]
    return {
        "added": len(new),
        "already_here": len(games) - len(new),
        "newcomers": newcomers,
        "season": held_in,
    }


async def export_season(
    call: Call,
    id: str,
    season: str | None = None,
    format: Literal["csv", "xlsx"] = "csv",
    lang: Language | None = None,
) -> Annotated[File, MEDIA_TYPES["csv"], MEDIA_TYPES["xlsx"]]:
    """The file names no pad, so a watcher may have it too."""
    found, language = await season_games(call, id, season), lang or call.language
    club, is_all = found.club, found.season == ALL_SEASONS
    standings = (await standings_of(call, found, "wins"))["rows"]
    labels = {
        id: each["name"] or say(language, "club.season-number", number=number)
        for number, (id, each) in enumerate(club.seasons.items(), 1)
    }
    naming = _Naming(
        {id: club.people[known]["name"] for id, known in club.known_as.items()},
        labels if is_all else {id: each["name"] for id, each in club.seasons.items()},
    )
    blocks: list[Cells] = []
    for start in range(0, len(found.games), _PADS_AT_A_TIME):
        games = found.games[start : start + _PADS_AT_A_TIME]
        rows = await call.store.rows("events", "log", *EVENT_FIELDS, log=[g["pad"] for g in games])
        blocks += await call.run(partial(_blocks, games, rows, naming, language), "spare")
    label = say(language, "club.all-seasons") if is_all else labels[found.season]
    title = say(language, "roster.sheet-title", club=club.settings["name"], season=label)
    write = partial(season_sheet.write_season, title, standings, naming.people, blocks)
    content = await call.run(partial(write, format, language), "spare")
    return File(content, MEDIA_TYPES[format], f"hearts-season-{id[:6]}.{format}")


def _read(
    owner: str, file: bytes, how: HowToRead, language: Language
) -> tuple[list[PastGame], list[Append]]:
    games = [game for game in read_upload(file, how, language).games if game.scores.rows]
    if not games:
        raise refused(400, "roster.no-games")
    openings = []
    for game in games:
        scores, entries = game.scores, season_sheet.entries_of(game)
        # Only a season's own export can tell that a game is still being played.
        is_short = not scores.standing.over and "game" not in game.extra
        ended = scores.ended_early or is_short or game.final
        events = opened(
            owner,
            game.preset,
            scores.rules,
            scores.names,
            entries=entries,
            ended=ended,
            final=game.final,
        )
        openings.append(PadRoom.opening("", events))
    return importing.past_games(games, [PadBrief.of(1, x.summary) for x in openings]), openings


def _blocks(
    games: Sequence[Game], rows: Sequence[Row], naming: _Naming, language: Language
) -> list[Cells]:
    logs = defaultdict(list)
    for row in rows:
        logs[row["log"]].append(row)
    blocks: list[Cells] = []
    for game in games:
        kept = PadRoom.fold(read_events(logs[game["pad"]], PadRoom.version), None)
        if (scores := kept.pad.scores()).rows:
            names = [naming.people[person] for person in people_in(game, list(scores.names))]
            season = naming.seasons[game["season"]]
            blocks += season_sheet.game_block(game, season, kept.preset, scores, names, language)
    return blocks
