"""The short phrases that fill the slots of reasons."""

from collections.abc import Callable
from typing import TypeAlias

from hearts.bots.knowledge import Knowledge
from hearts.coach.reasons.case import Case
from hearts.coach.rollouts import Rollouts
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
_FAR_APART = 0.1
# Two chances persuade nobody unless they are this far apart, or one is this many times the other.
_APART, _TIMES = 0.04, 1.5


def suit(card: Card) -> Message:
    return Message(f"common.suit-{card.suit}")


def player(case: Knowledge, seat: int) -> Message:
    """Names a player by where they sit, which reads the same at any table and in any record."""
    players = case.laws.players
    place = pass_direction(players, (seat - case.seat) % players)
    return Message(f"why.player-{place.key.removeprefix('common.pass-')}", **place.args)


def move_phrase(case: Case, move: Move) -> Message:
    return Message("why.passing" if case.view.phase == "pass" else "why.playing", cards=move)


def often(chance: float) -> Message:
    """Words a chance as odds. Rollouts prove nothing, so it never says always or never."""
    if min(chance, 1 - chance) < _RARE:
        return Message("why.rarely" if chance < _RARE else "why.nearly-always")
    count, out_of = min(_ODDS, key=lambda odds: abs(odds[0] / odds[1] - chance))
    return Message("why.times", count=count, out_of=out_of)


def percent(chance: float, *, step: int = 5) -> Message:
    """Words a chance as a rounded percentage, for a sentence that compares two."""
    rounded = step * round(100 * chance / step)
    if rounded in (0, 100):
        return Message("why.percent-least" if rounded == 0 else "why.percent-most")
    return Message("why.percent", percent=rounded)


def both_moves(case: Case) -> Slots:
    own, others = _apart(case)
    return {"move": move_phrase(case, own), "other": move_phrase(case, others)}


def differing(case: Case) -> Slots:
    own, others = _apart(case)
    return {"cards": own, "others": others}


def _apart(case: Case) -> tuple[Move, Move]:
    """Leaves out the cards that two passes share, which would only lengthen the sentence."""
    own = tuple(card for card in case.move if card not in case.rival_move)
    return own, tuple(card for card in case.rival_move if card not in case.move)


def compare(case: Case, chance_of: Callable[[Rollouts, Move], float]) -> tuple[float, Slots]:
    """Returns how much likelier the move makes an event than the rival does, and slots to say it.

    The difference is 0 if there are no rollouts, or if the two chances are nearly the same.
    """
    if not (case.rival_move and case.rollouts):
        return 0.0, {}
    own, other = (chance_of(case.rollouts, move) for move in (case.move, case.rival_move))
    step = 5 if abs(own - other) >= _FAR_APART else 1
    chance, other_chance = percent(own, step=step), percent(other, step=step)
    is_slight = abs(own - other) < _APART and max(own, other) < _TIMES * min(own, other)
    if is_slight or chance == other_chance:
        return 0.0, {}
    return own - other, {**both_moves(case), "chance": chance, "other_chance": other_chance}


def both(first: Message | None, rest: Message | None) -> Message:
    """Joins two sentences of one reason. Either may be missing."""
    if first and rest:
        return Message("why.and", first=first, rest=rest)
    only = first or rest
    assert only is not None
    return only


def with_note(reason: Message, note: Message | None) -> Message:
    """Adds a sentence that is no part of the reason, and so has no say in its theme."""
    if note is None:
        return reason
    first, last = reason.args.get("first"), reason.args.get("rest")
    # A word on another card stays last, or the note would seem to be about that card.
    if isinstance(first, Message) and isinstance(last, Message) and last.key == "why.as-good":
        return Message(reason.key, first=with_note(first, note), rest=last)
    return Message("why.also", first=reason, rest=note)
