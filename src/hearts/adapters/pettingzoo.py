"""Hearts as a PettingZoo environment: an episode is one deal, and an action is mostly a card."""

import random
from typing import Any, ClassVar, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hearts.bots.knowledge import Knowledge
from hearts.core import checks
from hearts.core.cards import DECK, Card, mask_of
from hearts.core.deal import Deal
from hearts.core.deal_checks import checked_rules
from hearts.core.errors import illegal
from hearts.core.rules import Rules
from hearts.core.shuffle import shuffled
from hearts.core.view import MOON_WAYS, View

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]
except ModuleNotFoundError as error:
    error.add_note('To add PettingZoo, run pip install ".[pettingzoo]" in the folder of Hearts.')
    raise

Observation: TypeAlias = dict[str, NDArray[np.int8]]

_RENDER_MODES = ("ansi", "human")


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
        self._actions = len(DECK) + len(MOON_WAYS) * (self._rules.moon == "choose")
        hands, widow = shuffled(self._rules, seed=0)
        size = len(_observation(Deal(self._rules, hands, widow=widow).view(0), tray=0))
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.int8),
                action_mask=spaces.Box(0, 1, (self._actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.action_spaces = {a: spaces.Discrete(self._actions) for a in self.possible_agents}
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

    def step(self, action: int | Card | None) -> None:
        """A bot chooses cards, so a `Card` stands for its number."""
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if isinstance(action, Card):
            action = action.index
        action = checks.whole_number("action", action, 0, self._actions - 1)
        if action >= len(DECK):
            self._deal.choose_moon(MOON_WAYS[action - len(DECK)])
        elif self._deal.phase == "pass":
            self._add_to_the_pass(DECK[action])
        else:
            self._deal.play(DECK[action])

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
        moving = agent == self.agent_selection
        tray = mask_of(self._tray) if moving else 0
        mask = np.zeros(self._actions, np.int8)
        if moving:
            mask[: len(DECK)] = _bits([mask_of(view.legal) & ~tray])
            mask[len(DECK) :] = view.phase == "choose"
        return {"observation": _observation(view, tray), "action_mask": mask}

    def render(self) -> str | None:
        """Every hand, with the trick on the table after the bar, and the widow."""
        on_table = dict(zip(self._deal.trick.seats, self._deal.trick.cards, strict=True))
        text = "\n".join(
            f"{agent}: {' '.join(map(str, self._deal.hand(seat)))} | {on_table.get(seat, '')}"
            for seat, agent in enumerate(self.possible_agents)
        )
        if self._deal.widow:
            text += f"\nwidow: {' '.join(map(str, self._deal.widow))}"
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
        if len(self._tray) == self._deal.pass_size:
            self._deal.pass_cards(seat, self._tray)
            self._tray = []


def _observation(view: View, tray: int) -> NDArray[np.int8]:
    """`tray` is the pass in the making. An option's part comes last, and only under that option."""
    rules, know, piles = view.rules, Knowledge(view), view.piles
    seats = [(view.seat + step) % rules.players for step in range(rules.players)]
    planes = [mask_of(view.hand) & ~tray, mask_of(view.passed) | tray, mask_of(view.received)]
    for seat in seats:
        planes += [
            _played_by(seat, view, finished=False),
            _played_by(seat, view, finished=True),
            piles[seat],
            know.may_hold[seat],
        ]
    parts: list[ArrayLike] = [
        _bits(planes),
        [offset == view.pass_offset for offset in range(rules.players)],
        [view.phase == "pass"],
    ]
    if rules.widow:
        parts += [_bits([mask_of(view.widow)]), [seat == view.widow_taker for seat in seats]]
    if rules.second_pass:
        is_second = view.phase == "pass" and bool(view.received)
        passed = mask_of(view.second_passed) | (tray if is_second else 0)
        parts += [_bits([passed, mask_of(view.second_received)]), [is_second]]
    if rules.moon == "choose":
        parts.append([view.phase == "choose"])
    return np.concatenate(parts, dtype=np.int8)


def _played_by(seat: int, view: View, *, finished: bool) -> int:
    tricks = view.tricks if finished else (view.trick,)
    return mask_of(trick.cards[trick.seats.index(seat)] for trick in tricks if seat in trick.seats)


def _bits(masks: list[int]) -> NDArray[np.int8]:
    return (np.array(masks, np.int64)[:, None] >> np.arange(len(DECK)) & 1).astype(np.int8).ravel()
