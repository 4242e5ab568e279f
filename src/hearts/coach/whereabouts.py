"""Who probably holds each card that a seat has not seen, and why where that is known."""

from dataclasses import dataclass

import numpy as np

from hearts.bots.base import goal_at_a_table
from hearts.bots.knowledge import Knowledge
from hearts.coach.ranking import SEED
from hearts.core.cards import Card
from hearts.core.view import View
from hearts.kernels.arrays import Reals
from hearts.kernels.position import position_of
from hearts.locales import Message

_WORLDS = 2000


@dataclass(frozen=True, slots=True)
class Holders:
    """Where one card may be. The chances sum to 1, and are 0 or 1 only where the laws say so."""

    seats: tuple[float, ...]
    widow: float
    why: Message | None


def holders(view: View) -> dict[Card, Holders]:
    """Returns the holders of each card of `view.unseen`, in that order."""
    known = Knowledge(view)
    chances = _believed(view) if view.legal else [known.chances[c.index] for c in view.unseen]
    return {
        card: Holders(tuple(map(float, row[:-1])), float(row[-1]), None)
        for card, row in zip(view.unseen, chances, strict=True)
    }


def _believed(view: View) -> Reals:
    """Counts each card's holders in worlds like those in which the coach plays moves out."""
    from hearts.bots.worlds import sample_worlds  # It loads the kernels, so it is imported late.

    position = position_of(view, plays_to_win=goal_at_a_table(view.rules) == "win")
    worlds = sample_worlds(view, position, _WORLDS, np.random.default_rng(SEED))
    places = np.column_stack((worlds["hands"][:, : view.rules.players], worlds["widow"]))
    cards = np.array([card.index for card in view.unseen], np.int64)
    chances: Reals = (places >> cards[:, None, None] & 1).mean(1)
    return chances
