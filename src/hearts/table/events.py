"""The events of a table's log, and what each seat may see of them."""

from typing import Any, TypeAlias

from hearts.core.wording import pass_direction

Event: TypeAlias = dict[str, Any]
"""`seq`, `type` and the fields of that type, as JSON holds them."""

VERSION = 1

LASTING = ("opened", "joined", "left", "stood-in", "returned", "reserved", "hinted", "rematch")
"""With these, the last `dealt` and all that follows it are enough to rebuild a table."""

DEAL_RESULT = (
    *("deal", "points", "totals", "shooter", "totals_before"),
    *("ranks", "piles", "sun", "trickless", "reprieved", "end_has_come"),
)

# A field is secret unless it is listed here.
_PUBLIC: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("joined", "left", "stood-in", "returned"), ("seat", "player")),
    "reserved": ("seat", "player", "name"),
    "dealt": ("deal", "totals", "tiebreak", "pass_offset", "turn"),
    "passed": ("seat",),
    "received": ("turn",),
    "played": ("seat", "card", "winner", "breaks_hearts", "turn"),
    "trick-taken": ("seat", "cards", "points"),
    "deal-over": DEAL_RESULT,
    "game-over": ("totals", "ranks", "winners"),
    "rewound": ("to",),
    "hinted": ("seat", "deal"),
    "rematch": ("table",),
}


def seen_by(event: Event, seat: int | None) -> Event:
    """The event less all that this seat may not see. An onlooker has no seat."""
    kind = event["type"]
    seen = {name: event[name] for name in ("seq", "type", *_PUBLIC.get(kind, ()))}
    if kind == "dealt":
        seen["hand"] = [] if seat is None else event["hands"][seat]
        seen["pass_direction"] = pass_direction(len(event["hands"]), event["pass_offset"]).to_json()
    elif kind == "passed":
        seen["cards"] = event["cards"] if seat == event["seat"] else []
    elif kind == "received":
        seen["cards"] = [] if seat is None else event["cards"][seat]
    if kind in ("passed", "played"):
        seen["timed_out"] = event.get("timer", False)
    return seen
