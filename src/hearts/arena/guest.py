"""Someone else's bot as one opponent at a person's table, where the game must go on."""

import secrets
from collections.abc import Callable
from copy import copy

from hearts.arena.entrants import Entrant
from hearts.arena.faults import make_move, position
from hearts.arena.program import Program
from hearts.arena.protocol import SEEDS, BotFailure, Move
from hearts.core.deal import Deal
from hearts.locales import Message

STAND_IN = "medium"

# Faults in a row after which nobody is kept waiting for it again.
_PATIENCE = 3


class Guest:
    def __init__(self, entrant: Entrant, *, seed: int | None, timeout: float) -> None:
        self.name = entrant.name
        self._program = Program(entrant, timeout)
        self._seed = secrets.randbelow(SEEDS) if seed is None else seed % SEEDS
        self._faults_in_a_row = 0

    def __enter__(self) -> "Guest":
        self._program.check()
        return self

    def __exit__(self, *_: object) -> None:
        self._program.close()

    def move(self, deal: Deal, seat: int, tell: Callable[[Message], None]) -> Move | None:
        """A legal move, or None where the stand-in is to make it. Each fault is told."""
        if self._faults_in_a_row == _PATIENCE or len(deal.legal_cards()) == 1:
            return None
        view = deal.view(seat)
        try:
            move = self._program.ask(view, self._seed)
            make_move(copy(deal), seat, move)
        except BotFailure as failure:
            self._program.kill()
            self._faults_in_a_row += 1
            key = "guest-withdrawn" if self._faults_in_a_row == _PATIENCE else "guest-fault"
            place = position(view, deal.number)
            tell(Message(f"arena.{key}", bot=self.name, position=place, cause=failure.message))
            return None
        self._faults_in_a_row = 0
        return move
