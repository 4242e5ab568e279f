"""A table's log without what follows from the rest, and a checked log from such steps.

A step names no player and no `seq`, so the same play gives the same steps in any place.
"""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from hearts.bots import LEVELS
from hearts.core import checks
from hearts.core.cards import read_card, read_cards
from hearts.core.deal import Deal
from hearts.core.errors import illegal
from hearts.core.laws import MAX_DEALS
from hearts.core.view import MOON_WAYS
from hearts.table import commands, play
from hearts.table.errors import not_now
from hearts.table.events import (
    SEATING,
    UNNUMBERED,
    Event,
    LoggedDeal,
    LoggedReservation,
    MoveEvent,
    follows_claim,
)
from hearts.table.seating import seat_event, swapped
from hearts.table.state import Seat, Table, read_portrait, replay

Step: TypeAlias = str | dict[str, Any]
"""A move is a text, such as `QS hard`, `pass 0 2C,QS,AH`, `claim` or `moon others`."""

MOST_STEPS = 100_000
_MOST_PEOPLE = 1000
_ABSENT = "absent "
_YEAR_3000 = 32_503_680_000


def person(number: object, people: Sequence[str]) -> str:
    """Someone who is not among these people gets an id that no player has."""
    place = checks.whole_number("person", number, 0, _MOST_PEOPLE)
    return people[place] if place < len(people) else f"{_ABSENT}{place}"


def read_time(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value < _YEAR_3000:
        raise ValueError("not a time")
    return float(value)


def is_absent(person: str) -> bool:
    return person.startswith(_ABSENT)


def people_in(events: Sequence[Mapping[str, Any]], own: str) -> list[str]:
    """Returns `own`, and then the others as they first appear."""
    named = (each.get("person") or each.get("heir") or each.get("host") for each in events)
    return list(dict.fromkeys([own, *filter(None, named)]))


def steps_of(events: Sequence[Event], people: Sequence[str]) -> list[Step]:
    steps: list[Step] = []
    numbers = {each: number for number, each in enumerate(people)}
    moves: list[int] = []
    is_first = True
    for event in events:
        match event["type"]:
            case "passed" | "played" | "claimed" | "moon-chosen":
                moves.append(event["seq"])
                if not follows_claim(event):
                    steps.append(_spelled(event))
            case "joined" | "left" | "stood-in" | "returned":
                who = {"person": numbers.get(event["person"] or "")}
                awaited = {"awaited": True} if event.get("awaited") else {}
                steps.append({**_seating(event), **who, **awaited})
            case "reserved":
                steps.append(
                    {**_seating(event), "heir": numbers[event["heir"]], "as": event["name"]}
                )
            case "swapped":
                steps.append({"type": "swapped", "seats": event["seats"]})
            case "dealt":
                steps.append(_dealing(event, is_first=is_first))
                moves, is_first = [], False
            case "rewound":
                moves = [seq for seq in moves if seq <= event["to"]]
                steps.append({"type": "rewound", "moves": len(moves)})
            case "hinted":
                steps.append({"type": "hinted", "seat": event["seat"]})
    return steps


def has_begun(steps: Sequence[Step]) -> bool:
    """Says whether cards have been dealt, and person 0 has a seat at the end."""
    others = [step for step in steps if not isinstance(step, str)]
    seats: dict[int, object] = {}
    for step in others:
        if step["type"] == "swapped":
            one, other = step["seats"]
            seats[one], seats[other] = seats.get(other), seats.get(one)
        elif "level" in step:
            seats[step["seat"]] = step.get("person")
    return 0 in seats.values() and any(step["type"] == "dealt" for step in others)


def is_idle(steps: Sequence[Step]) -> bool:
    """Says whether these are only moves of bots, which play on wherever a table is opened."""
    return all(isinstance(step, str) and step.rpartition(" ")[2] in LEVELS for step in steps)


def replayed(table: Table, steps: object, people: Sequence[str]) -> tuple[list[Event], Table]:
    """Returns the events that these steps add, and the table after them. It checks every move."""
    log: list[Event] = []
    for step in checks.items("steps", steps, MOST_STEPS):
        events = _move(table, step) if isinstance(step, str) else [_event(table, step, people)]
        table = replay(play.numbered(table, events), table)
        log += events
    return log, table


def _spelled(move: MoveEvent) -> str:
    if move["type"] == "passed":
        words = ["pass", str(move["seat"]), ",".join(move["cards"])]
    elif move["type"] == "played":
        words = [move["card"]]
    elif move["type"] == "claimed":
        words = ["claim"]
    else:
        words = ["moon", move["moon"]]
    mover = [move.get("bot"), "timer" if move.get("timer") else None]
    return " ".join([*words, *filter(None, mover)])


def _dealing(event: LoggedDeal, *, is_first: bool) -> dict[str, Any]:
    hands = [",".join(hand) for hand in event["hands"]]
    step: dict[str, Any] = {"type": "dealt", "hands": hands, "at": event.get("at", 0)}
    if "widow" in event:
        step["widow"] = ",".join(event["widow"])
    if is_first:
        step["start"] = [event["deal"], event["totals"], event["tiebreak"]]
    if is_first and "carry" in event:
        step["carry"] = event["carry"]
    return step


def _seating(event: Mapping[str, Any]) -> dict[str, Any]:
    name, level = event["player"]["name"], event["player"]["level"]
    step = {"type": event["type"], "seat": event["seat"], "name": name, "level": level}
    portrait = event.get("portrait", event["player"].get("portrait"))
    return step if portrait is None else {**step, "portrait": portrait}


def _move(table: Table, step: str) -> list[Event]:
    words = step.split(" ")
    mover = words[{"pass": 3, "moon": 2}.get(words[0], 1) :]
    bot, timer = checks.one_of("bot", mover[0], LEVELS) if mover else None, "timer" in mover
    if words[0] == "pass":
        cards = tuple(read_cards("pass", words[2].split(",")))
        passing = commands.Pass(int(words[1]), cards, None, bot, timer, table.pass_number)
        return play.move(table, passing)
    seat = table.to_move[0] if table.to_move else 0
    if words[0] == "claim":
        return play.move(table, commands.Claim(seat, bot=bot, timer=timer))
    if words[0] == "moon":
        way = checks.one_of("moon", words[1], MOON_WAYS)
        return play.move(table, commands.ChooseMoon(seat, way, bot=bot, timer=timer))
    return play.move(table, commands.Play(seat, read_card(words[0]), bot=bot, timer=timer))


def _event(table: Table, step: Any, people: Sequence[str]) -> Event:
    kind = step["type"]
    if kind == "dealt":
        return _dealt(table, step)
    if kind == "rewound":
        kept = checks.whole_number("moves", step["moves"], 0, len(table.moves) - 1)
        return {"seq": UNNUMBERED, "type": "rewound", "to": table.moves[kept]["seq"] - 1}
    if kind == "swapped":
        if table.deal is not None:
            raise not_now("already-started")
        last = table.rules.players - 1
        return swapped(*(checks.whole_number("seat", seat, 0, last) for seat in step["seats"]))
    number = checks.whole_number("seat", step["seat"], 0, table.rules.players - 1)
    if kind == "hinted":
        if not table.in_mid_deal or (number, table.number) in table.hinted:
            raise illegal("not-your-turn")
        return {"seq": UNNUMBERED, "type": "hinted", "seat": number, "deal": table.number}
    name = checks.player_name(step["name"])
    level = None if step["level"] is None else checks.one_of("level", step["level"], LEVELS)
    portrait = read_portrait(step.get("portrait"))
    if kind == "reserved":
        reserved = LoggedReservation(
            seq=UNNUMBERED,
            type="reserved",
            seat=number,
            player=Seat(None, name, level).shown(),
            heir=person(step["heir"], people),
            name=checks.player_name(step["as"]),
        )
        return reserved if portrait is None else {**reserved, "portrait": portrait}
    checks.one_of("type", kind, SEATING)
    who = None if step["person"] is None else person(step["person"], people)
    seat = Seat(who, name, level, awaited=bool(step.get("awaited")), portrait=portrait)
    return seat_event(kind, number, seat)


def _dealt(table: Table, step: Mapping[str, Any]) -> Event:
    hands = [hand.split(",") for hand in step["hands"]]
    widow = step["widow"].split(",") if "widow" in step else None
    if table.deal is None:
        number, totals, tiebreak = step["start"]
        number = checks.whole_number("deal", number, 0, MAX_DEALS - 1)
        start = {"number": number, "totals": totals, "tiebreak": tiebreak}
        deal = Deal(table.rules, hands, widow=widow, **start, carry=step.get("carry", 0))
    elif table.phase == "deal-over":
        deal = Deal(table.rules, hands, widow=widow, **table.standing.to_dict())
    else:
        raise illegal("game-over" if table.over else "deal-not-over")
    return {**play.dealt(deal), "at": read_time(step["at"])}
