"""A club as JSON, for a screen that knows no rules. People go by their ids."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from typing_extensions import TypedDict

from hearts.club.changes import undoable
from hearts.club.draw import layouts
from hearts.club.evening import last_evening
from hearts.club.log import Club, Game
from hearts.club.pads import Briefs, result_in, results_in, rules_of
from hearts.club.standings import PersonStanding, standings
from hearts.rulebook.views import RulesInfo, rules_info_of


class Named(TypedDict):
    id: str
    name: str


class RosterPerson(Named):
    retired: bool
    games: int
    merged: list[Named]
    """Those who were merged into them, each of whom can be taken out again."""


class SeasonView(Named):
    number: int
    """It counts from 1, and serves where the name is empty."""
    games: int


class ClubGame(TypedDict):
    """Each list goes by seat."""

    id: str
    pad: str | None
    """Only those who may write are told."""
    season: str
    date: str | None
    round: int
    code: str
    show_minus: bool
    people: list[str]
    totals: list[int]
    places: list[int]
    moons: list[int]
    deals: int | None
    over: bool


class EveningView(TypedDict):
    draw: str
    drawn_at: float
    date: str
    round: int
    present: list[str]
    resting: list[str]
    """Those who came, and have no seat in the latest round."""
    games: list[ClubGame]
    tally: list[PersonStanding]


class ClubUndo(TypedDict):
    change: str
    action: str


class ClubContents(TypedDict):
    name: str
    rules: RulesInfo
    people: list[RosterPerson]
    seasons: list[SeasonView]
    season: str
    evening: EveningView | None
    undo: ClubUndo | None


class TableSizes(TypedDict):
    layouts: list[list[int]]
    """The tables' sizes for each possible number of tables, the best first."""


def club_contents(club: Club, pads: Briefs, *, may_write: bool) -> ClubContents:
    """`pads` must hold the last evening's."""
    in_season = Counter(game["season"] for game in club.games.values())
    last = undoable(club, pads) if may_write else None
    return {
        "name": club.settings["name"],
        "rules": rules_info_of(club.settings["code"]),
        "people": _roster_view(club),
        "seasons": [
            {"id": id, "name": season["name"], "number": number, "games": in_season[id]}
            for number, (id, season) in enumerate(club.seasons.items(), 1)
        ],
        "season": club.settings["season"],
        "evening": _evening_view(club, pads, may_write),
        "undo": {"change": last.id, "action": last.action} if last else None,
    }


def games_view(club: Club, games: Iterable[Game], pads: Briefs, may_write: bool) -> list[ClubGame]:
    views: list[ClubGame] = []
    for game in games:
        if pad := pads.get(game["pad"]):
            result = result_in(club, game, pad)
            views.append(
                {
                    "id": game["id"],
                    "pad": game["pad"] if may_write else None,
                    "season": game["season"],
                    "date": game["date"],
                    "round": game["round"],
                    "code": pad.code,
                    "show_minus": result.rules.show_minus,
                    "people": list(result.people),
                    "totals": list(result.totals),
                    "places": list(result.places),
                    "moons": list(result.moons),
                    "deals": result.deals,
                    "over": pad.over,
                }
            )
    return views


def table_sizes(club: Club, present: int) -> TableSizes:
    possible = layouts(rules_of(club.settings["code"])[1], present)
    return {"layouts": [list(layout) for layout in possible]}


def _roster_view(club: Club) -> list[RosterPerson]:
    seats = Counter(person for game in club.games.values() for person in game["people"])
    games, merged = Counter[str](), defaultdict[str, list[Named]](list)
    for id, known in club.known_as.items():
        games[known] += seats[id]
        if id != known:
            merged[known].append({"id": id, "name": club.people[id]["name"]})
    return [
        {
            "id": id,
            "name": person["name"],
            "retired": person["retired"],
            "games": games[id],
            "merged": merged[id],
        }
        for id, person in club.roster.items()
    ]


def _evening_view(club: Club, pads: Briefs, may_write: bool) -> EveningView | None:
    if (draw := club.draw) is None:
        return None
    games = last_evening(club)
    views = games_view(club, games, pads, may_write)
    present = list(dict.fromkeys(filter(None, map(club.known_as.get, draw["present"]))))
    seated = {id for game in views if game["round"] >= draw["round"] for id in game["people"]}
    return {
        "draw": draw["edit"],
        "drawn_at": draw["drawn_at"],
        "date": draw["date"],
        "round": draw["round"],
        "present": present,
        "resting": [person for person in present if person not in seated],
        "games": views,
        "tally": standings(results_in(club, games, pads), rated=False),
    }
