"""Who probably holds each card that a seat has not seen, and why where that is known."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce

import numpy as np
from typing_extensions import TypedDict

from hearts.bots.base import goal_at_a_table
from hearts.bots.knowledge import Knowledge
from hearts.coach.ranking import SEED
from hearts.coach.reasons import phrases
from hearts.coach.rollouts import needs_inference
from hearts.core.cards import Card, mask_of
from hearts.core.clues import Clues
from hearts.core.reveals import passes_in
from hearts.core.view import View
from hearts.kernels.arrays import Reals
from hearts.kernels.position import position_of
from hearts.locales import Message
from hearts.locales.phrase import Phrase

_WORLDS, _INFERRED_WORLDS = 2000, 400
# A place that the laws allow keeps this chance, even if no sampled world had the card there.
_LEAST_CHANCE = 0.001
# Each of these reasons of `Clues.why_not_held` has a sentence. All others come down to counting.
_CLUES = ("shown-void", "led-heart-early", "first-trick-points", "opening-club")


class HoldersJson(TypedDict):
    card: str
    seats: list[float]
    widow: float
    why: Phrase | None


@dataclass(frozen=True, slots=True)
class Holders:
    """Where one card may be. The chances sum to 1, and are 0 or 1 just where the laws say so."""

    card: Card
    seats: tuple[float, ...]
    widow: float
    why: Message | None

    def to_json(self) -> HoldersJson:
        why = self.why.to_json() if self.why else None
        return {"card": str(self.card), "seats": list(self.seats), "widow": self.widow, "why": why}


def holders(view: View) -> tuple[Holders, ...]:
    """Returns the possible holders of each card of `view.unseen`, in that order."""
    if not view.unseen:
        return ()
    known, clues = Knowledge(view), Clues.of(view)
    cards = np.array([card.index for card in view.unseen], np.int64)
    possible = np.array(_possible(view, clues), np.int64) >> cards[:, None] & 1
    # The network reads a position only as the seat to move, so at other times cards are counted.
    guesses = _believed(view) if view.legal else [known.chances[card] for card in cards.tolist()]
    chances = np.maximum(guesses, _LEAST_CHANCE) * possible
    chances /= chances.sum(1, keepdims=True)
    return tuple(
        Holders(card, tuple(seats), widow, _why(known, clues, card))
        for card, (*seats, widow) in zip(view.unseen, chances.tolist(), strict=True)
    )


def _possible(view: View, clues: Clues) -> list[int]:
    """A pass that is waiting for the others' counts as its receiver's."""
    possible = list(clues.possible)
    possible[_receiver(view)] |= passes_in(view)[1]
    possible[view.seat] = 0
    return possible


def _receiver(view: View) -> int:
    return (view.seat + view.pass_offset) % view.rules.players


def _believed(view: View) -> Reals:
    """Counts each card's holders in worlds like those in which the coach plays moves out."""
    # These load the kernels, so they are imported late.
    from hearts.bots.inference import LIGHT
    from hearts.bots.worlds import sample_worlds

    position = position_of(view, plays_to_win=goal_at_a_table(view.rules) == "win")
    size, reading = (_INFERRED_WORLDS, LIGHT) if needs_inference(view) else (_WORLDS, None)
    worlds = sample_worlds(view, position, size, np.random.default_rng(SEED), reading=reading)
    places = np.column_stack((worlds["hands"][:, : view.rules.players], worlds["widow"]))
    cards = np.array([card.index for card in view.unseen], np.int64)
    chances: Reals = (places >> cards[:, None, None] & 1).mean(1)
    return chances


def _why(known: Knowledge, clues: Clues, card: Card) -> Message | None:
    view = known.view
    if card.bit & mask_of(view.passed):
        has_stayed = not view.second_received or card in view.second_passed
        key = "holders.passed" if has_stayed else "holders.passed-first"
        return Message(key, player=phrases.player(known, _receiver(view)))
    sentences = list(_rulings(known, clues, card))
    if not sentences:
        return None
    return reduce(lambda first, then: Message("holders.both", first=first, then=then), sentences)


def _rulings(known: Knowledge, clues: Clues, card: Card) -> Iterator[Message]:
    """Yields a sentence for each thing that shows some players not to hold the card."""
    ruled_out: dict[str, list[Message]] = defaultdict(list)
    for seat in filter(known.cards_left, known.others):
        if refusal := clues.why_not_held(seat, card):
            reason = refusal.reason if refusal.reason in _CLUES else "counted"
            ruled_out[reason].append(phrases.player(known, seat))
    for reason, (*others, last) in ruled_out.items():
        players = Message("holders.or", others=others, last=last) if others else last
        yield Message(f"holders.{reason}", players=players, suit=phrases.suit(card))
