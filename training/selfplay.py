"""Plays a batch of deals, and at each of the learner's choices also tries another move.

The other move is played on a copy of the deal, a *branch*, for a few more choices. Then the critic
values both. Their difference, in the very same deal, is far less noisy than a deal's result.
"""

import numpy as np
import torch
from torch import Tensor

from hearts.core.laws import MAX_PLAYERS
from hearts.kernels import batch, inputs
from hearts.kernels.arrays import Integers, Positions
from hearts.kernels.compiler import kernel
from hearts.kernels.inputs import CHAIRS, NOT_A_MOVE, Floats, chair_of
from training import all_hands
from training.encoder import AT_ONCE, Encoded, Encoder
from training.model import Critic
from training.referee import Referee, cards_at, greedy, kinds_to_move
from training.tables import LEARNER, Tables, rewards

DEALS_AT_ONCE = AT_ONCE
_MOST_MOVES = 52 + MAX_PLAYERS * (5 + 3)
# A branch goes on to the end of the pass, unless that would take more choices than this.
_LONGEST_BRANCH = 10
# Each deal adds its own noise to each card's score, so that play varies. Its branches share it.
_NOISE_SCALE = 0.4
# The other move is drawn with its odds flattened by this much, and no move is ever ruled out.
_FLATTENING, _LEAST_ODDS = 3.0, 0.03

# This gives the chair for each number of players and of steps to the mover's left.
_CHAIR = np.array(
    [
        [chair_of(n, step % n) if n else 0 for step in range(MAX_PLAYERS)]
        for n in range(MAX_PLAYERS + 1)
    ]
)


class Experience:
    """One row for each of the learner's choices. The memory is used again."""

    def __init__(self) -> None:
        def rows(*shape: int, dtype: torch.dtype = torch.bfloat16) -> Tensor:
            return torch.empty((DEALS_AT_ONCE * _MOST_MOVES, *shape), dtype=dtype)

        self.size = 0
        self.suits = rows(4, inputs.SUIT_INPUTS)
        self.table = rows(inputs.TABLE_INPUTS)
        self.open_suits = rows(4, all_hands.SUIT_INPUTS)
        self.secrets = rows(all_hands.TABLE_INPUTS)
        self.holders = rows(52, dtype=torch.int8)
        self.passed = rows(52, dtype=torch.int8)
        self.moves = rows(2, dtype=torch.int64)  # the place of the move made, and of the other
        self.regret = rows(dtype=torch.float32)  # how much better the other did
        self.returns = rows(CHAIRS, dtype=torch.float32)  # what each chair came to get


@kernel
def _copy(positions: Positions, originals: Integers, copies: Integers) -> None:
    for row, original in enumerate(originals):
        positions[copies[row]] = positions[original]


class Round:
    """The deals take the first slots of `tables`, and their branches take the rest in turn."""

    def __init__(
        self,
        deals: Tables,
        referee: Referee,
        critic: Critic,
        kept: Experience,
        rng: np.random.Generator,
    ) -> None:
        self._referee, self._critic, self._kept, self._rng = referee, critic, kept, rng
        self._encoder = Encoder()
        self._size = size = len(deals.laws)
        self._deal = np.tile(np.arange(size), 1 + _LONGEST_BRANCH)  # by slot, as are the rest
        self._tables = deals.rows(self._deal)
        self._noise = (_NOISE_SCALE * rng.gumbel(size=(size, 52))).astype(np.float32)[self._deal]
        # This holds each seat's value, as the critic last estimated it.
        self._worth = np.zeros((len(self._deal), MAX_PLAYERS), np.float32)
        self._row, self._seat, self._born = np.zeros((3, len(self._deal)), np.int64)
        self._open = np.zeros(len(self._deal), bool)  # branches whose regret is yet to be written

    def play(self, *, depth: int, lam: float) -> None:
        tables, waiting = self._tables, np.arange(self._size)
        self._kept.size = 0
        history = []
        for now in range(_MOST_MOVES + 1):
            has_ended = np.zeros(len(self._deal), bool)
            has_ended[waiting] = True
            waiting = batch.skip_forced_moves(tables.laws, tables.positions, waiting)
            has_ended[waiting] = False
            ended = np.flatnonzero(has_ended)
            self._worth[ended] = rewards(tables.rows(ended))
            age = now - self._born
            due = (age >= depth) & (tables.positions["passing"] == 0) | (age >= _LONGEST_BRANCH)
            due = self._open & (due | (len(waiting) == 0))

            is_deal = waiting < self._size
            learning = is_deal & (kinds_to_move(tables, waiting) == LEARNER)
            choosing, first_row = waiting[learning], self._kept.size
            seats = tables.positions["turn"][choosing]
            valued = waiting[due[waiting] | is_deal & ~learning]
            for first in range(0, len(valued), AT_ONCE):
                self._value(valued[first : first + AT_ONCE])
            made, other = self._choose(choosing)
            self._close(np.flatnonzero(due))
            history.append((self._worth[: self._size].copy(), first_row, choosing, seats))
            if not len(waiting):
                break

            others = waiting[~learning & ~due[waiting]]
            self._referee.move(tables, others, self._noise)
            branches = choosing + (1 + now % _LONGEST_BRANCH) * self._size
            _copy(tables.positions, choosing, branches)
            self._row[branches] = first_row + np.arange(len(choosing))
            self._seat[branches], self._born[branches], self._open[branches] = seats, now, True
            both = np.concatenate((choosing, branches))
            batch.make_choices(tables.laws, tables.positions, both, np.concatenate((made, other)))
            waiting = np.concatenate((others, both))
        self._write_returns(history, lam)

    def _value(self, which: Integers) -> Encoded:
        rows, precision = self._encoder.encode(self._tables, which), self._critic.head.weight.dtype
        seen = (each.to(precision) for each in (rows.open_suits, rows.table, rows.secrets))
        by_chair = self._critic(*seen).numpy()[: len(which)]
        chairs = self._chairs(which, self._tables.positions["turn"][which])
        self._worth[which] = np.take_along_axis(by_chair, chairs, 1)
        return rows

    def _chairs(self, which: Integers, movers: Integers) -> Integers:
        """Returns each seat's chair. The seats that a table lacks repeat those that it has."""
        players = self._tables.laws["players"][which][:, None]
        return np.asarray(_CHAIR[players, (np.arange(MAX_PLAYERS) - movers[:, None]) % players])

    def _choose(self, which: Integers) -> tuple[Integers, Integers]:
        """Keeps these choices. It returns the cards to play, and the other cards to try."""
        scores, cards = self._referee.scores(self._tables, which)
        made = greedy(scores, cards, self._noise[which])
        scores[np.arange(len(which)), made] = NOT_A_MOVE
        odds = np.exp((scores - scores.max(1, keepdims=True)) / _FLATTENING)
        running = (odds + _LEAST_ODDS * (scores > NOT_A_MOVE)).cumsum(1)
        other = (running > self._rng.random((len(which), 1)) * running[:, -1:]).argmax(1)
        if len(which):
            self._keep(which, np.stack((made, other), 1))
        return cards_at(cards, made), cards_at(cards, other)

    def _keep(self, which: Integers, moves: Integers) -> None:
        kept, tables, size = self._kept, self._tables, len(which)
        new = slice(kept.size, kept.size + size)
        kept.size += size
        for name, rows in self._value(which)._asdict().items():
            getattr(kept, name)[new] = rows[:size]
        truth = (kept.holders[new].numpy(), kept.passed[new].numpy())
        all_hands.write_belief_targets(
            tables.laws, tables.positions, which, self._encoder.cards, *truth
        )
        kept.moves[new] = torch.from_numpy(moves)

    def _close(self, branches: Integers) -> None:
        seats = self._seat[branches]
        regrets = self._worth[branches, seats] - self._worth[self._deal[branches], seats]
        self._kept.regret.numpy()[self._row[branches]] = regrets
        self._open[branches] = False

    def _write_returns(
        self, history: list[tuple[Floats, int, Integers, Integers]], lam: float
    ) -> None:
        """Writes the critic's targets, which blend rewards with its later estimates (TD-lambda)."""
        ahead = history[-1][0]
        for worth, first_row, choosing, movers in reversed(history):
            rows = self._kept.returns.numpy()[first_row : first_row + len(choosing)]
            rows.fill(0)
            chairs = self._chairs(choosing, movers)
            seats = np.arange(MAX_PLAYERS) % self._tables.laws["players"][choosing][:, None]
            np.put_along_axis(rows, chairs, ahead[choosing[:, None], seats], 1)
            ahead = lam * ahead + (1 - lam) * worth
