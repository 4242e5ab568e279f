"""Duplicate tournaments between bots, our own and other people's (docs/arena.md)."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hearts.arena.tournament import Tournament

__all__ = ["Tournament"]


def __getattr__(name: str) -> object:
    # Every outside bot's process imports this package, and should not wait for the tournament.
    if name != "Tournament":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from hearts.arena.tournament import Tournament

    return Tournament
