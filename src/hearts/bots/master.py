"""The `master` level, which races the policy's best moves against each other in sampled worlds."""

import numpy as np

from hearts.bots import search
from hearts.bots.base import Goal, SeededBot
from hearts.bots.inference import close_reading
from hearts.bots.moon_choice import winning_moon
from hearts.bots.overrides import allowed_moves
from hearts.bots.search import Move
from hearts.bots.worlds import sample_worlds
from hearts.core.cards import Card, mask_of
from hearts.core.deal import Deal
from hearts.core.rules import Rules
from hearts.core.shuffle import shuffled
from hearts.core.view import MoonWay, View
from hearts.kernels import arrays
from hearts.kernels.arrays import Reals
from hearts.kernels.position import position_of

# A budget counts the cards played in rollouts, and is spent over this many rounds.
_ROUNDS = 4
# Late in a deal, rollouts vary little and the plays have told much. So few worlds are kept, from a
# pool as large as ever, which has one candidate for so much of the budget.
_FEWEST_WORLDS, _BUDGET_FOR_A_CANDIDATE = 80, 8
_MOST_CARDS, _MOST_PASSES = 5, 8
# A move whose log-probability is this far below the best one's is not tried.
_PRUNING_MARGIN = 10.0
# The policy gives a prior on each move's value, in shares of the pot: a mean for each unit of
# log-probability, and a standard deviation. Inference finds more that the policy has missed.
_PRIOR_SLOPE = 0.007
_PRIOR_SD, _PRIOR_SD_WITH_INFERENCE = 0.015, 0.03
# Rollouts assume that the others play as the network does, and people do not. So an overridden
# move has to gain this share of the pot before it is played.
_OVERRIDE_PENALTY = 0.25
# A move is eliminated once it is this many standard errors behind.
_ELIMINATION_MARGIN = 1.0


class MasterBot(SeededBot):
    def __init__(
        self,
        *,
        seed: int | None = None,
        goal: Goal = "points",
        budget: int = 48_000,
        pass_budget: int = 12_000,  # A pass is the slowest move, and search improves it least.
        inference: bool = True,
    ) -> None:
        super().__init__(seed=seed, goal=goal)
        self._budget, self._pass_budget, self._inference = budget, pass_budget, inference

    @classmethod
    def warm_up(cls) -> None:
        # A search after a pass and another seat's play calls every entry of the kernels.
        deal = Deal(Rules(), shuffled(Rules(), seed=0).hands)
        for view in map(deal.view, deal.to_move):
            deal.pass_cards(view.seat, view.legal[: view.cards_due])
        deal.play(deal.legal_cards()[0])
        view = deal.view(deal.to_move[0])
        search.evaluate(view, [view.legal[:1]], seed=0, worlds=2, infer=True)

    def _pass(self, view: View) -> Move:
        return self._race(view, _MOST_PASSES, self._pass_budget)

    def _play(self, view: View) -> Card:
        return self._race(view, _MOST_CARDS, self._budget)[0]

    def _moon(self, view: View) -> MoonWay:
        return winning_moon(view)

    def _race(self, view: View, most: int, budget: int) -> Move:
        prior = search.shortlist(view, most=most, goal=self._goal)
        moves = [move for move in prior if prior[move] > max(prior.values()) - _PRUNING_MARGIN]
        if len(moves) == 1:
            return moves[0]
        rng, cards_left = np.random.default_rng(self._seed_for(view)), len(view.hand + view.unseen)
        infer = self._inference and bool(view.tricks)
        prior_sd = _PRIOR_SD_WITH_INFERENCE if infer else _PRIOR_SD
        position = position_of(view, plays_to_win=self._goal == "win")
        allowed = allowed_moves(view.rules.laws, position, mask_of(move[0] for move in moves))
        each_round = _worlds_in_a_round(budget, cards_left)
        kept = _ROUNDS * each_round
        reading = close_reading(budget / _BUDGET_FOR_A_CANDIDATE / kept) if infer else None
        worlds = sample_worlds(view, position, kept, rng, reading=reading)
        values = np.zeros((len(moves), 0))
        for _ in range(_ROUNDS):
            if len(moves) == 1:
                break
            size = min(each_round, max(2, budget // (_ROUNDS * len(moves) * cards_left)))
            some = arrays.rows_of(worlds, values.shape[1] + np.arange(size))
            outcomes = search.outcomes_in(some, view, moves, self._goal, rng)
            values = np.hstack((values, outcomes.worth / view.rules.pot))
            penalties = [[0.0 if move[0].bit & allowed else _OVERRIDE_PENALTY] for move in moves]
            best = _survivors(values - penalties, np.array([prior[m] for m in moves]), prior_sd)
            moves, values = [moves[i] for i in best], values[best]
        return moves[0]


def _worlds_in_a_round(budget: int, cards_left: int) -> int:
    """Returns enough for the scatter of so many cards, as far as the budget goes for two moves."""
    enough = max(_FEWEST_WORLDS, cards_left**2 // 6)
    return max(2, min(enough, budget // (2 * cards_left)) // _ROUNDS)


def _survivors(values: Reals, log_prior: Reals, prior_sd: float) -> list[int]:
    """Returns the moves that could still be best, best first, by their posterior mean value."""
    gains = values - values.mean(0)
    noise = gains.var(1, ddof=1).sum() / (len(values) - 1) / values.shape[1]
    trust = prior_sd**2 / (prior_sd**2 + noise)
    # The prior always keeps some weight, to break ties between moves that rollouts cannot separate.
    expected = trust * gains.mean(1) + max(0.02, 1 - trust) * _PRIOR_SLOPE * log_prior
    cutoff = expected.max() - _ELIMINATION_MARGIN * np.sqrt(2 * trust * noise)
    return [int(i) for i in np.argsort(-expected, kind="stable") if expected[i] >= cutoff]
