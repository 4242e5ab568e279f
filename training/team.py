"""Several copies of a run, one on each core, as `torchrun` starts them. Alone, it is a team of one.

Each copy plays and learns from its own deals, and after every round they take the mean of their
weights. Most of a step is noise, which the mean reduces.
"""

import os

import torch
from torch import distributed
from torch.nn.utils import parameters_to_vector, vector_to_parameters


class Team:
    def __init__(self) -> None:
        self.size = int(os.environ.get("WORLD_SIZE", 1))
        self.rank = int(os.environ.get("RANK", 0))
        if self.size > 1:
            distributed.init_process_group("gloo")

    @property
    def is_leader(self) -> bool:
        """The leader alone writes files and prints."""
        return self.rank == 0

    @torch.no_grad()
    def share(self, *models: torch.nn.Module) -> None:
        for model in models:
            mean = self._mean(parameters_to_vector(model.parameters()))
            vector_to_parameters(mean, model.parameters())

    def agree_on(self, number: float) -> float:
        return float(self._mean(torch.tensor(number, dtype=torch.float64)))

    def _mean(self, values: torch.Tensor) -> torch.Tensor:
        if self.size > 1:
            distributed.all_reduce(values)
        return values / self.size
