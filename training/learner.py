"""Learns from a batch of experience, in one pass."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from hearts.bots.network import HOLDER_ODDS, PASSED_ODDS
from hearts.kernels.inputs import CHAIRS, HOLDERS, PER_CHAIR, PLACES, WIDOW
from training.all_hands import UNTAUGHT
from training.model import Critic, Player
from training.optimiser import Optimiser
from training.selfplay import Experience

_ROWS_IN_A_STEP = 2048
# Beliefs are taught on every other row: they are far less noisy than regrets.
_TAUGHT = slice(None, None, 2)
_BELIEF_WEIGHT = 0.5
# A move that surely does e times more good than harm scores this much higher.
_SHARPNESS = 3.0
# Brings a regret, which is in half pots, to about the size of the other errors.
_REGRET_WEIGHT = 15.0


def _move_error(scores: Tensor, moves: Tensor, regrets: Tensor) -> Tensor:
    """Logistic loss on which of two moves did better, weighted by how much.

    At its least, the move that is better on average scores higher. Unlike a policy gradient, it
    pulls hardest where the network is sure and wrong.
    """
    made, other = scores.gather(1, moves).unbind(1)
    wrongness = regrets.sign() * (made - other) / _SHARPNESS
    return (regrets.abs() * functional.softplus(wrongness)).mean()


def _belief_errors(
    outputs: Tensor, suits: Tensor, table: Tensor, holders: Tensor, passed: Tensor
) -> tuple[Tensor, Tensor]:
    """For each hidden card, the error in who holds it, and in whether it came in the pass."""
    shape = (CHAIRS - 1, PLACES)
    odds, pass_odds = outputs.float().split([PASSED_ODDS - HOLDER_ODDS, PLACES], 2)
    known = suits[:, :, HOLDERS : HOLDERS + shape[0] * PLACES].unflatten(2, shape)
    cannot, is_given = known == -1, (known > 0).any(2, True)
    empty = table[:, None, PER_CHAIR : CHAIRS * PER_CHAIR : PER_CHAIR, None] == 0
    not_in_widow = is_given | (table[:, WIDOW] == 0)[:, None, None, None]
    ruled_out = torch.cat((cannot | empty, not_in_widow), 2)
    beliefs = odds.unflatten(2, (CHAIRS, PLACES)).masked_fill(ruled_out, -30).log_softmax(2)
    truth = holders.view(-1, 4, 1, PLACES).long()
    taught = (truth != UNTAUGHT).sum().clamp(min=1)
    belief_errors = -beliefs.gather(2, truth.clamp(min=0)) * (truth != UNTAUGHT)
    passed = passed.view(-1, 4, PLACES)
    pass_errors = functional.binary_cross_entropy_with_logits(
        pass_odds, (passed == 1).float(), (passed != UNTAUGHT).float(), reduction="sum"
    )
    return belief_errors.sum() / taught, pass_errors / taught


class Learner:
    def __init__(self, player: Player, critic: Critic, *, bfloat16: bool) -> None:
        self.player, self.critic = player, critic
        self._bfloat16 = bfloat16
        self._precision = torch.bfloat16 if bfloat16 else torch.float32
        self.player_optimiser = Optimiser(player, self._precision)
        self.critic_optimiser = Optimiser(critic, self._precision)

    def learn(
        self, kept: Experience, *, player_rate: float, critic_rate: float
    ) -> dict[str, float]:
        # PyTorch prepares each size of batch anew, so the last step is filled up with repeats.
        steps = max(1, round(kept.size / _ROWS_IN_A_STEP))
        order = torch.randperm(kept.size)[torch.arange(steps * _ROWS_IN_A_STEP) % kept.size]
        logs = []
        for rows in order.view(steps, -1):
            # The critic takes half the rows, because those of one deal have much the same target.
            half = rows[: len(rows) // 2]
            seen = self._rows(half, kept.open_suits, kept.table, kept.secrets)
            with torch.autocast("cpu", enabled=self._bfloat16):
                values = self.critic(*seen)
            value_error = (values - kept.returns[half]).square().mean()
            self.critic_optimiser.step(value_error, critic_rate)

            suits, table = self._rows(rows, kept.suits, kept.table)
            with torch.autocast("cpu", enabled=self._bfloat16):
                scores, beliefs = self.player(suits, table)
            move_error = _REGRET_WEIGHT * _move_error(scores, kept.moves[rows], kept.regret[rows])
            taught = (beliefs, suits, table, kept.holders[rows], kept.passed[rows])
            belief_error, pass_error = _belief_errors(*(each[_TAUGHT] for each in taught))
            loss = move_error + _BELIEF_WEIGHT * (belief_error + 0.3 * pass_error)
            self.player_optimiser.step(loss, player_rate)
            logs.append([error.item() for error in (move_error, belief_error, value_error)])
        return dict(zip(("moves", "beliefs", "values"), np.mean(logs, 0).tolist(), strict=True))

    def _rows(self, rows: Tensor, *inputs: Tensor) -> list[Tensor]:
        return [each.index_select(0, rows).to(self._precision) for each in inputs]
