"""A club in the data file: its records as they stand. Its scorers and invitation stay behind."""

import json
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, cast

from hearts.app.archive.file import GAMES_IN_A_LINE, Line, read_key
from hearts.app.club_room import ClubRoom, checked_change
from hearts.app.store import Append, Store
from hearts.club.changes import read_date
from hearts.club.limits import MOST_CHANGES, MOST_PRESENT
from hearts.club.log import ONLY, SETS, Club, ClubEvent, Game, Records, replay
from hearts.club.merging import news_in
from hearts.club.roster import FORMER_NAMES, read_name
from hearts.core import checks
from hearts.core.laws import MAX_PLAYERS
from hearts.core.rule_text import read_code, rules_code
from hearts.pad.edits import read_id
from hearts.table.steps import read_time


class Pads(NamedTuple):
    """Where a file's pads have gone."""

    placed: Mapping[str, Sequence[str | None]]
    """The id that each line with a key has here, in the file's order."""
    others: Collection[str]
    """These are not the caller's, and so not theirs to put in a club."""

    def find(self, reference: str) -> str | None:
        return None if (id := self.place_of(reference)) in self.others else id

    def place_of(self, reference: str) -> str | None:
        key, _, version = reference.partition("/")
        versions = self.placed.get(key, ())
        return versions[int(version)] if reference and int(version) < len(versions) else None


class FoundPad(NamedTuple):
    id: str
    seats: int


class ClubCopy(NamedTuple):
    """What one line of a file holds of a club."""

    key: str
    records: Records
    pads: Mapping[str, FoundPad]
    """By the id of the game."""
    times: Sequence[float]
    """When the club was opened, and when it last changed."""


class ClubMerge(NamedTuple):
    append: Append | None
    """It is None if the copy has nothing new."""
    left_out: int
    """So many games have no pad here."""


def club_fields(club: Club, pads: Mapping[str, tuple[str, int]]) -> list[dict[str, Any]]:
    """Returns the club's lines. `pads` has each pad's key, and its place among that key's lines."""
    common = {name: list(club.records[name].values()) for name in SETS}
    games = [
        game | {"pad": "{}/{}".format(*pads[game["pad"]]) if game["pad"] in pads else ""}
        for game in common["games"]
    ]
    starts = range(0, max(1, len(games)), GAMES_IN_A_LINE)
    return [common | {"games": games[start : start + GAMES_IN_A_LINE]} for start in starts]


def read_club(line: Line) -> tuple[Records, list[float]]:
    """Returns the records, in which each `pad` still names a line, and the club's two dates."""
    fields = line.fields()
    most = {"settings": 1, "draws": 1, "games": GAMES_IN_A_LINE}
    records = {
        name: [_record(name, x) for x in _items(fields[name], most.get(name, MOST_CHANGES))]
        for name in SETS
    }
    (settings,) = records["settings"]
    people, seasons = ({each["id"] for each in records[name]} for name in ("people", "seasons"))
    named = {id for game in records["games"] for id in game["people"]}
    named.update(filter(None, (person["into"] for person in records["people"])))
    used = {each["season"] for each in (settings, *records["games"])}
    used.update(season["into"] for season in records["seasons"] if "into" in season)
    if "gone" in settings or not (named <= people and used <= seasons):
        raise ValueError("it names what it does not hold")
    return cast(Records, records), [read_time(fields[name]) for name in ("created", "updated")]


def pads_to_copy(club: Club | None, given: Records, pads: Pads) -> list[str]:
    """Returns the references to pads that are here only as somebody else's, such as a scorer sees.

    A club that is here may go on using those that it has.
    """
    return [
        game["pad"]
        for game in given["games"]
        if "gone" not in game
        and (id := pads.place_of(game["pad"])) in pads.others
        and not (club and (id in club.by_pad or _was_removed_since(club, game)))
    ]


async def find_pads(store: Store, given: Records, pads: Pads) -> dict[str, FoundPad]:
    """Returns the pad of each game that has one here, by the game's id."""
    ids = {game["id"]: pads.find(game["pad"]) for game in given["games"]}
    heads = await store.rows("logs", "id", "summary", id=list(filter(None, ids.values())))
    seats = {head["id"]: len(json.loads(head["summary"])["names"]) for head in heads}
    return {game: FoundPad(pad, seats[pad]) for game, pad in ids.items() if pad and pad in seats}


def merge_club(copy: ClubCopy, id: str, here: Club | None, owner: str, now: float) -> ClubMerge:
    """This is a runner's job, since two large clubs take long to join."""
    opened: ClubEvent = {"seq": 1, "type": "opened", "owner": owner, "origin": copy.key}
    club = here or replay([opened])
    wanted = (game for game in copy.records["games"] if not _was_removed_since(club, game))
    games = [_placed(club, game, copy.pads.get(game["id"])) for game in wanted]
    news = news_in(club, {**copy.records, "games": list(filter(None, games))}, now)
    events = checked_change(club, "", "merge-file", news)
    if here is None:
        append = replace(ClubRoom.opening(id, [opened, *events]), times=copy.times)
        return ClubMerge(append, games.count(None))
    return ClubMerge(ClubRoom.extension(id, events, here) if events else None, games.count(None))


def _was_removed_since(club: Club, game: Game) -> bool:
    here = club.records["games"].get(game["id"])
    return here is not None and "gone" in here and here["at"] >= game["at"]


def _placed(club: Club, game: Game, pad: FoundPad | None) -> Game | None:
    """A game that is here keeps its pad, though that went on differently elsewhere."""
    if (here := club.games.get(game["id"])) and len(here["people"]) == len(game["people"]):
        return {**game, "pad": here["pad"]}
    if "gone" in game:
        return {**game, "pad": ""}
    return {**game, "pad": pad.id} if pad and pad.seats == len(game["people"]) else None


def _record(kind: str, given: Mapping[str, Any]) -> dict[str, Any]:
    record: dict[str, Any] = {"id": _id(given["id"]), "at": read_time(given["at"])}
    record |= {"gone": True} if given.get("gone") else {}
    record |= {"made": read_time(given["made"])} if "made" in given else {}
    match kind:
        case "settings":
            code, season = rules_code(*read_code(given["code"])), _id(given["season"])
            record |= {"id": ONLY, "name": read_name(given["name"]), "code": code, "season": season}
        case "draws":
            record |= {"id": ONLY, "edit": read_id("edit", given["edit"]), **_when(given)}
            record["present"] = [_id(each) for each in _items(given["present"], MOST_PRESENT)]
            record["drawn_at"], record["date"] = read_time(given["drawn_at"]), _date(given)
        case "people":
            record["name"] = read_name(given["name"])
            record["former"] = [read_name(each) for each in _items(given["former"], FORMER_NAMES)]
            record["retired"] = checks.boolean("retired", given["retired"])
            record["into"] = None if given["into"] is None else _id(given["into"])
        case "seasons":
            record["name"] = checks.player_name(given["name"])
            record |= {"into": _id(given["into"])} if "into" in given else {}
        case _:
            people = [_id(each) for each in _items(given["people"], MAX_PLAYERS)]
            names = map(read_name, checks.one_per_seat("names", given["names"], len(people)))
            record |= {"pad": _pad(given["pad"]), "season": _id(given["season"]), **_when(given)}
            record |= {"people": people, "names": list(names)}
            record |= {"final": True} if given.get("final") else {}
    return record


def _when(given: Mapping[str, Any]) -> dict[str, Any]:
    number = checks.whole_number("round", given["round"], 0, MOST_CHANGES)
    return {"date": None if given["date"] is None else _date(given), "round": number}


def _date(given: Mapping[str, Any]) -> str:
    return read_date(str(given["date"]), 0)


def _pad(reference: str) -> str:
    key, _, version = reference.partition("/")
    return reference and f"{read_key(key)}/{abs(int(version))}"


def _id(value: str) -> str:
    if not re.fullmatch("[0-9a-f]{1,32}", value):
        raise ValueError("not the id of a record")
    return value


def _items(value: object, most: int) -> list[Any]:
    return checks.items("records", value, most)
