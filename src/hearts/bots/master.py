"""The network's likeliest moves, raced against each other in sampled worlds."""

import numpy as np

from hearts.bots import search
from hearts.bots.base import SeededBot, require_move
from hearts.bots.maxims import sensible
from hearts.bots.search import Move, Outcomes, Reals
from hearts.core.cards import Card, mask_of
from hearts.core.deal import Deal
from hearts.core.rules import Rules
from hearts.core.shuffle import shuffled_hands
from hearts.core.view import View
from hearts.kernels.position import position_of

# The budget for a move, in cards played in rollouts, spent over several heats.
BUDGET = 48_000
# A pass is the slowest move, and the one that search improves least.
_MOST_FOR_A_PASS = 12_000
# To read the others costs a world this much for each card played so far.
_COST_OF_READING = 3
_HEATS = 4
_MOST_WORLDS_IN_A_HEAT = 150
_MOST_CARDS, _MOST_PASSES = 5, 8
# A move whose log-odds are this far behind the favourite's is not tried.
_HOPELESS = 10.0
# Before any rollout, in shares of the pot: what a unit of log-odds is worth, and how far off
# the network's opinion of a move usually is. Reading shows up more that it has missed.
_WORTH_OF_ODDS = 0.007
_DOUBT, _DOUBT_ON_READING = 0.015, 0.03
# Rollouts take the others for the network, and people are not. So a move that breaks a maxim has
# to gain this share of the pot before it is played.
_FINE = 0.25
# A move drops out once it is this many standard errors behind.
_BEATEN = 1.0


class MasterBot(SeededBot):
    @classmethod
    def warm_up(cls) -> None:
        deal = Deal(Rules(), shuffled_hands(Rules(), seed=0))
        while len(deal.plays) < 2:
            view = deal.view(deal.to_move[0])
            liked = search.shortlist(view, most=1)
            (move,) = search.evaluate(view, liked, seed=0, worlds=2, reads=True).moves
            if view.phase == "pass":
                deal.pass_cards(view.seat, move)
            else:
                deal.play(*move)

    def choose_pass(self, view: View) -> list[Card]:
        require_move(view, "pass")
        return list(self._race(view, _MOST_PASSES))

    def choose_card(self, view: View) -> Card:
        require_move(view, "play")
        return self._race(view, _MOST_CARDS)[0]

    def _race(self, view: View, most: int) -> Move:
        liked = search.shortlist(view, most=most, goal=self._goal)
        moves = [move for move in liked if liked[move] > max(liked.values()) - _HOPELESS]
        pot, seed = view.rules.pot, self._seed_for(view)
        budget, cards_left = self._budget(view), len(view.hand) + len(view.unseen)
        reads = self._reads(view)
        reading = _COST_OF_READING * len(view.played) if reads else 0
        doubt = _DOUBT_ON_READING if reads else _DOUBT
        values, fines = np.zeros((len(moves), 0)), self._fines(view, moves)
        for heat in range(_HEATS):
            if len(moves) == 1:
                break
            cost = len(moves) * cards_left + reading
            worlds = min(_MOST_WORLDS_IN_A_HEAT, budget // (_HEATS * cost))
            outcomes = search.evaluate(
                view, moves, seed=seed ^ heat, worlds=worlds, goal=self._goal, reads=reads
            )
            values = np.hstack((values, self._worth(outcomes) / pot))
            fined = values - np.array([[fines[move]] for move in moves])
            running = _still_running(fined, np.array([liked[move] for move in moves]), doubt)
            moves, values = [moves[i] for i in running], values[running]
        return moves[0]

    def _fines(self, view: View, moves: list[Move]) -> dict[Move, float]:
        position = position_of(view, for_the_game=self._goal == "win")
        allowed = sensible(view.rules.laws, position, mask_of(move[0] for move in moves))
        return {move: 0.0 if move[0].bit & allowed else _FINE for move in moves}

    def _budget(self, view: View) -> int:
        return min(BUDGET, _MOST_FOR_A_PASS) if view.phase == "pass" else BUDGET

    def _reads(self, view: View) -> bool:
        return bool(view.tricks)

    def _worth(self, outcomes: Outcomes) -> Reals:
        if self._goal == "points":
            return outcomes.values()
        # The chance of winning is flat in a decided game, so points still count for a little.
        return 3 * outcomes.view.rules.pot * outcomes.values(goal="win") + outcomes.values() / 4


def _still_running(values: Reals, log_odds: Reals, doubt: float) -> list[int]:
    """The moves that could yet be the best, best first, by both the rollouts and the network."""
    gains = values - values.mean(0)
    noise = gains.var(1, ddof=1).sum() / (len(values) - 1) / values.shape[1]
    trust = doubt**2 / (doubt**2 + noise)
    # The network always has some say: it parts moves that the rollouts cannot.
    expected = trust * gains.mean(1) + max(0.02, 1 - trust) * _WORTH_OF_ODDS * log_odds
    behind = expected.max() - _BEATEN * np.sqrt(2 * trust * noise)
    return [int(i) for i in np.argsort(-expected, kind="stable") if expected[i] >= behind]
