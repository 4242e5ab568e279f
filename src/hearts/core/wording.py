"""How seats, passes and points are put into words, wherever they appear."""

from hearts.core.rules import Rules
from hearts.locales import Message


def pass_direction(players: int, offset: int) -> Message:
    if offset == 0:
        return Message("common.pass-none")
    if offset == 1:
        return Message("common.pass-left")
    if offset == players - 1:
        return Message("common.pass-right")
    if 2 * offset == players:
        return Message("common.pass-across")
    if 2 * offset < players:
        return Message("common.pass-far-left", seats=offset)
    return Message("common.pass-far-right", seats=players - offset)


def points_text(rules: Rules, points: int) -> str:
    """A heart is −1 and a moon +26 under `show_minus`; otherwise they are 1 and −26."""
    number = rules.shown_points(points)
    if number < 0:
        return f"−{-number}"
    return f"+{number}" if number and rules.show_minus else str(number)
