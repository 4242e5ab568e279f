"""A club's standings, its games and each person's page. Anyone who has its link may read them."""

from typing import Annotated, NamedTuple, get_args

from annotated_types import Ge
from typing_extensions import TypedDict

from hearts.app.call import Call
from hearts.app.club_room import ClubRoom
from hearts.app.clubs import own_pad, require_writer
from hearts.app.pad_evening import evening_pads
from hearts.app.refusals import refused
from hearts.club.limits import MOST_PRESENT
from hearts.club.log import Club, Game
from hearts.club.pads import Briefs, results_in
from hearts.club.roster import Matcher
from hearts.club.standings import (
    HeadToHead,
    Measure,
    PersonStanding,
    games_needed,
    head_to_head,
    ranked,
)
from hearts.club.view import ClubGame, TableSizes, games_view, table_sizes
from hearts.core import checks

ALL_SEASONS = "all"
GAMES_ON_A_PAGE = 50


class NamedStanding(PersonStanding):
    name: str


class StandingsView(TypedDict):
    season: str
    by: Measure
    games: int
    """How many are finished, and so count."""
    unfinished: int
    """How many have been begun, and are not over."""
    games_needed: int
    """A standing is provisional with fewer games than this."""
    rows: list[NamedStanding]


class ClubGames(TypedDict):
    games: list[ClubGame]
    """The latest come first."""
    count: int
    """How many there are on all the pages."""


class PersonPage(ClubGames):
    id: str
    name: str
    season: str
    standing: PersonStanding | None
    head_to_head: list[HeadToHead]


class PadMatches(TypedDict):
    names: list[str]
    people: list[str | None]
    """Who each name seems to be, or null for a newcomer."""
    game: str | None
    """The pad's game, if it is in the club already."""
    earlier: list[str]
    """The pads of its evening's earlier games that could be added with it, in the order played."""


class SeasonGames(NamedTuple):
    """One season's games, or those of all, at one moment."""

    room: ClubRoom
    club: Club
    season: str
    games: list[Game]
    pads: Briefs


async def season_games(call: Call, id: str, season: str | None) -> SeasonGames:
    room = await call.current(ClubRoom, id)
    club = room.state
    season = season or club.settings["season"]
    if season != ALL_SEASONS and season not in club.seasons:
        raise refused(404, "roster.no-such-season")
    games = [game for game in club.games.values() if season in (ALL_SEASONS, game["season"])]
    pads = await room.briefs(call, (game["pad"] for game in games))
    return SeasonGames(room, club, season, [game for game in games if game["pad"] in pads], pads)


async def read_standings(
    call: Call, id: str, season: str | None = None, by: Measure = "wins"
) -> StandingsView:
    """`season` is a season's id or `all`. Without it, the current season is meant."""
    by = checks.one_of("by", by, get_args(Measure))
    return await standings_of(call, await season_games(call, id, season), by)


async def standings_of(call: Call, found: SeasonGames, by: Measure) -> StandingsView:
    room, club, season, games, pads = found
    results = results_in(club, games, pads)
    unfinished = sum(pads[game["pad"]].is_in_play for game in games)
    rows = ranked(await room.standings(call, season, results), by)
    return {
        "season": season,
        "by": by,
        "games": len(results),
        "unfinished": unfinished,
        "games_needed": games_needed(row["games"] for row in rows),
        "rows": [{**row, "name": club.people[row["person"]]["name"]} for row in rows],
    }


async def list_club_games(
    call: Call, id: str, season: str | None = None, skip: Annotated[int, Ge(0)] = 0
) -> ClubGames:
    found = await season_games(call, id, season)
    return _page(call, found, found.games, skip)


async def read_person(
    call: Call, id: str, person: str, season: str | None = None, skip: Annotated[int, Ge(0)] = 0
) -> PersonPage:
    """The id of someone who has been merged leads to the person whom they became."""
    found = await season_games(call, id, season)
    room, club, season, games, pads = found
    if person not in club.people:
        raise refused(404, "roster.no-such-person")
    person, results = club.known_as[person], results_in(club, games, pads)
    own = [game for game in games if person in map(club.known_as.get, game["people"])]
    rows = await room.standings(call, season, results)
    return {
        "id": person,
        "name": club.people[person]["name"],
        "season": season,
        "standing": next((row for row in rows if row["person"] == person), None),
        "head_to_head": head_to_head(results, person),
        **_page(call, found, own, skip),
    }


async def read_table_sizes(call: Call, id: str, present: int) -> TableSizes:
    """Answers with the tables that a draw could make of so many people."""
    club = (await call.current(ClubRoom, id)).state
    return table_sizes(club, checks.whole_number("present", present, 0, MOST_PRESENT))


async def match_pad(call: Call, id: str, pad: str) -> PadMatches:
    """Answers with the people whom `add-pad` would seat. Nothing is stored."""
    club = (await call.current(ClubRoom, id)).state
    require_writer(club, call)
    names = list((await own_pad(call, pad)).state.pad.scores().names)
    game = club.by_pad[pad]["id"] if pad in club.by_pad else None
    _, *before = (await evening_pads(call, pad)).items()
    earlier = [
        id
        for id, kept in reversed(before)
        if kept.owner in call.who.ids and kept.pad.lines and id not in club.by_pad
    ]
    people = Matcher(club, 0).find(names)
    return {"names": names, "people": people, "game": game, "earlier": earlier}


def _page(call: Call, found: SeasonGames, games: list[Game], skip: int) -> ClubGames:
    shown = games[::-1][skip : skip + GAMES_ON_A_PAGE]
    may_write = found.club.may_write(call.who.ids)
    return {"games": games_view(found.club, shown, found.pads, may_write), "count": len(games)}
