"""Duplicate tournaments between bots, our own and other people's (docs/arena.md)."""

from hearts.arena.tournament import Tournament

__all__ = ["Tournament"]
