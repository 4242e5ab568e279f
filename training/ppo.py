"""One pass of proximal policy optimisation over a batch of experience."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from hearts.bots.network import HOLDER_ODDS, PASSED_ODDS
from hearts.kernels.compiler import kernel
from hearts.kernels.features import CHAIRS, HOLDERS, PER_CHAIR, PLACES, Floats, chair_of
from hearts.kernels.records import Integers
from training.all_hands import UNTAUGHT
from training.model import Critic, Player, Trunk
from training.selfplay import Experience

# A step learns from several parts, each small enough for the processor's cache.
_ROWS_IN_A_PART = 2048
_PARTS_IN_A_STEP = 2
# Beliefs are taught on every third row: they are far less noisy than rewards.
_TAUGHT = slice(None, None, 3)
_CLIP = 0.2
_BELIEF_WEIGHT = 0.5


@kernel
def lambda_returns(
    values: Floats, deals: Integers, seats: Integers, players: Integers, rewards: Floats, lam: float
) -> Floats:
    """What each chair came to get, for rows in order of deal and then of play.

    The last row's deal may go on beyond these rows, so there the critic is taken at its word.
    """
    returns, ahead = values.copy(), np.zeros(CHAIRS, np.float32)
    for row in range(len(values) - 1, -1, -1):
        deal = deals[row]
        for step in range(players[deal]):
            seat, chair = (seats[row] + step) % players[deal], chair_of(players[deal], step)
            if row < len(values) - 1:
                returns[row, chair] = ahead[seat] if deals[row + 1] == deal else rewards[deal, seat]
            ahead[seat] = lam * returns[row, chair] + (1 - lam) * values[row, chair]
    return returns


class Optimiser:
    """Muon for the square layers, where it learns more from each deal than Adam; Adam elsewhere."""

    def __init__(self, model: Trunk) -> None:
        self._model = model
        named = dict(model.named_parameters())
        matrices = [name for name, value in named.items() if value.ndim == 2 and "head" not in name]
        self.parts = (
            torch.optim.Muon(
                [named[name] for name in matrices],
                weight_decay=0.02,
                momentum=0.9,
                adjust_lr_fn="match_rms_adamw",
            ),
            torch.optim.Adam([named[name] for name in named if name not in matrices], fused=True),
        )

    def step(self, rate: float) -> None:
        torch.nn.utils.clip_grad_norm_(self._model.parameters(), 8.0, foreach=True)
        for part in self.parts:
            part.param_groups[0]["lr"] = rate
            part.step()
            part.zero_grad()


def player_loss(
    player: Player,
    suits: Tensor,
    table: Tensor,
    moves: Tensor,
    old_log_chances: Tensor,
    advantages: Tensor,
    holders: Tensor,
    passed: Tensor,
    entropy_bonus: float,
) -> tuple[Tensor, Tensor]:
    """The loss, and for the log: the entropy, the policy's drift and the beliefs' error."""
    scores, for_beliefs = player(suits, table)
    log_chances = scores.log_softmax(1)
    drift = log_chances.gather(1, moves[:, None])[:, 0] - old_log_chances
    ratio = drift.exp()
    gain = torch.min(ratio * advantages, ratio.clamp(1 - _CLIP, 1 + _CLIP) * advantages).mean()
    entropy = -(scores.softmax(1) * log_chances).sum(1).mean()

    belief_error, pass_error = _belief_errors(
        *(each[_TAUGHT] for each in (for_beliefs, suits, table, holders, passed))
    )
    loss = _BELIEF_WEIGHT * (belief_error + 0.3 * pass_error) - gain - entropy_bonus * entropy
    return loss, torch.stack((entropy, (ratio - 1 - drift).mean(), belief_error)).detach()


def _belief_errors(
    outputs: Tensor, suits: Tensor, table: Tensor, holders: Tensor, passed: Tensor
) -> tuple[Tensor, Tensor]:
    """For each hidden card, the error in who holds it, and in whether it came in the pass."""
    shape = (CHAIRS - 1, PLACES)
    odds, pass_odds = outputs.float().split(PASSED_ODDS - HOLDER_ODDS, 2)
    cannot = suits[:, :, HOLDERS : HOLDERS + shape[0] * PLACES].unflatten(2, shape) == -1
    empty = table[:, None, PER_CHAIR : CHAIRS * PER_CHAIR : PER_CHAIR, None] == 0
    beliefs = odds.unflatten(2, shape).masked_fill(cannot | empty, -30).log_softmax(2)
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
        self.player_optimiser, self.critic_optimiser = Optimiser(player), Optimiser(critic)
        self._bfloat16 = bfloat16
        self._parts = 0

    def learn(
        self,
        kept: Experience,
        players: Integers,
        rewards: Floats,
        *,
        player_rate: float,
        critic_rate: float,
        entropy_bonus: float,
        lam: float,
    ) -> dict[str, float]:
        # A part is of whole deals, so one run of the critic serves both to judge and to learn.
        order = kept.deal[: kept.size].argsort(stable=True)
        precision = torch.bfloat16 if self._bfloat16 else torch.float32
        autocast = torch.autocast("cpu", enabled=self._bfloat16)
        logs = []
        for rows in order[: kept.size - kept.size % _ROWS_IN_A_PART].view(-1, _ROWS_IN_A_PART):
            suits, table, open_suits, secrets = (
                inputs.index_select(0, rows).to(precision)
                for inputs in (kept.suits, kept.table, kept.open_suits, kept.secrets)
            )
            with autocast:
                values = self.critic(open_suits, table, secrets)
            whose = (kept.deal[rows].numpy(), kept.seat[rows].numpy(), players)
            returns = lambda_returns(values.detach().numpy(), *whose, rewards, lam)
            errors = torch.from_numpy(returns) - values
            torch.autograd.backward(errors.square().mean())

            advantages = errors.detach()[:, 0]
            spread = advantages.std()
            with autocast:
                loss, log = player_loss(
                    self.player,
                    suits,
                    table,
                    kept.move[rows],
                    kept.log_chance[rows],
                    (advantages - advantages.mean()) / (spread + 1e-6),
                    kept.holders[rows],
                    kept.passed[rows],
                    entropy_bonus,
                )
            torch.autograd.backward(loss)
            self._parts += 1
            if self._parts % _PARTS_IN_A_STEP == 0:
                self.player_optimiser.step(player_rate)
                self.critic_optimiser.step(critic_rate)
            logs.append([*log.tolist(), spread.item()])
        names = ("entropy", "drift", "belief error", "surprise")
        return dict(zip(names, np.mean(logs, 0).tolist(), strict=True))
