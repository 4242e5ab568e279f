"""The events of a table's log, and what each seat may see of them.

A class that begins with `Logged` adds secrets to the one that it extends. A seat is sent only the
fields of the public class, so a new field stays secret until it is declared there.
"""

from typing import Any, Literal, NotRequired, TypeAlias, get_args, get_type_hints

from typing_extensions import TypedDict

from hearts.core.shapes import ResultView
from hearts.core.view import MoonWay
from hearts.core.wording import pass_direction
from hearts.locales.phrase import Phrase

VERSION = 1

SEATING = ("joined", "left", "stood-in", "returned", "reserved", "swapped")
LASTING = ("opened", *SEATING, "hinted", "rematch")
"""With these, the last `dealt` and all that follows it are enough to rebuild a table."""

UNNUMBERED = 0
"""An event has this `seq` until it takes its place in a log."""


class SeatView(TypedDict):
    kind: Literal["person", "bot", "open"]
    name: str
    """It is empty for an open seat, a person who gave none, and a bot that no record names."""
    level: str | None
    """The bot that plays the seat: its own, or one that stands in for its person."""
    portrait: NotRequired[int]
    """It is there only for a person who has chosen one."""


class DealScore(TypedDict):
    deal: int
    points: list[int]
    totals: list[int]
    shooter: int | None
    sun: bool
    clear: list[int]
    carry: int


class DealResult(ResultView):
    deal: int
    totals_before: list[int]
    ranks: list[int]
    piles: list[list[str]]
    """The cards worth anything that each seat took, the widow's included."""
    widow: list[str]
    widow_taker: int | None
    carry_before: int
    clear_share: int
    """What the clear bonus took off the points of each seat in `clear`."""
    moon: MoonWay | None
    """How the shooter chose to score the moon, where the rules ask."""
    end_has_come: bool
    """The game ends here, unless a tie for first must be played off."""


class MoonOutcome(TypedDict):
    """What one way of scoring a moon would lead to."""

    moon: MoonWay
    points: list[int]
    totals: list[int]
    winners: list[int]
    """It is empty if the game would go on."""


class Numbered(TypedDict):
    seq: int


class Opened(Numbered):
    type: Literal["opened"]


class LoggedOpening(Opened):
    preset: str
    rules: dict[str, Any]
    hints: bool
    turn_seconds: int | None
    host: str
    parent: str | None
    moment: NotRequired[int | None]
    """How many cards had been played at the position that the table plays on from."""
    second_pass: NotRequired[bool]
    """That position is in the second of two passes."""
    cards_known: NotRequired[bool]
    host_starts: NotRequired[bool]


class SeatChanged(Numbered):
    type: Literal["joined", "left", "stood-in", "returned"]
    seat: int
    player: SeatView


class LoggedSeatChange(SeatChanged):
    person: str | None
    awaited: NotRequired[bool]


class Reserved(Numbered):
    """Someone has taken a seat in mid-deal, and `player` is the bot that plays it meanwhile."""

    type: Literal["reserved"]
    seat: int
    player: SeatView
    name: str


class LoggedReservation(Reserved):
    heir: str
    portrait: NotRequired[int]


class Swapped(Numbered):
    """Whoever was in each of two seats is now in the other. No cards have been dealt yet."""

    type: Literal["swapped"]
    seats: list[int]


class _Dealing(Numbered):
    type: Literal["dealt"]
    deal: int
    totals: list[int]
    tiebreak: bool
    pass_offset: int
    turn: int | None
    """The seat that opens, in a deal with no pass."""


class Dealt(_Dealing):
    hand: list[str]
    pass_direction: Phrase
    widow: list[str]
    """The widow's face-up cards."""
    widow_hidden: int
    carry: int


class LoggedDeal(_Dealing):
    hands: list[list[str]]
    at: NotRequired[float]
    widow: NotRequired[list[str]]
    widow_shown: NotRequired[int]
    carry: NotRequired[int]


class _Passing(Numbered):
    type: Literal["passed"]
    seat: int
    cards: list[str]
    """Every other seat is sent an empty list."""


class _Playing(Numbered):
    type: Literal["played"]
    seat: int
    card: str
    winner: int
    """The seat that is winning the trick so far."""
    breaks_hearts: bool
    turn: int | None
    """It is None when this card ends the trick."""


class ClaimView(TypedDict):
    seat: int
    cards: list[str]
    """The hand that was shown."""


class _Claiming(Numbered, ClaimView):
    """The leader must take every trick. The cards that are left follow at once, as `played`."""

    type: Literal["claimed"]


class _Choosing(Numbered):
    type: Literal["moon-chosen"]
    seat: int
    moon: MoonWay


class Mover(TypedDict, total=False):
    """Who made a move, where no person did."""

    bot: str
    timer: bool
    claimed: bool
    """The table played this card out, after a claim."""


class Passed(_Passing):
    timed_out: bool


class Played(_Playing):
    timed_out: bool
    claimed: bool
    """The card fell after a claim, and nobody chose it."""


class Claimed(_Claiming):
    timed_out: bool


class MoonChosen(_Choosing):
    timed_out: bool


class LoggedChoice(_Choosing, Mover): ...


class LoggedPass(_Passing, Mover): ...


class LoggedPlay(_Playing, Mover): ...


class LoggedClaim(_Claiming, Mover): ...


class Received(Numbered):
    type: Literal["received"]
    cards: list[str]
    turn: int | None
    """It is None when a second pass follows."""


class LoggedExchange(Numbered):
    """Everyone has passed, and `cards` holds what each seat was given in this pass."""

    type: Literal["received"]
    cards: list[list[str]]
    turn: int | None


class TrickTaken(Numbered):
    type: Literal["trick-taken"]
    seat: int
    cards: list[str]
    points: int
    """What these cards are worth. A widow that goes with them has its own event."""


class WidowSight(TypedDict):
    cards: list[str]
    """All that has been seen of the widow, with the face-up cards first."""
    hidden: int
    pile_points: int
    """The points in the taker's pile, as far as they have been seen."""


class WidowSeen(Numbered, WidowSight):
    """A seat has taken the widow, or the last trick is over and everyone is shown it."""

    type: Literal["widow-taken", "widow-shown"]
    seat: int


class LoggedWidow(WidowSeen):
    """Its own fields are what the taker sees."""

    others_see: WidowSight


class MoonToChoose(Numbered):
    type: Literal["moon-to-choose"]
    seat: int
    outcomes: list[MoonOutcome]


class DealOver(Numbered, DealResult):
    """An old log lacks some of its fields, so read it through `completed`."""

    type: Literal["deal-over"]


class GameOver(Numbered):
    type: Literal["game-over"]
    totals: list[int]
    ranks: list[int]
    winners: list[int]


class Rewound(Numbered):
    type: Literal["rewound"]
    to: int
    """Play stands as it did after this event."""


class Hinted(Numbered):
    """A seat has taken its first hint in a deal."""

    type: Literal["hinted"]
    seat: int
    deal: int


class RematchOpened(Numbered):
    type: Literal["rematch"]
    table: str


MoveEvent: TypeAlias = LoggedPass | LoggedPlay | LoggedClaim | LoggedChoice
SeatEvent: TypeAlias = LoggedSeatChange | LoggedReservation
_Public: TypeAlias = (
    Swapped | TrickTaken | MoonToChoose | DealOver | GameOver | Rewound | Hinted | RematchOpened
)
Event: TypeAlias = (
    LoggedOpening | SeatEvent | LoggedDeal | MoveEvent | LoggedExchange | LoggedWidow | _Public
)
_SeenMove: TypeAlias = Passed | Played | Claimed | MoonChosen
SeenEvent: TypeAlias = (
    Opened | SeatChanged | Reserved | Dealt | _SeenMove | Received | WidowSeen | _Public
)

_SEEN_AS = {
    kind: shape for shape in get_args(SeenEvent) for kind in get_args(get_type_hints(shape)["type"])
}


def only(shape: type, source: Any) -> Any:
    """Returns the fields of `source` that a TypedDict declares."""
    return {name: source[name] for name in shape.__annotations__}


def completed(result: DealOver) -> DealOver:
    """Fills in what a result lacks if it was stored before the rules had widows and bonuses."""
    if "carry" in result:
        return result
    return {
        **result,
        "clear": [],
        "clear_share": 0,
        "carry": 0,
        "carry_before": 0,
        "widow": [],
        "widow_taker": None,
        "moon": None,
    }


def follows_claim(move: MoveEvent) -> bool:
    """Says whether this is a card that the table played out, and so no seat's own move."""
    return move.get("claimed", False)


def seen_by(event: Event, seat: int | None) -> SeenEvent:
    """Returns the event less all that this seat may not see. An onlooker has no seat."""
    own: dict[str, object] = {}
    if event["type"] == "dealt":
        own["hand"] = [] if seat is None else event["hands"][seat]
        own["pass_direction"] = pass_direction(len(event["hands"]), event["pass_offset"]).to_json()
        widow, shown = event.get("widow", []), event.get("widow_shown", 0)
        own["widow"], own["widow_hidden"] = widow[:shown], len(widow) - shown
        own["carry"] = event.get("carry", 0)
    elif event["type"] == "passed":
        own["cards"] = event["cards"] if seat == event["seat"] else []
    elif event["type"] == "played":
        own["claimed"] = follows_claim(event)
    elif event["type"] == "received":
        own["cards"] = [] if seat is None else event["cards"][seat]
    elif event["type"] == "widow-taken" or event["type"] == "widow-shown":
        if seat != event["seat"]:
            own.update(event["others_see"])
    elif event["type"] == "deal-over":
        event = completed(event)
    own["timed_out"] = event.get("timer", False)
    seen: SeenEvent = only(_SEEN_AS[event["type"]], {**event, **own})
    return seen
