"""The options, each declared once. How they bear on one another is in `rules`."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, TypeAlias, TypeVar, get_args, get_origin

from hearts.core import checks
from hearts.core.cards import DECK, Card, first_repeat, read_card, read_cards
from hearts.core.errors import InputError, malformed, shown
from hearts.core.laws import MAX_PLAYERS, MAX_REPRIEVES, MIN_PLAYERS
from hearts.locales import Message

REMOVED_BY_PLAYERS = {
    3: ("2D",),
    4: (),
    5: ("2C", "2D"),
    6: ("2C", "3C", "2D", "3D"),
    7: ("2C", "3C", "2D"),
}
ROTATION_BY_PLAYERS = {
    3: (1, 2, 0),
    4: (1, 3, 2, 0),
    5: (1, 4, 2, 3, 0),
    6: (1, 5, 2, 4, 3, 0),
    7: (1, 6, 2, 5, 3, 4, 0),
}

_Key = TypeVar("_Key", Card, int)


class NumberTable(Mapping[_Key, int]):
    """A table that cannot be changed, and so can be hashed."""

    def __init__(self, entries: Mapping[_Key, int]) -> None:
        self._entries: dict[_Key, int] = dict(sorted(entries.items()))

    def __getitem__(self, key: _Key | str) -> int:
        """A key's text serves as well, as it does when the table is given."""
        if not isinstance(key, str):
            return self._entries[key]
        return {str(own): number for own, number in self._entries.items()}[key]

    def __iter__(self) -> Iterator[_Key]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __hash__(self) -> int:
        return hash(tuple(self._entries.items()))

    def __repr__(self) -> str:
        return repr(self._entries)


Cards: TypeAlias = tuple[Card, ...]
NamedPass: TypeAlias = Literal["left", "right", "rotate", "none"]
Passing: TypeAlias = NamedPass | tuple[int, ...]
CardPoints: TypeAlias = Mapping[Card, int]
Reprieves: TypeAlias = Mapping[int, int]
DealCount: TypeAlias = int | Literal["each"] | None
WidowTo: TypeAlias = Literal["first-trick", "first-penalty", "last-trick"]
Moon: TypeAlias = Literal["shooter", "others", "best", "off", "choose"]

_JSON_TYPES: dict[object, object] = {
    Cards: list[str],
    Passing: NamedPass | list[int],
    CardPoints: dict[str, int],
    Reprieves: dict[str, int],
}
_NO_ENTRIES: NumberTable[Any] = NumberTable({})


@dataclass(frozen=True)
class Option:
    """All that parsing, links, the API's schema and the page's chooser know of one option."""

    letter: str
    """Shared links hold it, so it never changes."""
    low: int = 0
    high: int = 0
    """Every number in the value lies from `low` to `high`."""
    most: int = 0
    """A list or a table has at most this many entries."""
    # These three come from the option's line in `Options`.
    name: str = ""
    type: Any = None
    default: object = None

    @property
    def choices(self) -> tuple[str, ...]:
        """The words that it takes, if it takes any."""
        kinds = (self.type, *get_args(self.type))
        return next((get_args(kind) for kind in kinds if get_origin(kind) is Literal), ())

    @property
    def json_type(self) -> object:
        return _JSON_TYPES.get(self.type, self.type)

    def read(self, value: object) -> object:
        """Checks a value from outside, and returns it as `Rules` holds it."""
        if self.type is bool:
            return checks.boolean(self.name, value)
        if self.type == Cards:
            return self._cards(value)
        if self.type in (CardPoints, Reprieves):
            return self._table(value)
        if self.type == Passing and not isinstance(value, str):
            return self._offsets(value)
        if self.type == DealCount and isinstance(value, str) and not value.isdigit():
            return self._word_for_a_number(value)
        if self.choices and self.type != DealCount:
            return checks.one_of(self.name, value, self.choices)
        return None if value is None and self.default is None else self._number(value)

    def _number(self, value: object, name: str = "") -> int:
        return checks.whole_number(name or self.name, value, self.low, self.high)

    def _word_for_a_number(self, word: str) -> str:
        if word in self.choices:
            return word
        said = Message("error.bad-deal-count", value=shown(word), low=self.low, high=self.high)
        raise InputError("bad-number", said)

    def _cards(self, value: object) -> Cards:
        cards = read_cards(self.name, value, self.most)
        if repeat := first_repeat(cards):
            raise malformed("listed-twice", name=self.name, value=repeat)
        return tuple(sorted(cards))

    def _offsets(self, value: object) -> tuple[int, ...]:
        if offsets := checks.items(self.name, value, self.most):
            return tuple(map(self._number, offsets))
        raise malformed("no-offsets")

    def _table(self, value: object) -> NumberTable[Any]:
        entries: dict[Any, int] = {}
        by_card = self.type == CardPoints
        for given, number in checks.table(self.name, value, self.most).items():
            is_digits = isinstance(given, str) and re.fullmatch(r"\d{1,9}", given)
            total = int(str(given)) if is_digits else given
            key = read_card(given) if by_card else self._number(total)
            if key in entries:
                raise malformed("listed-twice", name=self.name, value=key)
            entries[key] = self._number(number, f"{self.name} {key}" if by_card else "")
            if isinstance(key, int) and entries[key] >= key:
                raise malformed("reprieve-not-lower", total=key, lower=entries[key])
        return NumberTable(entries)


@dataclass(frozen=True, init=False, repr=False)
class Options:
    """Each line gives an option's type, link letter, limits and default (docs/options.md).

    Stored games and links that do not name an option get its default, so a default never changes.
    """

    players: Annotated[int, Option("n", low=MIN_PLAYERS, high=MAX_PLAYERS)] = 4
    teams: Annotated[int, Option("a", high=3)] = 0
    widow: Annotated[int, Option("k", high=4)] = 0
    widow_shown: Annotated[Literal["none", "half", "all"], Option("h")] = "none"
    widow_to: Annotated[WidowTo, Option("j")] = "first-trick"
    removed: Annotated[Cards, Option("r", most=16)] = ()  # The default is `usually_removed`.
    passing: Annotated[Passing, Option("p", high=MAX_PLAYERS - 1, most=12)] = "left"
    pass_count: Annotated[int, Option("c", low=1, high=5)] = 3
    second_pass: Annotated[int, Option("x", high=3)] = 0
    unpassable: Annotated[Cards, Option("u", most=16)] = ()
    opening: Annotated[Literal["lowest-club", "any-club", "rotate"], Option("o")] = "lowest-club"
    first_trick_points: Annotated[bool, Option("f")] = True
    break_hearts: Annotated[Literal["off", "hearts", "penalty"], Option("b")] = "off"
    queen_escape: Annotated[bool, Option("q")] = False
    points: Annotated[CardPoints, Option("v", low=-100, high=100, most=len(DECK))] = _NO_ENTRIES
    no_trick_bonus: Annotated[int, Option("z", high=100)] = 0
    clear_bonus: Annotated[int, Option("l", high=100)] = 0
    moon: Annotated[Moon, Option("m")] = "shooter"
    moon_points: Annotated[int | None, Option("M", low=1, high=1000)] = None
    team_moon: Annotated[Literal["side", "player"], Option("y")] = "side"
    sun: Annotated[bool, Option("s")] = False
    reprieves: Annotated[Reprieves, Option("g", high=1000, most=MAX_REPRIEVES)] = _NO_ENTRIES
    target: Annotated[int, Option("t", low=1, high=1000)] = 100
    ends: Annotated[Literal["exceed", "reach"], Option("e")] = "exceed"
    deals: Annotated[DealCount, Option("d", low=1, high=100)] = None
    ties: Annotated[Literal["share", "play-on"], Option("i")] = "share"
    show_minus: Annotated[bool, Option("w")] = True

    def __init__(self, /, **options: object) -> None:
        for name in options:
            option_name(name)
        for name, option in OPTIONS.items():
            usual = self.usually_removed if name == "removed" else option.default
            object.__setattr__(self, name, option.read(options.get(name, usual)))

    @property
    def usually_removed(self) -> tuple[str, ...]:
        """The default of `removed`. A widow takes up the cards that do not go round."""
        return () if self.widow else REMOVED_BY_PLAYERS[self.players]


OPTIONS: dict[str, Option] = {
    name: replace(get_args(line)[1], name=name, type=get_args(line)[0], default=vars(Options)[name])
    for name, line in Options.__annotations__.items()
}


def option_name(name: object) -> str:
    if not isinstance(name, str) or name not in OPTIONS:
        raise malformed("unknown-option", value=shown(name), choices=tuple(OPTIONS))
    return name
