"""From an edit to the records that it replaces."""

import datetime
import re
from collections.abc import Iterable
from typing import cast

from hearts.club import evening, roster
from hearts.club.edits import AddPad, ChangeGame, ClubEdit, Context, RosterEdit, SettingsEdit
from hearts.club.limits import MOST_PEOPLE, conflict
from hearts.club.log import ONLY, Club, Game, Person, Records, Season, Undoable, sets_of
from hearts.club.pads import Briefs, PadBrief, game_id, people_in
from hearts.club.roster import Matcher, person_of, read_name
from hearts.core import checks
from hearts.core.errors import refusal, shown
from hearts.core.rule_text import read_code, rules_code


def opening(name: str, code: str, names: Iterable[object], now: float) -> Records:
    season = new_season("", now)
    about = {"name": read_name(name), "code": code, "season": season["id"]}
    people = roster.added(Club(""), checks.items("people", names, MOST_PEOPLE), now)
    settings = {"id": ONLY, "at": now, **about}
    return cast(Records, {"settings": [settings], "seasons": [season], "people": people})


def records_for(club: Club, edit: ClubEdit, context: Context) -> Records:
    """Returns no records for an edit that would change nothing."""
    now = context.now
    match edit["type"]:
        case "draw":
            return evening.drawn(club, edit, read_date(edit.get("date"), now), context)
        case "add-pad":
            return _pads_added(club, edit, context.pads, now)
        case "change-game":
            return _game_changed(club, edit, context)
        case "remove-game":
            game = club.games.get(edit["game"])
            return {"games": [{**game, "gone": True, "at": now}]} if game else {}
        case "undo":
            last = undoable(club, context.pads)
            if last is None or last.id != edit["change"]:
                raise conflict("cannot-undo")
            before = sets_of(last.before)
            return cast(Records, {name: [x | {"at": now} for x in each] for name, each in before})
        case "rename" | "rules" | "start-season" | "rename-season":
            return _settings_changed(club, edit, now)
        case _:
            people = _people_changed(club, edit, now)
            return {"people": people} if people else {}


def undoable(club: Club, pads: Briefs) -> Undoable | None:
    """A draw cannot be taken back once a deal has been played at one of its tables."""
    last = club.history[-1] if club.history else None
    if last and last.action == "draw" and evening.has_deals(last.before["games"], pads):
        return None
    return last


def carried_on(
    club: Club, earlier: Game, pad_id: str, pad: PadBrief, seated: list[str], now: float
) -> Game:
    """Returns the game that "Play again" makes of an earlier one, whose names `seated` uses."""
    return {
        "id": game_id(pad_id),
        "at": now,
        "pad": pad_id,
        "season": club.settings["season"],
        "people": people_in(earlier, seated),
        "names": pad.names,
        "date": earlier["date"] if now - earlier["at"] < evening.PAUSE_SECONDS else _today(now),
        "round": earlier["round"] + 1 if earlier["round"] else 0,
    }


def reseated(club: Club, game: Game, pad: PadBrief, now: float) -> list[Game]:
    """A seat that is renamed after someone else on the roster becomes theirs."""
    before, sides = people_in(game, pad.names), pad.rules.laws.sides
    people = list(before)
    side_of = {club.known_as[person]: seat % sides for seat, person in enumerate(before)}
    for seat, named in enumerate(Matcher(club, now).find(pad.names)):
        is_new = pad.names[seat] not in game["names"] and named != club.known_as[before[seat]]
        if named and is_new and side_of.setdefault(named, seat % sides) == seat % sides:
            people[seat] = named
    return [] if people == before else [{**game, "people": people, "names": pad.names, "at": now}]


def new_season(name: str, now: float) -> Season:
    return {"id": roster.new_record_id(), "at": now, "name": name}


def season_of(club: Club, id: str | None) -> Season:
    """None means the current season."""
    if (season := club.seasons.get(club.settings["season"] if id is None else id)) is None:
        raise conflict("no-such-season")
    return season


def read_date(value: object, now: float) -> str:
    if value is None:
        return _today(now)
    try:
        if isinstance(value, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", value):
            return datetime.date.fromisoformat(value).isoformat()
    except ValueError:
        pass
    raise refusal("roster.bad-date", value=shown(value))


def _today(now: float) -> str:
    return datetime.date.fromtimestamp(now).isoformat()


def _people_changed(club: Club, edit: RosterEdit, now: float) -> list[Person]:
    if edit["type"] == "add-people":
        return roster.added(club, checks.items("names", edit["names"], MOST_PEOPLE), now)
    person = person_of(club, edit["person"])
    match edit["type"]:
        case "rename-person":
            name = read_name(edit["name"])
            return [] if name == person["name"] else [roster.renamed(club, person, name, now)]
        case "merge":
            into = person_of(club, edit["into"])
            return [] if into is person else [roster.merged(club, person, into, now)]
        case "unmerge":
            own = club.people[edit["person"]]
            return [] if own is person else [roster.unmerged(club, own, now)]
        case "remove-person":
            return roster.removed(club, person, now)
        case _:
            is_retired = edit["type"] == "retire"
            is_so = is_retired == person["retired"]
            return [] if is_so else [roster.retired(person, is_retired, now)]


def _settings_changed(club: Club, edit: SettingsEdit, now: float) -> Records:
    settings = club.settings.copy()
    match edit["type"]:
        case "rename":
            settings["name"] = read_name(edit["name"])
        case "rules":
            settings["code"] = rules_code(*read_code(edit["code"]))
        case "rename-season":
            return _season_renamed(season_of(club, edit["season"]), edit["name"], now)
        case "start-season":
            # A season in which nothing has been played is as good as new.
            if all(game["season"] != settings["season"] for game in club.games.values()):
                season = season_of(club, None)
                return _season_renamed(season, edit.get("name") or season["name"], now)
            season = new_season(checks.player_name(edit.get("name", "")), now)
            settings["season"], settings["at"] = season["id"], now
            return {"seasons": [season], "settings": [settings]}
    return {} if settings == club.settings else {"settings": [{**settings, "at": now}]}


def _season_renamed(season: Season, given: str, now: float) -> Records:
    name = checks.player_name(given)
    return {} if name == season["name"] else {"seasons": [{**season, "name": name, "at": now}]}


def _pads_added(club: Club, edit: AddPad, pads: Briefs, now: float) -> Records:
    if edit["pad"] in club.by_pad:
        return {}
    matcher, last = Matcher(club, now), pads[edit["pad"]]
    chosen = _seated(matcher, edit, last)
    matcher.settle(last.names, chosen)
    earlier = ((id, pads[id]) for id in edit.get("earlier", ()) if id not in club.by_pad)
    seated = {id: matcher.seat(pad.names, pad.rules.laws.sides) for id, pad in earlier}
    games: list[Game] = [
        {
            "id": game_id(id),
            "at": now,
            "pad": id,
            "season": season_of(club, edit.get("season"))["id"],
            "people": people,
            "names": pads[id].names,
            "date": read_date(edit.get("date"), now),
            "round": 0,
        }
        for id, people in {**seated, edit["pad"]: chosen}.items()
    ]
    return {"people": matcher.newcomers, "games": games}


def _game_changed(club: Club, edit: ChangeGame, context: Context) -> Records:
    was = club.games.get(edit["game"])
    if was is None or (pad := context.pads.get(was["pad"])) is None:
        raise conflict("no-such-club-game")
    game, matcher = was.copy(), Matcher(club, context.now)
    if "people" in edit:
        game["people"] = _seated(matcher, edit, pad)
        game["names"] = pad.names
    if "season" in edit:
        game["season"] = season_of(club, edit["season"])["id"]
    if "date" in edit:
        game["date"] = read_date(edit["date"], context.now)
    if game == was:
        return {}
    return {"people": matcher.newcomers, "games": [{**game, "at": context.now}]}


def _seated(matcher: Matcher, edit: AddPad | ChangeGame, pad: PadBrief) -> list[str]:
    if "people" in edit:
        checks.one_per_seat("people", edit["people"], len(pad.names))
    return matcher.seat(pad.names, pad.rules.laws.sides, edit.get("people", ()))
