"""Joining two copies of a club, each of which may have gone on alone.

The later of each record stands. Then whatever the two did that does not fit together is mended,
in a way that does not depend on which copy is taken into which.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any, TypeVar, cast

from hearts.club.limits import check_size
from hearts.club.log import Club, Game, Person, Record, Records, Season, combined, sets_of
from hearts.club.roster import have_met, name_key

_Record = TypeVar("_Record", bound=Record)


def news_in(club: Club, given: Records, now: float) -> Records:
    """Returns the records that bring a club up to date with a copy, or with a part of one."""
    later = {
        name: [each for each in records if _is_later(each, club.records[name].get(each["id"]))]
        for name, records in sets_of(given)
    }
    if not (news := combined(cast(Records, later))):
        return {}
    seasons = {season["id"] for season in given["seasons"]}
    news = combined(news, _twin_seasons(club, seasons, news.get("seasons", []), now))
    about_people = _people_in_use, _no_circles, _wrong_merges, _twin_people
    for mend in (_one_game_a_pad, _seasons_in_use, *about_people):
        check_size(joined := club.after(news))  # Mending a far larger club would take too long.
        news = combined(news, joined.superseding(mend(joined, now)))
    return news


def _is_later(given: Record, here: Record | None) -> bool:
    return here is None or given["at"] > here["at"]


def _twin_seasons(club: Club, given: set[str], news: list[Season], now: float) -> Records:
    """Both copies began a season of the same name, or of none."""
    only_here = [season for id, season in club.seasons.items() if id not in given]
    twins: list[Season] = []
    for season in news:
        alike = [each for each in only_here if name_key(each["name"]) == name_key(season["name"])]
        if alike and "gone" not in season and season["id"] not in club.records["seasons"]:
            only_here.remove(alike[0])
            kept, other = sorted((alike[0], season), key=_id_of)
            twins.append({**other, "gone": True, "into": kept["id"], "at": now})
    return {"seasons": twins}


def _one_game_a_pad(club: Club, now: float) -> Records:
    doubles = _groups(club.games.values(), lambda game: game["pad"])
    return {"games": [{**game, "gone": True, "at": now} for _, *rest in doubles for game in rest]}


def _seasons_in_use(club: Club, now: float) -> Records:
    seasons, back = club.records["seasons"], {}

    def surviving(id: str) -> str:
        # Of twin seasons the one with the lower id is kept, so this cannot go round in a circle.
        while seasons[id].get("into", id) < id:
            id = seasons[id]["into"]
        if id not in club.seasons:
            back[id] = _brought_back(seasons[id], now)
        return id

    strays = (game for game in club.games.values() if game["season"] not in club.seasons)
    games: list[Game] = [
        {**game, "season": surviving(game["season"]), "at": now} for game in strays
    ]
    mended: Records = {"games": games}
    if (current := club.settings["season"]) not in club.seasons:
        mended["settings"] = [{**club.settings, "season": surviving(current), "at": now}]
    return {**mended, "seasons": list(back.values())}


def _people_in_use(club: Club, now: float) -> Records:
    """Someone who was removed from one copy may have played in the other."""
    wanted = [person for game in club.games.values() for person in game["people"]]
    wanted += filter(None, (person["into"] for person in club.people.values()))
    back: dict[str, Person] = {}
    while wanted:
        if (id := wanted.pop()) not in club.people and id not in back:
            back[id] = _brought_back(club.records["people"][id], now)
            wanted += filter(None, [back[id]["into"]])
    return {"people": list(back.values())}


def _no_circles(club: Club, now: float) -> Records:
    """Each copy may have merged the same two people, in opposite directions."""
    into = {id: person["into"] for id, person in club.people.items()}
    freed: list[Person] = []
    for start in sorted(into):
        seen, id = set[str](), into[start]
        while id is not None and id not in seen:
            seen.add(id)
            id = into[id]
        if start in seen:
            into[start] = None
            freed.append({**club.people[start], "into": None, "at": now})
    return {"people": freed}


def _wrong_merges(club: Club, now: float) -> Records:
    """Two people who were merged in one copy may have played each other in the other."""
    tables = ([club.people[id] for id in {*game["people"]}] for game in club.games.values())
    groups = (_groups(table, lambda person: club.known_as[person["id"]]) for table in tables)
    met = (person for each in groups for group in each if len(group) > 1 for person in group)
    return {"people": [{**person, "into": None, "at": now} for person in met if person["into"]]}


def _twin_people(club: Club, now: float) -> Records:
    """Both copies took in the same newcomer."""
    twins = _groups(club.roster.values(), lambda person: name_key(person["name"]))
    return {
        "people": [
            {**person, "into": kept["id"], "at": now}
            for kept, *others in twins
            for person in others
            if not have_met(club, kept, person)
        ]
    }


def _groups(records: Iterable[_Record], key: Callable[[_Record], str]) -> list[list[_Record]]:
    groups = defaultdict(list)
    for record in sorted(records, key=_id_of):
        groups[key(record)].append(record)
    return list(groups.values())


def _id_of(record: Record) -> str:
    return record["id"]


def _brought_back(record: Record, now: float) -> Any:
    return {name: value for name, value in record.items() if name != "gone"} | {"at": now}
