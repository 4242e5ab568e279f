"""Hearts as a PettingZoo environment: an episode is one deal, and an action is one card."""

import random
from typing import Any, ClassVar, TypeAlias

import numpy as np
from numpy.typing import NDArray

from hearts.bots.knowledge import Knowledge
from hearts.core import checks
from hearts.core.cards import DECK, Card, mask_of
from hearts.core.deal import Deal
from hearts.core.deal_checks import checked_rules
from hearts.core.errors import illegal
from hearts.core.rules import Rules
from hearts.core.shuffle import shuffled
from hearts.core.view import View

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]
except ModuleNotFoundError as error:
    error.add_note('To add PettingZoo, run pip install ".[pettingzoo]" in the folder of Hearts.')
    raise

Observation: TypeAlias = dict[str, NDArray[np.int8]]

_RENDER_MODES = ("ansi", "human")
_OWN_PLANES = 3
_PLANES_A_SEAT = 4


def env(*, rules: Rules | None = None, render_mode: str | None = None) -> Any:
    return OrderEnforcingWrapper(HeartsEnv(rules=rules, render_mode=render_mode))


class HeartsEnv(AECEnv[str, Observation, int]):  # type: ignore[misc, unused-ignore]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "hearts_v0",
        "render_modes": list(_RENDER_MODES),
        "is_parallelizable": False,
    }

    def __init__(self, *, rules: Rules | None = None, render_mode: str | None = None) -> None:
        super().__init__()
        self._rules = Rules() if rules is None else checked_rules(rules)
        self.render_mode = render_mode and checks.one_of("render_mode", render_mode, _RENDER_MODES)
        players = self._rules.players
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        size = len(DECK) * (_OWN_PLANES + _PLANES_A_SEAT * players) + players + 1
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.int8),
                action_mask=spaces.Box(0, 1, (len(DECK),), np.int8),
            )
            for agent in self.possible_agents
        }
        self.action_spaces = {agent: spaces.Discrete(len(DECK)) for agent in self.possible_agents}
        self._random = random.Random()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random.seed(int(seed))
        rules = self._rules
        number = self._random.randrange(rules.cycle)
        hands, widow = shuffled(rules, seed=self._random.getrandbits(64))
        self._deal = Deal(rules, hands, widow=widow, number=number)
        self._tray: list[Card] = []
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self._deal.to_move[0]]

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        card = DECK[checks.whole_number("action", action, 0, len(DECK) - 1)]
        if self._deal.phase == "pass":
            self._add_to_the_pass(card)
        else:
            self._deal.play(card)

        if self._deal.points is None:
            self.agent_selection = self.agents[self._deal.to_move[0]]
        else:
            self.rewards = {
                a: float(-p) for a, p in zip(self.agents, self._deal.points, strict=True)
            }
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def view(self, agent: str) -> View:
        """What a bot takes, so that any level can play some of the agents."""
        return self._deal.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> Observation:
        view = self.view(agent)
        know = Knowledge(view)
        moving = agent == self.agent_selection
        tray = mask_of(self._tray) if moving else 0
        planes = [know.hand & ~tray, mask_of(view.passed) | tray, mask_of(view.received)]
        for seat in (view.seat, *know.others):
            planes += [
                _played_by(seat, view, finished=False),
                _played_by(seat, view, finished=True),
                know.taken[seat],
                know.may_hold[seat],
            ]
        flags = [offset == view.pass_offset for offset in range(self._rules.players)]
        flags.append(view.phase == "pass")
        return {
            "observation": np.concatenate([_bits(planes), np.array(flags, np.int8)]),
            "action_mask": _bits([know.legal & ~tray if moving else 0]),
        }

    def render(self) -> str | None:
        """Every hand, and the trick on the table after the bar."""
        on_table = dict(zip(self._deal.trick.seats, self._deal.trick.cards, strict=True))
        text = "\n".join(
            f"{agent}: {' '.join(map(str, self._deal.hand(seat)))} | {on_table.get(seat, '')}"
            for seat, agent in enumerate(self.possible_agents)
        )
        if self.render_mode == "human":
            print(text, end="\n\n")
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _add_to_the_pass(self, card: Card) -> None:
        seat = self._deal.to_move[0]
        if card in self._tray:
            raise illegal("repeated-card", card=card)
        if refusal := self._deal.why_not(seat, card):
            raise refusal
        self._tray.append(card)
        if len(self._tray) == self._rules.pass_count:
            self._deal.pass_cards(seat, self._tray)
            self._tray = []


def _played_by(seat: int, view: View, *, finished: bool) -> int:
    tricks = view.tricks if finished else (view.trick,)
    return mask_of(trick.cards[trick.seats.index(seat)] for trick in tricks if seat in trick.seats)


def _bits(masks: list[int]) -> NDArray[np.int8]:
    return (np.array(masks, np.int64)[:, None] >> np.arange(len(DECK)) & 1).astype(np.int8).ravel()
