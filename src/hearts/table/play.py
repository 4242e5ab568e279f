"""Moves, and the events that they make."""

import time
from collections.abc import Sequence
from copy import copy

from hearts.core.cards import Card, texts
from hearts.core.deal import Deal
from hearts.core.errors import illegal
from hearts.core.game import standing_of
from hearts.table.commands import Next, Pass, Play, Undo
from hearts.table.errors import not_now
from hearts.table.events import Event
from hearts.table.state import Table, deal_of


def move(table: Table, command: Pass | Play | Undo) -> list[Event]:
    deal = copy(_deal_meant(table, command.deal))
    if isinstance(command, Undo):
        return [_rewound(table, command.seat)]
    if table.over:
        raise illegal("game-over")
    if isinstance(command, Pass):
        events = _pass_cards(deal, command.seat, command.cards)
    elif command.trick not in (None, len(deal.tricks)):
        raise not_now("wrong-trick")
    elif deal.phase == "play" and deal.turn != command.seat:
        raise illegal("not-your-turn")
    else:
        events = _play_card(deal, command.card)
    if command.bot:
        events[0]["bot"] = command.bot
    if command.timer:
        events[0]["timer"] = True
    return events


def starts_next_deal(table: Table, command: Next) -> bool:
    """False where someone else's `next` has started it already."""
    if command.deal is not None and command.deal < table.number:
        return False
    _deal_meant(table, command.deal)
    if table.over:
        raise illegal("game-over")
    if table.result is not None:
        return True
    has_moved = any(made.event["seat"] == command.seat for made in table.moves)
    if command.deal is None and table.number > 0 and not has_moved:
        return False
    raise illegal("deal-not-over")


def take_hint(table: Table, seat: int) -> list[Event]:
    """Only a seat's first hint in a deal is logged."""
    deal = _deal_meant(table, None)
    if not table.hints:
        raise not_now("hints-off")
    if seat not in deal.to_move:
        raise illegal("not-your-turn")
    if (seat, deal.number) in table.hinted:
        return []
    return [{"type": "hinted", "seat": seat, "deal": deal.number}]


def dealt(table: Table, deal: Deal) -> Event:
    hands = [texts(deal.dealt(seat)) for seat in range(table.rules.players)]
    return {
        "type": "dealt",
        "deal": deal.number,
        "totals": list(deal.totals),
        "tiebreak": deal.tiebreak,
        "hands": hands,
        "pass_offset": deal.pass_offset,
        "turn": deal.turn,
        "used_undo": table.used_undo,
        "at": time.time(),
    }


def events_so_far(table: Table, position: Deal) -> list[Event]:
    """The events that would have led to a position."""
    start = dealt(table, position)
    deal = deal_of(table.rules, start)
    events = [start | {"turn": deal.turn}]
    for seat in range(table.rules.players):
        if position.passed(seat):
            events += _pass_cards(deal, seat, position.passed(seat))
    for card in position.plays:
        events += _play_card(deal, card)
    return events


def _deal_meant(table: Table, number: int | None) -> Deal:
    if table.deal is None:
        raise not_now("not-started")
    if number is not None and number != table.number:
        raise not_now("wrong-deal", meant=number + 1, deal=table.number + 1)
    return table.deal


def _rewound(table: Table, seat: int) -> Event:
    if not table.solo:
        raise not_now("undo-off")
    if not table.allows_undo:
        raise not_now("challenge-over")
    point = table.undo_point(seat)
    if point is None:
        raise not_now("nothing-to-undo")
    return {"type": "rewound", "to": point}


def _pass_cards(deal: Deal, seat: int, cards: Sequence[Card]) -> list[Event]:
    deal.pass_cards(seat, cards)
    events: list[Event] = [{"type": "passed", "seat": seat, "cards": texts(deal.passed(seat))}]
    if deal.phase == "play":
        received = [texts(deal.received(taker)) for taker in range(deal.rules.players)]
        events.append({"type": "received", "cards": received, "turn": deal.turn})
    return events


def _play_card(deal: Deal, card: Card) -> list[Event]:
    seat, were_broken = deal.turn, deal.hearts_may_be_led
    deal.play(card)
    ends_trick = not deal.trick.cards
    trick = deal.tricks[-1] if ends_trick else deal.trick
    played = {
        "type": "played",
        "seat": seat,
        "card": str(card),
        "winner": trick.winner,
        "breaks_hearts": deal.hearts_may_be_led and not were_broken,
        "turn": None if ends_trick else deal.turn,
    }
    if not ends_trick:
        return [played]
    taken = {
        "type": "trick-taken",
        "seat": trick.winner,
        "cards": texts(trick.cards),
        "points": sum(map(deal.rules.points_of, trick.cards)),
    }
    return [played, taken, *_endings(deal)]


def _endings(deal: Deal) -> list[Event]:
    if deal.points is None:
        return []
    rules, standing, seats = deal.rules, standing_of(deal), range(deal.rules.players)
    bonus_is_on = rules.no_trick_bonus and deal.shooter is None
    scores = {"totals": list(standing.totals), "ranks": list(standing.ranks)}
    result = {
        "type": "deal-over",
        "deal": deal.number,
        "points": list(deal.points),
        **scores,
        "shooter": deal.shooter,
        "totals_before": list(deal.totals),
        "piles": [texts(filter(rules.points_of, deal.taken(seat))) for seat in seats],
        "sun": deal.sun,
        "trickless": [seat for seat in seats if bonus_is_on and not deal.taken(seat)],
        "reprieved": [
            seat for seat in seats if standing.totals[seat] != deal.totals[seat] + deal.points[seat]
        ],
        "end_has_come": standing.end_has_come,
    }
    if not standing.over:
        return [result]
    return [result, {"type": "game-over", **scores, "winners": list(standing.winners)}]
