"""The small phrases that reasons share."""

from typing import TypeAlias

from hearts.coach.reasons.case import Case
from hearts.coach.verdicts import Move
from hearts.core.cards import Card
from hearts.core.wording import pass_direction
from hearts.locales import Argument, Message

Slots: TypeAlias = dict[str, Argument]

_ODDS = (
    *((1, out_of) for out_of in (20, 10, 7, 5, 4, 3, 2)),
    *((2, 5), (3, 5), (2, 3), (3, 4), (4, 5), (9, 10)),
)
_RARE = 0.035


def suit(card: Card) -> Message:
    return Message(f"common.suit-{card.suit}")


def player(case: Case, seat: int) -> Message:
    """By where they sit, which reads the same at any table and in any record."""
    players = case.laws.players
    place = pass_direction(players, (seat - case.seat) % players)
    return Message(f"why.player-{place.key.removeprefix('common.pass-')}", **place.args)


def making(case: Case, move: Move) -> Message:
    return Message("why.passing" if case.view.phase == "pass" else "why.playing", cards=move)


def often(chance: float) -> Message:
    """Rollouts prove nothing, so this never says always or never."""
    if min(chance, 1 - chance) < _RARE:
        return Message("why.rarely" if chance < _RARE else "why.nearly-always")
    count, out_of = min(_ODDS, key=lambda odds: abs(odds[0] / odds[1] - chance))
    return Message("why.times", count=count, out_of=out_of)


def percent(chance: float) -> Message:
    """For two chances side by side."""
    rounded = 5 * round(20 * chance)
    if rounded in (0, 100):
        return Message("why.percent-least" if rounded == 0 else "why.percent-most")
    return Message("why.percent", percent=rounded)


def compared(case: Case, rival: Move, chance: float, other_chance: float) -> dict[str, Message]:
    """The slots of a sentence that sets a chance after the move beside one after its rival."""
    return {
        "move": making(case, case.move),
        "chance": percent(chance),
        "other": making(case, rival),
        "other_chance": percent(other_chance),
    }
