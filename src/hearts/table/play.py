"""Moves, and the events that they make."""

import time
from collections.abc import Iterable, Sequence
from copy import copy

from hearts.core.cards import Card, texts
from hearts.core.claims import card_to_fall
from hearts.core.deal import Deal
from hearts.core.errors import illegal
from hearts.core.record import written_deal
from hearts.core.view import MoonWay
from hearts.table.commands import ChooseMoon, Claim, DealMove, Next, Pass, Undo
from hearts.table.endings import endings, widow_events
from hearts.table.errors import not_now
from hearts.table.events import (
    UNNUMBERED,
    Event,
    LoggedChoice,
    LoggedClaim,
    LoggedDeal,
    LoggedPass,
    LoggedPlay,
    Mover,
    TrickTaken,
)
from hearts.table.state import Table


def move(table: Table, command: DealMove | Undo) -> list[Event]:
    deal = copy(_deal_meant(table, command.deal))
    if isinstance(command, Undo):
        return [_rewound(table, command.seat)]
    if table.over:
        raise illegal("game-over")
    mover = Mover(bot=command.bot) if command.bot else Mover()
    if command.timer:
        mover["timer"] = True
    if isinstance(command, Pass):
        _require_pass_meant(table, command)
        return _pass_cards(deal, command.seat, command.cards, mover)
    if isinstance(command, ChooseMoon):
        if deal.phase == "choose" and deal.turn != command.seat:
            raise illegal("not-your-turn")
        return _choose_moon(deal, command.moon, mover)
    if command.trick not in (None, len(deal.tricks)):
        raise not_now("wrong-trick")
    if deal.phase == "play" and deal.turn != command.seat:
        raise illegal("not-your-turn")
    if isinstance(command, Claim):
        events = _claim(deal, mover)
        while deal.phase == "play":
            events += _play_card(deal, card_to_fall(deal.trick, deal.legal_cards()), {})
        return events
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
    event: LoggedDeal = {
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
    if deal.widow:
        event["widow"], event["widow_shown"] = texts(deal.widow), deal.rules.laws.widow_shown
    if deal.carry:
        event["carry"] = deal.carry
    return event


def events_so_far(position: Deal) -> list[Event]:
    """Returns the events that would have led to a position."""
    deal = position.restarted()
    events: list[Event] = [dealt(deal)]
    for seat, cards in position.moves:
        is_pass = deal.phase == "pass"
        if position.claimed and position.claimed.trick == len(deal.tricks) and deal.can_claim:
            events += _claim(deal, {})
        events += _pass_cards(deal, seat, cards, {}) if is_pass else _play_card(deal, cards[0], {})
    if position.moon_choice:
        events += _choose_moon(deal, position.moon_choice, {})
    return events


def _deal_meant(table: Table, number: int | None) -> Deal:
    if table.deal is None:
        raise not_now("not-started")
    if number is not None and number != table.number:
        raise not_now("wrong-deal", meant=number + 1, deal=table.number + 1)
    return table.deal


def _require_pass_meant(table: Table, command: Pass) -> None:
    """Cards that were chosen for the first pass must never go as the second."""
    if table.pass_number is None or command.pass_number == table.pass_number:
        return
    if command.pass_number is not None:
        raise not_now("wrong-pass")
    # A repeat of one's own first pass has cards that are gone, and so is refused by the rules.
    was_overtaken = any(made["seat"] == command.seat and "bot" in made for made in table.moves)
    look_alike = table.rules.pass_count == table.rules.second_pass
    if table.pass_number and was_overtaken and look_alike and not command.bot:
        raise not_now("which-pass")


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
    number, is_last = len(deal.passes) - 1, len(deal.to_move) == 1
    deal.pass_cards(seat, cards)
    given = [texts(each) for each in deal.passes[number]]
    passed: LoggedPass = {
        "seq": UNNUMBERED,
        "type": "passed",
        "seat": seat,
        "cards": given[seat],
        **mover,
    }
    if not is_last:
        return [passed]
    received = [given[taker - deal.pass_offset] for taker in range(deal.rules.players)]
    return [passed, {"seq": UNNUMBERED, "type": "received", "cards": received, "turn": deal.turn}]


def _play_card(deal: Deal, card: Card, mover: Mover) -> list[Event]:
    were_broken, widow_was_taken = deal.hearts_may_be_led, deal.widow_taker is not None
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
    if deal.claimed:
        played["claimed"] = True
    if not ends_trick:
        return [played]
    taken: TrickTaken = {
        "seq": UNNUMBERED,
        "type": "trick-taken",
        "seat": trick.winner,
        "cards": texts(trick.cards),
        "points": sum(map(deal.rules.points_of, trick.cards)),
    }
    return [played, taken, *widow_events(deal, was_taken=widow_was_taken), *endings(deal)]


def _claim(deal: Deal, mover: Mover) -> list[Event]:
    deal.declare_claim()
    assert deal.claimed is not None
    claimed: LoggedClaim = {
        "seq": UNNUMBERED,
        "type": "claimed",
        "seat": deal.claimed.seat,
        "cards": texts(deal.claimed.cards),
        **mover,
    }
    return [claimed]


def _choose_moon(deal: Deal, way: MoonWay, mover: Mover) -> list[Event]:
    seat = deal.turn
    deal.choose_moon(way)
    assert seat is not None
    chosen: LoggedChoice = {
        "seq": UNNUMBERED,
        "type": "moon-chosen",
        "seat": seat,
        "moon": way,
        **mover,
    }
    return [chosen, *endings(deal)]
