"""Who is who: matching names to people, and renaming and merging them."""

import re
import secrets
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from hearts.club.limits import conflict
from hearts.club.log import Club, Game, Person
from hearts.club.pads import people_in
from hearts.core import checks
from hearts.core.errors import refusal

FORMER_NAMES = 5


def name_key(name: str) -> str:
    """Names are the same if they differ only in case, width, spaces or invisible breaks."""
    return re.sub(r"[\s\u200b\u00ad]", "", unicodedata.normalize("NFKC", name).casefold())


def read_name(value: object) -> str:
    if not (name := checks.player_name(value)):
        raise refusal("roster.empty-name")
    return name


def new_record_id() -> str:
    return secrets.token_hex(6)


def new_person(name: str, now: float) -> Person:
    id = new_record_id()
    return {"id": id, "at": now, "name": name, "former": [], "retired": False, "into": None}


def person_of(club: Club, id: str) -> Person:
    """Returns the person on the roster, though the id be of someone since merged into them."""
    if id not in club.people:
        raise conflict("no-such-person")
    return club.people[club.known_as[id]]


class Matcher:
    """Finds people by name, and gathers in `newcomers` those whom it has had to make."""

    def __init__(self, club: Club, now: float) -> None:
        self._club, self._now = club, now
        self.newcomers: list[Person] = []
        self._present = {name_key(each["name"]): id for id, each in club.roster.items()}
        self._earlier = {
            name_key(name): club.known_as[id]
            for id, each in club.people.items()
            for name in (*each["former"], each["name"])
        }

    def find(self, names: Sequence[str]) -> list[str | None]:
        """Matches one table's names. An earlier name never seats a person twice."""
        keys = [name_key(name) for name in names]
        found = {key: self._present[key] for key in keys if key in self._present}
        for key in keys:
            if key not in found and (id := self._earlier.get(key)) and id not in found.values():
                found[key] = id
        return [found.get(key) for key in keys]

    def add(self, name: str) -> str:
        """Returns whoever now has this name, who may be new."""
        if (key := name_key(name)) not in self._present:
            self.newcomers.append(new_person(name, self._now))
            self._present[key] = self.newcomers[-1]["id"]
        return self._present[key]

    def settle(self, names: Sequence[str], people: Sequence[str]) -> None:
        """From now on these names mean these people."""
        self._present.update(zip(map(name_key, names), people, strict=True))

    def seat(self, names: Sequence[str], sides: int, given: Sequence[str | None] = ()) -> list[str]:
        """Returns the person in each seat. In `given`, None stands for a newcomer."""
        chosen = [id and person_of(self._club, id)["id"] for id in given] or self.find(names)
        people = [id or self.add(name) for id, name in zip(chosen, names, strict=True)]
        side_of: dict[str, int] = {}
        for seat, person in enumerate(people):
            if side_of.setdefault(person, seat % sides) != seat % sides:
                raise conflict("seated-twice", name=names[seat])
        return people


def present_names(club: Club, game: Game, names: list[str]) -> dict[str, str]:
    """Returns what the roster now calls the people who have these names on a game's pad.

    A name that the roster never knew is the pad's own choice, and is left out.
    """
    people = (club.people[club.known_as[person]]["name"] for person in people_in(game, names))
    seats = zip(names, people, Matcher(club, 0).find(names), strict=True)
    pairs = {(name, present) for name, present, is_known in seats if is_known}
    # Partners may share one name on the pad, and be two people on the roster.
    meanings = Counter(name for name, _ in pairs)
    return {name: present for name, present in pairs if name != present and meanings[name] == 1}


def added(club: Club, names: Iterable[object], now: float) -> list[Person]:
    """A name that is on the roster already adds nobody, but brings a retired person back."""
    matcher = Matcher(club, now)
    known = (club.roster.get(matcher.add(read_name(name))) for name in names)
    back = {each["id"]: each for each in known if each and each["retired"]}
    return [*matcher.newcomers, *(retired(each, False, now) for each in back.values())]


def retired(person: Person, is_retired: bool, now: float) -> Person:
    return {**person, "retired": is_retired, "at": now}


def renamed(club: Club, person: Person, name: str, now: float) -> Person:
    _require_free(club, name, person["id"])
    former = [each for each in dict.fromkeys([person["name"], *person["former"]]) if each != name]
    return {**person, "name": name, "former": former[:FORMER_NAMES], "at": now}


def removed(club: Club, person: Person, now: float) -> list[Person]:
    """Whoever was merged into them goes too."""
    own = _ids_of(club, person)
    if any(not own.isdisjoint(game["people"]) for game in club.games.values()):
        raise conflict("has-played", name=person["name"])
    return [{**club.people[id], "gone": True, "at": now} for id in sorted(own)]


def have_met(club: Club, person: Person, another: Person) -> bool:
    one, other = _ids_of(club, person), _ids_of(club, another)
    tables = (game["people"] for game in club.games.values())
    return any(not (one.isdisjoint(table) or other.isdisjoint(table)) for table in tables)


def merged(club: Club, person: Person, into: Person, now: float) -> Person:
    if have_met(club, person, into):
        raise conflict("played-together", name=person["name"], other=into["name"])
    return {**person, "into": into["id"], "at": now}


def unmerged(club: Club, person: Person, now: float) -> Person:
    _require_free(club, person["name"], person["id"])
    return {**person, "into": None, "at": now}


def _ids_of(club: Club, person: Person) -> set[str]:
    return {id for id, known in club.known_as.items() if known == person["id"]}


def _require_free(club: Club, name: str, own: str) -> None:
    for id, other in club.roster.items():
        if id != own and name_key(other["name"]) == name_key(name):
            raise conflict("name-taken", name=other["name"])
