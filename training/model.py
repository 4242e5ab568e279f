"""The player's network and its critic. `hearts.bots.network` runs the player without PyTorch."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from hearts.bots import network
from hearts.bots.compiled_network import laid_out
from hearts.bots.network import HOLDER_ODDS, OUTPUTS, PLANE_WEIGHTS
from hearts.kernels import inputs
from hearts.kernels.inputs import CHAIRS, CHOICE, MOVE_PLANES, NOT_A_MOVE, PLACES
from hearts.kernels.layers import Weights
from training import all_hands

WIDTH = 128
BLOCKS = 3


class Block(nn.Module):
    """`hear` pools the suits into the global vector, and `tell` adds that back to each suit."""

    def __init__(self) -> None:
        super().__init__()
        self.hear = nn.Linear(2 * WIDTH, WIDTH)
        self.table_out = nn.Linear(WIDTH, WIDTH)
        self.tell = nn.Linear(WIDTH, WIDTH)
        self.suit_in = nn.Linear(WIDTH, WIDTH, bias=False)
        self.suit_out = nn.Linear(WIDTH, WIDTH, bias=False)
        # A new block changes nothing, so one can be added to trained weights.
        for parameter in (*self.table_out.parameters(), self.suit_out.weight):
            nn.init.zeros_(parameter)

    def forward(self, suits: Tensor, table: Tensor) -> tuple[Tensor, Tensor]:
        table = table + self.table_out(self.hear(_pooled(suits, table)).relu_())
        hidden = self.suit_in(suits).add_(self.tell(table)[:, None]).relu_()
        return self.suit_out(hidden).add_(suits), table


def _pooled(suits: Tensor, table: Tensor) -> Tensor:
    clubs, diamonds, hearts, spades = suits.unbind(1)  # adding is far faster than `mean`
    return torch.cat((table, (clubs + diamonds + hearts + spades) / 4), 1)


class Trunk(nn.Module):
    def __init__(self, suit_inputs: int, table_inputs: int) -> None:
        super().__init__()
        self.suit = nn.Linear(suit_inputs, WIDTH)
        self.table = nn.Linear(table_inputs, WIDTH)
        self.blocks = nn.ModuleList(Block() for _ in range(BLOCKS))
        for layer in (self.suit, self.table):
            nn.init.normal_(layer.weight, std=0.12)

    def read(self, suits: Tensor, table: Tensor) -> tuple[Tensor, Tensor]:
        suits, table = self.suit(suits).relu(), self.table(table).relu()
        for block in self.blocks:
            suits, table = block(suits, table)
        return suits, table

    def save(self, path: Path) -> None:
        weights = {name: value.half().numpy() for name, value in self.state_dict().items()}
        unfinished = path.with_suffix(".part.npz")
        np.savez_compressed(
            unfinished, allow_pickle=False, version=network.WEIGHTS_VERSION, **weights
        )
        unfinished.replace(path)

    def load(self, path: Path) -> None:
        weights = {name: torch.tensor(value) for name, value in network.read_weights(path).items()}
        self.load_state_dict(self.state_dict() | weights)


class Player(Trunk):
    def __init__(self) -> None:
        super().__init__(inputs.SUIT_INPUTS, inputs.TABLE_INPUTS)
        self.head = nn.Linear(WIDTH, OUTPUTS)
        nn.init.zeros_(self.head.weight)

    def forward(self, suits: Tensor, table: Tensor) -> tuple[Tensor, Tensor]:
        """The score of each of the 52 places as a move, and each suit's outputs for beliefs."""
        outputs = self.head(self.read(suits, table)[0])
        for_moves, for_beliefs = outputs.split([HOLDER_ODDS, OUTPUTS - HOLDER_ODDS], 2)
        # Few places are moves, so only those are scored.
        rows = suits.flatten(0, 1)
        row, place = rows[:, CHOICE : CHOICE + PLACES].nonzero(as_tuple=True)
        planes = rows.take(
            (row * rows.shape[1] + place)[:, None] + PLACES * torch.arange(MOVE_PLANES)
        )
        own = for_moves.flatten(0, 1).float().index_select(0, row)
        found = own.gather(1, place[:, None])[:, 0] + (own[:, PLANE_WEIGHTS:] * planes).sum(1)
        scores = torch.full((len(rows) * PLACES,), NOT_A_MOVE)
        return scores.index_copy(0, row * PLACES + place, found).view(len(table), -1), for_beliefs

    def compiled(self) -> Weights:
        """Returns a copy for the kernels, which play twice as fast as PyTorch."""
        return laid_out(
            network.Network({name: each.numpy() for name, each in self.state_dict().items()})
        )


class Critic(Trunk):
    """The critic sees every hand, and predicts each chair's reward."""

    def __init__(self) -> None:
        super().__init__(all_hands.SUIT_INPUTS, inputs.TABLE_INPUTS + all_hands.TABLE_INPUTS)
        self.hear = nn.Linear(2 * WIDTH, WIDTH)
        self.head = nn.Linear(WIDTH, CHAIRS)
        nn.init.zeros_(self.head.weight)

    def forward(self, suits: Tensor, table: Tensor, secrets: Tensor) -> Tensor:
        suits, table = self.read(suits, torch.cat((table, secrets), 1))
        values: Tensor = self.head(self.hear(_pooled(suits, table)).relu())
        return values.float()


def read_player(path: Path) -> Player:
    player = Player()
    player.load(path)
    return player.requires_grad_(False)
