"""Muon for the square layers, where it learns more from each deal than Adam; Adam elsewhere."""

import torch
from torch import Tensor

from training.model import Trunk

_MOMENTUM = 0.9
_WEIGHT_DECAY = 0.02
# Of the Newton-Schulz polynomial, as published with Muon.
_LINEAR, _CUBIC, _QUINTIC = 3.4445, -4.7750, 2.0315


class Optimiser:
    """PyTorch's own Muon always uses bfloat16, which is 20 times slower where a CPU lacks it."""

    def __init__(self, model: Trunk, precision: torch.dtype) -> None:
        self._model, self._precision = model, precision
        named = dict(model.named_parameters())
        matrices = [name for name, value in named.items() if value.ndim == 2 and "head" not in name]
        self._matrices = [named[name] for name in matrices]
        # Muon is Nesterov momentum on a straightened gradient, so this holds its state.
        self._momentum = torch.optim.SGD(self._matrices)
        self._adam = torch.optim.Adam([named[n] for n in named if n not in matrices], fused=True)
        self.parts = (self._momentum, self._adam)

    def step(self, loss: Tensor, rate: float) -> None:
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(self._model.parameters(), 2.0, foreach=True)
        for matrix in self._matrices:
            self._step_matrix(matrix, rate)
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()
        self._model.zero_grad()

    @torch.no_grad()
    def _step_matrix(self, matrix: Tensor, rate: float) -> None:
        assert matrix.grad is not None
        state = self._momentum.state[matrix]
        momentum = state.setdefault("momentum_buffer", torch.zeros_like(matrix))
        momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
        update = _orthogonal(matrix.grad.lerp(momentum, _MOMENTUM).to(self._precision))
        matrix.mul_(1 - rate * _WEIGHT_DECAY)
        matrix.add_(update, alpha=-rate * 0.2 * max(matrix.shape) ** 0.5)  # about Adam's size


def _orthogonal(matrix: Tensor) -> Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / matrix.norm().clamp(min=1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        polynomial = torch.addmm(gram, gram, gram, beta=_CUBIC, alpha=_QUINTIC)
        matrix = torch.addmm(matrix, polynomial, matrix, beta=_LINEAR)
    return matrix
