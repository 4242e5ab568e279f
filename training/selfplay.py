"""Plays a batch of deals, and keeps every choice that the learner made in them."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from hearts.core.laws import MOON_OFF
from hearts.kernels import batch, features
from hearts.kernels.features import Floats
from hearts.kernels.records import Integers, LawsArray, Positions
from training import all_hands
from training.model import Player
from training.sparring import move_simply

# Who sits in a seat.
LEARNER, RIVAL, DUCKER, CARELESS = range(4)

_MOST_MOVES = 52 + 6 * 5
# PyTorch prepares each size of batch anew, so batches are padded to a few sizes.
_PADDING = 32


@dataclass
class Tables:
    laws: LawsArray
    positions: Positions
    kinds: Integers  # by deal and seat
    daring: Floats  # by deal and seat: 0, or how set on the moon it is, up to 1


class Experience:
    """One row for each of the learner's choices, in the order made. The memory is used again."""

    def __init__(self, deals: int) -> None:
        def rows(*shape: int, dtype: torch.dtype = torch.bfloat16) -> Tensor:
            return torch.empty((deals * _MOST_MOVES, *shape), dtype=dtype)

        self.size = 0
        self.suits = rows(4, features.SUIT_INPUTS)
        self.table = rows(features.TABLE_INPUTS)
        self.open_suits = rows(4, all_hands.SUIT_INPUTS)
        self.secrets = rows(all_hands.TABLE_INPUTS)
        self.holders = rows(52, dtype=torch.int8)
        self.passed = rows(52, dtype=torch.int8)
        self.move = rows(dtype=torch.int64)
        self.log_chance = rows(dtype=torch.float32)
        self.deal = rows(dtype=torch.int64)
        self.seat = rows(dtype=torch.int64)


class Referee:
    """Runs up to `deals` deals in lockstep."""

    def __init__(self, deals: int, rng: np.random.Generator, *, greedy: bool = False) -> None:
        deals += _PADDING
        self._rng, self._greedy = rng, greedy
        self._suits = np.zeros((deals, 4, features.SUIT_INPUTS), np.float32)
        self._table = np.zeros((deals, features.TABLE_INPUTS), np.float32)
        self._cards = np.zeros((deals, 52), np.int8)
        self._open_suits = np.zeros((deals, 4, all_hands.SUIT_INPUTS), np.float32)
        self._secrets = np.zeros((deals, all_hands.TABLE_INPUTS), np.float32)

    @torch.no_grad()
    def play(
        self, tables: Tables, learner: Player, rival: Player, kept: Experience | None = None
    ) -> None:
        laws, positions = tables.laws, tables.positions
        waiting = np.arange(len(positions))
        while len(waiting := batch.skip_forced_moves(laws, positions, waiting)):
            kinds = tables.kinds[waiting, positions["turn"][waiting]]
            self._move(tables, waiting[kinds == LEARNER], learner, kept)
            self._move(tables, waiting[kinds == RIVAL], rival, None)
            simple = kinds >= DUCKER
            move_simply(laws, positions, waiting[simple], kinds[simple] == CARELESS, self._rng)

    def _move(
        self, tables: Tables, which: Integers, player: Player, kept: Experience | None
    ) -> None:
        if not (size := len(which)):
            return
        laws, positions, padded = tables.laws, tables.positions, size + -size % _PADDING
        seats = positions["turn"][which]
        batch.describe_all(laws, positions, which, self._suits, self._table, self._cards)
        self._table[:size, features.DARING] = tables.daring[which, seats]
        precision = player.head.weight.dtype
        suits = torch.from_numpy(self._suits[:padded]).to(precision)
        table = torch.from_numpy(self._table[:padded]).to(precision)
        log_chances = player(suits, table)[0][:size].log_softmax(1)
        moves = log_chances.numpy().argmax(1) if self._greedy else self._sample(log_chances)

        if kept is not None:
            new = slice(kept.size, kept.size + size)
            kept.size += size
            kept.suits[new], kept.table[new] = suits[:size], table[:size]
            kept.move[new] = torch.from_numpy(moves)
            kept.log_chance[new] = log_chances.gather(1, kept.move[new, None])[:, 0]
            kept.deal[new], kept.seat[new] = torch.from_numpy(which), torch.from_numpy(seats)
            now = (laws, positions, which, self._cards)
            all_hands.describe_all_hands(
                *now, tables.daring, tables.kinds, self._open_suits, self._secrets
            )
            kept.open_suits[new] = torch.from_numpy(self._open_suits[:size])
            kept.secrets[new] = torch.from_numpy(self._secrets[:size])
            all_hands.tell_the_truth(*now, kept.holders[new].numpy(), kept.passed[new].numpy())
        cards = self._cards[np.arange(size), moves].astype(np.int64)
        batch.make_choices(laws, positions, which, cards)

    def _sample(self, log_chances: Tensor) -> Integers:
        running = log_chances.softmax(1).cumsum(1).numpy()
        draws = self._rng.random((len(running), 1)) * running[:, -1:]
        moves: Integers = (running > draws).argmax(1)
        return moves


def seat_a_league(laws: LawsArray, positions: Positions, rng: np.random.Generator) -> Tables:
    """Mostly the learner in every seat; sometimes with others, or with a stubborn shooter."""
    size = len(laws)
    visitors = rng.choice([LEARNER, RIVAL, DUCKER, CARELESS], (size, 1), p=[0.84, 0.06, 0.08, 0.02])
    kinds = visitors * (rng.random((size, 6)) < 0.55)
    daring = np.zeros((size, 6), np.float32)
    dares = (rng.random(size) < 0.15) & (positions["for_the_game"] == 0)
    dares &= laws["moon"] != MOON_OFF
    daring[np.arange(size), rng.integers(laws["players"])] = dares * rng.uniform(0.2, 1, size)
    return Tables(laws, positions, kinds, daring * (kinds <= RIVAL))


def seat_an_exploiter(laws: LawsArray, positions: Positions, rng: np.random.Generator) -> Tables:
    """The learner in half the seats, and sometimes set on the moon so that it finds every hole."""
    size = len(laws)
    places = np.where(np.arange(6) < laws["players"][:, None], rng.random((size, 6)), 1)
    ours = places.argsort(1).argsort(1) < laws["players"][:, None] // 2
    daring = ours * (rng.random((size, 6)) < 0.2) * rng.uniform(0.1, 0.6, (size, 6))
    return Tables(laws, positions, np.where(ours, LEARNER, RIVAL), daring.astype(np.float32))


def rewards(tables: Tables) -> Floats:
    """By deal and seat, in half pots: the others' mean points less one's own, and what is extra."""
    laws, positions = tables.laws, tables.positions
    points, _, chances, shooters = batch.score(laws, positions)
    players = laws["players"][:, None]
    margins = (points.sum(1, keepdims=True) - players * points) / (players - 1)
    # With odd points a bonus can dwarf the pot, and one such deal would swamp a batch.
    reward = np.clip(margins / (laws["pot"][:, None] / 2), -5, 5)
    shot = np.arange(6) == shooters[:, None]
    reward += tables.daring * (3 * shot - 0.8 * reward)
    # A game that is lost for good is worse than one that is nearly lost.
    reward += positions["for_the_game"][:, None] * (2 * chances - 0.5 * (chances == 0))
    return np.asarray(reward * (np.arange(6) < players), np.float32)
