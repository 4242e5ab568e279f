"""What was played at a table: which play stands, who made it, and with what help.

Scores, records, reviews, statistics, puzzles and challenges all rest on this one reading of a log.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import dropwhile, filterfalse, pairwise
from typing import Literal, TypeAlias

from hearts.bots import LEVELS
from hearts.core.deal import Deal
from hearts.core.record import written_record
from hearts.core.rules import Rules
from hearts.core.shapes import WrittenDeal
from hearts.core.standing import Standing
from hearts.table.events import (
    SEATING,
    DealOver,
    Event,
    LoggedDeal,
    MoveEvent,
    completed,
    follows_claim,
)
from hearts.table.state import (
    Seat,
    Table,
    deal_of,
    is_one_try,
    make_move,
    seat_after,
    still_standing,
)

SCORE_EVENTS = ("dealt", "rewound", "deal-over")
"""These are enough to tell the scores."""
_MOVE_EVENTS = ("passed", "played", "claimed", "moon-chosen")
RECORD_EVENTS = (*SCORE_EVENTS, *_MOVE_EVENTS)
"""These tell the moves as well."""
OUTLINE_EVENTS = (*SCORE_EVENTS, *SEATING, "opened", "hinted")
"""These tell who played and with what help, at a table for which `outline_is_enough`."""
ACCOUNT_EVENTS = (*OUTLINE_EVENTS, *_MOVE_EVENTS)
"""These tell all of that, at any table."""

Help: TypeAlias = Literal["hint", "undo", "bot", "cards-known", "seats-changed"]
"""`bot` is a move by a stand-in or the timer. `cards-known` covers playing on from a review, and
`seats-changed` applies only at a challenge's table."""

PERSON_IN_RECORD = "me"


@dataclass(frozen=True, slots=True)
class SeatPlay:
    """How one seat was played in one deal."""

    person: str | None
    """The person who held the seat at the deal's start and end, if nobody else did between."""
    name: str
    level: str | None
    """The weakest bot that played the seat. It is None where the seat was a person's to play."""
    help: frozenset[Help]

    @property
    def seat(self) -> Seat:
        if self.person is None and self.level is not None:
            return Seat(level=self.level)
        return Seat(self.person or "", self.name)


@dataclass(frozen=True, slots=True)
class FinishedDeal:
    dealt: LoggedDeal
    moves: tuple[MoveEvent, ...]
    """A move has the field `bot` if no person chose it."""
    result: DealOver
    seats: tuple[SeatPlay, ...]
    """People and help are known only where the log was read with `ACCOUNT_EVENTS`."""

    @property
    def number(self) -> int:
        return self.dealt["deal"]

    @property
    def passes(self) -> list[list[str]]:
        return self._pass(0)

    @property
    def second_passes(self) -> list[list[str]]:
        return self._pass(1)

    @property
    def plays(self) -> list[str]:
        return [move["card"] for move in self.moves if move["type"] == "played"]

    def written(self) -> WrittenDeal:
        """Returns the deal as a record holds it, which is quicker than replaying it."""
        hands = self.dealt["hands"]
        written: WrittenDeal = {"hands": hands, "passes": [*self.passes], "plays": self.plays}
        if "widow" in self.dealt:
            written["widow"] = self.dealt["widow"]
        if second_passes := self.second_passes:
            written["second_passes"] = [*second_passes]
        if fallen := sum(map(follows_claim, self.moves)):
            written["claim"] = (len(written["plays"]) - fallen) // len(hands)
        if moon := self.result["moon"]:
            written["moon"] = moon
        return written

    def replayed(self, rules: Rules) -> Deal:
        deal = deal_of(rules, self.dealt)
        for move in self.moves:
            make_move(deal, move)
        return deal

    def _pass(self, number: int) -> list[list[str]]:
        players = len(self.dealt["hands"])
        made = self.moves[number * players : (number + 1) * players]
        passes = {move["seat"]: move["cards"] for move in made if move["type"] == "passed"}
        return [passes[seat] for seat in sorted(passes)]


def finished_deals(events: Iterable[Event]) -> list[FinishedDeal]:
    """Returns the deals that stand, with every undone move left out."""
    return [deal for deal in dict(_endings(events)).values() if deal]


def first_finish(events: Iterable[Event]) -> FinishedDeal | None:
    """Returns the first deal as it first ended, even if that was undone later."""
    return next((deal for _, deal in _endings(events) if deal), None)


def outline_is_enough(events: Sequence[Event]) -> bool:
    """Says whether no finished deal was undone, and each seat can only have moved for itself."""
    opened = events[0]
    assert opened["type"] == "opened"
    types = list(dropwhile(lambda kind: kind == "joined", (event["type"] for event in events[1:])))
    reopened = {("deal-over", "rewound"), ("game-over", "rewound")} & set(pairwise(types))
    return not (reopened or set(SEATING) & set(types) or opened["turn_seconds"] or opened["parent"])


def weakest(levels: Iterable[str | None]) -> str | None:
    met = set(levels)
    return next((level for level in LEVELS if level in met), None)


def record_of(table: Table, deals: Sequence[FinishedDeal]) -> dict[str, object]:
    names, seats = [], []
    for number, seat in enumerate(table.seats):
        played = weakest(deal.seats[number].level for deal in deals)
        level = (played or seat.level) if seat.kind == "bot" else None
        names.append(level or seat.name)
        seats.append(level or PERSON_IN_RECORD)
    start = deal_of(table.rules, deals[0].dealt).start if deals else Standing.start(table.rules)
    written = [deal.written() for deal in deals]
    return written_record(table.setup.preset, names, start, written, seats=seats)


def _endings(events: Iterable[Event]) -> Iterator[tuple[int, FinishedDeal | None]]:
    """Yields a deal's number each time that it ends, and with None each time that it is undone."""
    seats: dict[int, Seat] = {}
    deal: _DealInPlay | None = None
    cards_known = one_try = False
    for event in events:
        match event["type"]:
            case "passed" | "played" | "claimed" | "moon-chosen" if deal:
                deal.moves.append(event)
            case "opened":
                one_try = is_one_try(event["parent"])
                is_replay = event["parent"] is not None and not one_try
                cards_known = is_replay or event.get("cards_known", False)
            case "joined" | "left" | "stood-in" | "returned" | "reserved":
                number = event["seat"]
                old = seats.get(number, Seat())
                new = seats[number] = seat_after(event)
                if deal and new.person not in (None, deal.holders.get(number)):
                    deal.holders.pop(number, None)
                if deal and one_try and (new.person, new.level) != (old.person, old.level):
                    deal.help_everyone("seats-changed")
            case "swapped":
                one, other = event["seats"]
                seats[one], seats[other] = seats.get(other, Seat()), seats.get(one, Seat())
            case "dealt":
                deal = _DealInPlay(event, seats)
                if cards_known:
                    deal.help_everyone("cards-known")
                cards_known = False  # Later deals are shuffled afresh.
            case "hinted" if deal:
                deal.help[event["seat"]].add("hint")
            case "rewound" if deal:
                deal.moves = list(still_standing(deal.moves, event))
                deal.help_everyone("undo")
                yield deal.dealt["deal"], None
            case "deal-over" if deal:
                yield deal.dealt["deal"], deal.finished(completed(event), seats)


class _DealInPlay:
    def __init__(self, dealt: LoggedDeal, seats: Mapping[int, Seat]) -> None:
        self.dealt = dealt
        self.moves: list[MoveEvent] = []
        self.holders = {number: seat.person for number, seat in seats.items()}
        self.help: list[set[Help]] = [set() for _ in dealt["hands"]]

    def help_everyone(self, kind: Help) -> None:
        for kinds in self.help:
            kinds.add(kind)

    def finished(self, result: DealOver, seats: Mapping[int, Seat]) -> FinishedDeal:
        movers: list[set[str | None]] = [set() for _ in self.help]
        for move in filterfalse(follows_claim, self.moves):
            movers[move["seat"]].add(move.get("bot"))
        played = (self._played(n, seats.get(n, Seat()), each) for n, each in enumerate(movers))
        return FinishedDeal(self.dealt, tuple(self.moves), result, tuple(played))

    def _played(self, number: int, seat: Seat, movers: set[str | None]) -> SeatPlay:
        """`movers` holds the level of each bot that moved, and None if any move was no bot's."""
        person = seat.person if seat.person == self.holders.get(number) else None
        kinds = self.help[number]
        level = None if person and None in movers else weakest(movers) or seat.level
        return SeatPlay(
            person, seat.name, level, frozenset(kinds | {"bot"} if any(movers) else kinds)
        )
