"""Taking the games of a sheet into a club, each of them once."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hearts.club.changes import new_season
from hearts.club.log import Club, Game, Records, Season
from hearts.club.pads import Briefs, PadBrief, game_id, results_in
from hearts.club.roster import Matcher, name_key
from hearts.club.season_sheet import SeasonStamp, read_stamp
from hearts.pad.sheets.sheet import SheetGame

_TELLING_DEALS = 3
"""Two games of so many deals do not come out alike by chance."""


class PastGame(NamedTuple):
    id: str
    pad: PadBrief
    date: str | None
    final: bool
    stamp: SeasonStamp


def past_games(games: Sequence[SheetGame], pads: Sequence[PadBrief]) -> list[PastGame]:
    """Names each game by what it holds, so that it has the same id in next week's longer sheet."""
    found: list[PastGame] = []
    alike = Counter[str]()
    for game, pad in zip(games, pads, strict=True):
        rows, date = game.scores.rows, game.date.isoformat() if game.date else None
        # The numbers as they were written are the same under whatever rules they are read.
        columns = zip(*(getattr(row.entry, "points", row.points) for row in rows), strict=True)
        content = repr([date, sorted(zip(map(name_key, pad.names), columns, strict=False))])
        if found and not game.final and len(rows) < _TELLING_DEALS:
            content += found[-1].id
        alike[content] += 1
        stamp = read_stamp(game)
        id = stamp.id or game_id(f"{content} {alike[content]}")
        found.append(PastGame(id, pad, date, game.final, stamp))
    return found


def new_games(club: Club, games: Sequence[PastGame], pads: Briefs) -> Iterator[tuple[int, str]]:
    """Yields the place in the sheet, and the id, of each game that the club does not have."""
    if len(games) == 1 and _is_a_clubs_pad(club, games[0], pads):
        return
    taken = set(club.games)

    def is_known(place: int) -> bool:
        return not 0 <= place < len(games) or games[place].id in club.games

    for place, game in enumerate(games):
        id = game.id
        # Final scores can recur by chance, so they are an old game only if a neighbour is too.
        is_vague = game.final and not (game.date or game.stamp.id)
        if is_vague and is_known(place) and not (is_known(place - 1) or is_known(place + 1)):
            id = game_id(id + games[place - 1].id)
        if id not in taken:
            taken.add(id)
            yield place, id


def imported(club: Club, games: Sequence[tuple[PastGame, str]], season: str, now: float) -> Records:
    """Each game comes with the id of its new pad. With no `season`, a game's own is meant."""
    matcher, seasons = Matcher(club, now), _Seasons(club, now)
    records: list[Game] = []
    for game, pad in games:
        record: Game = {
            "id": game.id,
            "at": now,
            "pad": pad,
            "season": seasons.named(season or game.stamp.season),
            "people": matcher.seat(game.pad.names, game.pad.rules.laws.sides),
            "names": game.pad.names,
            "date": game.date,
            "round": game.stamp.round,
        }
        records.append({**record, "final": True} if game.final else record)
    changed: Records = {"people": matcher.newcomers, "seasons": seasons.changed, "games": records}
    if records and not club.games and records[-1]["season"] != club.settings["season"]:
        changed["settings"] = [{**club.settings, "season": records[-1]["season"], "at": now}]
    return changed


def _is_a_clubs_pad(club: Club, game: PastGame, pads: Briefs) -> bool:
    """One pad's own export names no game, and so is known by its people and totals."""
    people = Matcher(club, 0).find(game.pad.names)
    return game.pad.deals >= _TELLING_DEALS and any(
        (list(each.people), each.totals, each.deals) == (people, game.pad.totals, game.pad.deals)
        for each in results_in(club, list(club.games.values()), pads)
    )


class _Seasons:
    """Finds seasons by name, and gathers in `changed` those that it has had to make or name."""

    def __init__(self, club: Club, now: float) -> None:
        self._now = now
        self.changed: list[Season] = []
        self._current = club.seasons[club.settings["season"]]
        self._ids = {name_key(each["name"]): id for id, each in club.seasons.items()}
        self._ids[""] = self._current["id"]
        in_use = (game["season"] == self._current["id"] for game in club.games.values())
        self._is_blank = not self._current["name"] and not any(in_use)

    def named(self, name: str) -> str:
        if (key := name_key(name)) not in self._ids:
            season = new_season(name, self._now)
            self.changed.append({**season, "id": self._ids[""]} if self._is_blank else season)
            self._ids[key] = self.changed[-1]["id"]
        self._is_blank &= self._ids[key] != self._ids[""]
        return self._ids[key]
