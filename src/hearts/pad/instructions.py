"""What the table is told before each deal."""

from collections.abc import Sequence
from math import lcm

from hearts.core import laws
from hearts.core.cards import Card, cards_in
from hearts.core.rules import Rules
from hearts.locales import Argument, Message


def instructions(rules: Rules, names: Sequence[str], number: int) -> list[Message]:
    """Short sentences: the cards to take out, the hands, the widow, the pass and the lead."""
    said = [Message("pad.take-out", cards=_listed(rules.removed))] if rules.removed else []
    said += [Message("pad.cards-each", count=rules.hand_size), *_the_widow(rules)]
    said.append(_the_pass(rules, number))
    said += [Message("pad.pass-again", count=count) for count in rules.pass_sizes(number)[1:]]
    if rules.pass_offset(number) and rules.laws.unpassable:
        said.append(Message("pad.unpassable", cards=_listed(cards_in(rules.laws.unpassable))))
    return [*said, _the_lead(rules, names, number)]


def instruction_cycle(rules: Rules, names: Sequence[str]) -> list[list[Message]]:
    """The instructions from the first deal until they repeat."""
    deals = lcm(len(rules.pass_offsets), rules.players if rules.opening == "rotate" else 1)
    return [instructions(rules, names, number) for number in range(deals)]


def first_dealer(rules: Rules) -> int:
    """The deal then moves to the left. Where the lead goes round, the dealer's left leads."""
    return rules.players - 1 if rules.opening == "rotate" else 0


def _the_widow(rules: Rules) -> list[Message]:
    size, shown = rules.widow_size, rules.laws.widow_shown
    if not size:
        return []
    if 0 < shown < size:
        laid = Message("pad.widow-part-up", count=size, shown=shown)
    else:
        laid = Message("pad.widow-up" if shown else "pad.widow-down", count=size)
    return [laid, Message(f"pad.widow-to-{rules.widow_to}")]


def _the_pass(rules: Rules, number: int) -> Message:
    offset, count = rules.pass_offset(number), rules.pass_count
    if offset == 0:
        return Message("pad.pass-none")
    if 2 * offset == rules.players:
        return Message("pad.pass-across", count=count)
    side = "left" if 2 * offset < rules.players else "right"
    place = ("", "second-", "third-")[min(offset, rules.players - offset) - 1]
    return Message(f"pad.pass-{place}{side}", count=count)


def _the_lead(rules: Rules, names: Sequence[str], number: int) -> Message:
    if rules.opening == "rotate":
        seat = laws.opening_seat(rules.laws, [0] * rules.players, number)
        return Message("pad.player-leads", name=names[seat])
    if not rules.laws.opening_club:
        return Message(f"pad.dealt-{rules.opening}")
    (club,) = cards_in(rules.laws.opening_club)
    return Message(
        "pad.club-leads" if rules.opening == "lowest-club" else "pad.any-club", card=club
    )


def _listed(cards: Sequence[Card]) -> Argument:
    if len(cards) == 1:
        return cards[0]
    return Message("pad.and", most=cards[:-1], last=cards[-1])
