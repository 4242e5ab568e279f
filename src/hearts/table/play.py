"""Moves, and the events that they make."""

import time
from collections.abc import Iterable, Sequence
from copy import copy

from hearts.core.cards import Card, texts
from hearts.core.deal import Deal
from hearts.core.errors import illegal
from hearts.core.record import written_deal
from hearts.table.commands import Next, Pass, Play, Undo
from hearts.table.errors import not_now
from hearts.table.events import (
    UNNUMBERED,
    DealOver,
    Event,
    GameOver,
    LoggedDeal,
    LoggedPass,
    LoggedPlay,
    Mover,
    TrickTaken,
)
from hearts.table.state import Table


def move(table: Table, command: Pass | Play | Undo) -> list[Event]:
    deal = copy(_deal_meant(table, command.deal))
    if isinstance(command, Undo):
        return [_rewound(table, command.seat)]
    if table.over:
        raise illegal("game-over")
    mover = Mover(bot=command.bot) if command.bot else Mover()
    if command.timer:
        mover["timer"] = True
    if isinstance(command, Pass):
        return _pass_cards(deal, command.seat, command.cards, mover)
    if command.trick not in (None, len(deal.tricks)):
        raise not_now("wrong-trick")
    if deal.phase == "play" and deal.turn != command.seat:
        raise illegal("not-your-turn")
    return _play_card(deal, command.card, mover)


def numbered(table: Table, events: Iterable[Event]) -> list[Event]:
    """Gives new events their places at the end of a table's log."""
    placed = list(events)
    for seq, event in enumerate(placed, start=table.seq + 1):
        event["seq"] = seq
    return placed


def starts_next_deal(table: Table, command: Next) -> bool:
    """Returns False where someone else's `next` has started it already."""
    if command.deal is not None and command.deal < table.number:
        return False
    _deal_meant(table, command.deal)
    if table.over:
        raise illegal("game-over")
    if table.result is not None:
        return True
    has_moved = any(made["seat"] == command.seat for made in table.moves)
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
    return [{"seq": UNNUMBERED, "type": "hinted", "seat": seat, "deal": deal.number}]


def dealt(deal: Deal) -> LoggedDeal:
    return {
        "seq": UNNUMBERED,
        "type": "dealt",
        "deal": deal.number,
        "totals": list(deal.totals),
        "tiebreak": deal.tiebreak,
        "hands": written_deal(deal)["hands"],
        "pass_offset": deal.pass_offset,
        "turn": deal.turn,
        "at": time.time(),
    }


def events_so_far(position: Deal) -> list[Event]:
    """Returns the events that would have led to a position."""
    deal = position.restarted()
    events: list[Event] = [dealt(deal)]
    for seat in range(deal.rules.players):
        if position.passed(seat):
            events += _pass_cards(deal, seat, position.passed(seat), {})
    for card in position.plays:
        events += _play_card(deal, card, {})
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
    return {"seq": UNNUMBERED, "type": "rewound", "to": point}


def _pass_cards(deal: Deal, seat: int, cards: Sequence[Card], mover: Mover) -> list[Event]:
    deal.pass_cards(seat, cards)
    given = texts(deal.passed(seat))
    passed: LoggedPass = {
        "seq": UNNUMBERED,
        "type": "passed",
        "seat": seat,
        "cards": given,
        **mover,
    }
    if deal.turn is None:
        return [passed]
    received = [texts(deal.received(taker)) for taker in range(deal.rules.players)]
    return [passed, {"seq": UNNUMBERED, "type": "received", "cards": received, "turn": deal.turn}]


def _play_card(deal: Deal, card: Card, mover: Mover) -> list[Event]:
    were_broken = deal.hearts_may_be_led
    deal.play(card)
    ends_trick = not deal.trick.cards
    trick = deal.tricks[-1] if ends_trick else deal.trick
    assert trick.winner is not None
    played: LoggedPlay = {
        "seq": UNNUMBERED,
        "type": "played",
        "seat": trick.seats[-1],
        "card": str(card),
        "winner": trick.winner,
        "breaks_hearts": deal.hearts_may_be_led and not were_broken,
        "turn": None if ends_trick else deal.turn,
        **mover,
    }
    if not ends_trick:
        return [played]
    taken: TrickTaken = {
        "seq": UNNUMBERED,
        "type": "trick-taken",
        "seat": trick.winner,
        "cards": texts(trick.cards),
        "points": sum(map(deal.rules.points_of, trick.cards)),
    }
    return [played, taken, *_endings(deal)]


def _endings(deal: Deal) -> list[Event]:
    if (ended := deal.result) is None:
        return []
    rules, standing = deal.rules, ended.after
    totals, ranks = list(standing.totals), list(standing.ranks)
    result: DealOver = {
        "seq": UNNUMBERED,
        "type": "deal-over",
        "deal": deal.number,
        **ended.to_dict(),
        "ranks": ranks,
        "totals_before": list(deal.totals),
        "piles": [texts(filter(rules.points_of, deal.taken(n))) for n in range(rules.players)],
        "end_has_come": standing.end_has_come,
    }
    if not standing.over:
        return [result]
    winners = list(standing.winners)
    ending = GameOver(seq=UNNUMBERED, type="game-over", totals=totals, ranks=ranks, winners=winners)
    return [result, ending]
