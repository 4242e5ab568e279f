"""What the table is told before each deal."""

from collections.abc import Sequence
from math import lcm

from hearts.core import laws
from hearts.core.cards import Card, cards_in
from hearts.core.rules import Rules
from hearts.locales import Argument, Message


def instructions(rules: Rules, names: Sequence[str], number: int) -> list[Message]:
    """Short sentences: the cards to take out, the hand size, the pass and the lead."""
    said = [Message("pad.take-out", cards=_listed(rules.removed))] if rules.removed else []
    said += [Message("pad.cards-each", count=rules.hand_size), _the_pass(rules, number)]
    if rules.pass_offset(number) and rules.laws.unpassable:
        said.append(Message("pad.unpassable", cards=_listed(cards_in(rules.laws.unpassable))))
    return [*said, _the_lead(rules, names, number)]


def instruction_cycle(rules: Rules, names: Sequence[str]) -> list[list[Message]]:
    """The instructions from the first deal until they repeat."""
    deals = lcm(len(rules.pass_offsets), rules.players if rules.opening == "rotate" else 1)
    return [instructions(rules, names, number) for number in range(deals)]


def _the_pass(rules: Rules, number: int) -> Message:
    offset, count = rules.pass_offset(number), rules.pass_count
    if offset == 0:
        return Message("pad.pass-none")
    if 2 * offset == rules.players:
        return Message("pad.pass-across", count=count)
    side = "left" if 2 * offset < rules.players else "right"
    seats = min(offset, rules.players - offset)
    return Message(f"pad.pass-{side}" if seats == 1 else f"pad.pass-second-{side}", count=count)


def _the_lead(rules: Rules, names: Sequence[str], number: int) -> Message:
    if rules.opening == "rotate":
        seat = laws.opening_seat(rules.laws, [0] * rules.players, number)
        return Message("pad.player-leads", name=names[seat])
    (club,) = cards_in(rules.laws.opening_club)
    return Message(
        "pad.club-leads" if rules.opening == "lowest-club" else "pad.any-club", card=club
    )


def _listed(cards: Sequence[Card]) -> Argument:
    if len(cards) == 1:
        return cards[0]
    return Message("pad.and", most=cards[:-1], last=cards[-1])
