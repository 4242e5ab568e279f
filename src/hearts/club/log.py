"""A club is a log of changes, each of which replaces a few whole records.

So replaying needs no rules, Undo puts the earlier records back, and two copies of a club merge
by keeping the later of each record. Scores are not here: each game names its pad.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple, NotRequired, TypeAlias, cast

from typing_extensions import TypedDict

VERSION = 1
UNDO_DEPTH = 100


class Record(TypedDict):
    id: str
    at: float
    """When it last changed."""
    gone: NotRequired[bool]
    made: NotRequired[float]
    """When it was added, by which every copy of a club puts its seasons and games in one order."""


class Person(Record):
    name: str
    former: list[str]
    """Their last few other names, by which a pad or a sheet may still know them."""
    retired: bool
    into: str | None
    """The person with whom they were merged. Their games still name them, so it can be undone."""


class Season(Record):
    name: str
    into: NotRequired[str]
    """It is gone because another copy of the club had begun the same season."""


class Game(Record):
    pad: str
    season: str
    people: list[str]
    names: list[str]
    """What the pad called these people when they were matched."""
    date: str | None
    round: int
    """It counts from 1 within an evening, and is 0 for a game that was added afterwards."""
    final: NotRequired[bool]
    """The pad's one row is the final scores."""


class Draw(Record):
    edit: str
    date: str
    round: int
    present: list[str]
    drawn_at: float


class Settings(Record):
    name: str
    code: str
    season: str


class Records(TypedDict, total=False):
    settings: list[Settings]
    draws: list[Draw]
    people: list[Person]
    seasons: list[Season]
    games: list[Game]


SETS = tuple(Records.__annotations__)
ONLY = "0"
"""The id of the one record in `settings`, and of the one in `draws`, which is the latest."""


class ClubOpened(TypedDict):
    seq: int
    type: Literal["opened"]
    owner: str
    origin: NotRequired[str]


class ClubChanged(TypedDict):
    seq: int
    type: Literal["changed"]
    id: str
    action: str
    """The type of the edit. After an `open` or a `merge-file`, nothing earlier can be undone."""
    records: Records


class AccessChanged(TypedDict):
    seq: int
    type: Literal["access"]
    invitation: str | None
    scorers: dict[str, str]


ClubEvent: TypeAlias = ClubOpened | ClubChanged | AccessChanged


class Undoable(NamedTuple):
    id: str
    action: str
    before: Records


@dataclass
class Club:
    """A club is never changed once `replay` has returned it, so its properties can be cached."""

    owner: str
    seq: int = 0
    invitation: str | None = None
    """Whoever shows this key becomes a scorer."""
    scorers: Mapping[str, str] = field(default_factory=dict)
    """The players whom the owner lets write, with the names that they gave."""
    records: dict[str, dict[str, Any]] = field(default_factory=lambda: {name: {} for name in SETS})
    """Every record by its set and id, those that are gone included."""
    history: list[Undoable] = field(default_factory=list)
    size: int = 0
    """How many records and events the log holds."""

    @property
    def settings(self) -> Settings:
        return cast(Settings, self.records["settings"][ONLY])

    @property
    def draw(self) -> Draw | None:
        return self._current("draws").get(ONLY)

    @cached_property
    def people(self) -> dict[str, Person]:
        return self._current("people")

    @cached_property
    def seasons(self) -> dict[str, Season]:
        seasons = self._current("seasons").items()
        return dict(sorted(seasons, key=lambda pair: pair[1].get("made", 0)))

    @cached_property
    def games(self) -> dict[str, Game]:
        """They are in the order played, and those with no date come first."""
        games = self._current("games").items()
        return dict(sorted(games, key=lambda pair: (pair[1]["date"] or "", pair[1].get("made", 0))))

    @cached_property
    def by_pad(self) -> dict[str, Game]:
        return {game["pad"]: game for game in self.games.values()}

    @cached_property
    def roster(self) -> dict[str, Person]:
        """The people who have not been merged into another."""
        return {id: person for id, person in self.people.items() if person["into"] is None}

    @cached_property
    def known_as(self) -> dict[str, str]:
        """Who each person is on the roster, after every merge."""
        found = {}
        for id, person in self.people.items():
            while person["into"] is not None:
                person = self.people[person["into"]]
            found[id] = person["id"]
        return found

    @property
    def writers(self) -> list[str]:
        return [self.owner, *self.scorers]

    def may_write(self, identities: Iterable[str]) -> bool:
        return not set(identities).isdisjoint(self.writers)

    def after(self, records: Records) -> "Club":
        """Returns what the club would be with these records."""
        return replay([self.change("", "", records)], self)

    def in_order(self, records: Records) -> Records:
        """Places new seasons and games after all the others, and leaves the rest where they are."""
        placed = dict(sets_of(records))
        for name in placed.keys() & {"seasons", "games"}:
            held = self._current(name)
            last = max((each.get("made", 0) for each in held.values()), default=0)
            placed[name] = list(placed[name])
            for index, record in enumerate(placed[name]):
                if old := held.get(record["id"]):
                    placed[name][index] = {"made": old.get("made", 0)} | record
                else:
                    last = max(last + 1e-5, record["at"])
                    placed[name][index] = {"made": last} | record
        return cast(Records, placed)

    def superseding(self, records: Records) -> Records:
        """Dates each record after the one that it replaces, though a clock has been wrong."""

        def dated(record: Any, old: Record | None) -> Any:
            if old is None or record["at"] > old["at"]:
                return record
            return record | {"at": old["at"] + 0.001}

        found = {
            name: [dated(each, self.records[name].get(each["id"])) for each in new]
            for name, new in sets_of(records)
        }
        return cast(Records, found)

    def change(self, id: str, action: str, records: Records) -> ClubChanged:
        return {
            "seq": self.seq + 1,
            "type": "changed",
            "id": id,
            "action": action,
            "records": records,
        }

    def _current(self, name: str) -> dict[str, Any]:
        """Returns the records of a set that are not gone."""
        return {id: each for id, each in self.records[name].items() if "gone" not in each}


def replay(events: Sequence[ClubEvent], earlier: Club | None = None) -> Club:
    """Returns the club after these events, and leaves `earlier` as it was."""
    if earlier is None:
        club = Club(cast(ClubOpened, events[0])["owner"])
    else:
        records = {name: dict(each) for name, each in earlier.records.items()}
        club = replace(earlier, records=records, history=list(earlier.history))
    for event in events:
        if event["type"] == "access":
            club.invitation, club.scorers = event["invitation"], event["scorers"]
        elif event["type"] == "changed":
            _take_in(club, event)
    club.seq, club.size = events[-1]["seq"], club.size + len(events)
    return club


def sets_of(records: Records) -> Iterable[tuple[str, list[Any]]]:
    return cast("Mapping[str, list[Any]]", records).items()


def combined(*changes: Records) -> Records:
    """A later record takes the place of an earlier one with its id."""
    found: dict[str, dict[str, Any]] = {}
    for change in changes:
        for name, records in sets_of(change):
            found.setdefault(name, {}).update((record["id"], record) for record in records)
    return cast(Records, {name: list(each.values()) for name, each in found.items() if each})


def _take_in(club: Club, change: ClubChanged) -> None:
    before = {}
    for name, records in sets_of(change["records"]):
        held = club.records[name]
        before[name] = [held.get(each["id"]) or {**each, "gone": True} for each in records]
        held.update((each["id"], each) for each in records)
        club.size += len(records)
    if change["action"] == "undo":
        club.history.pop()
    elif change["action"] in ("open", "merge-file"):
        club.history.clear()
    else:
        club.history.append(Undoable(change["id"], change["action"], cast(Records, before)))
        del club.history[:-UNDO_DEPTH]
