"""What a table refuses, beyond the rules of the game."""

from hearts.core.errors import IllegalMove, InputError
from hearts.locales import Argument, Message


class NotAllowed(InputError):
    """Someone else could do this, but the caller may not."""


def not_allowed(reason: str, /) -> NotAllowed:
    return NotAllowed(reason, Message(f"refusal.{reason}"))


def not_now(reason: str, /, **args: Argument) -> IllegalMove:
    return IllegalMove(reason, Message(f"refusal.{reason}", **args))
