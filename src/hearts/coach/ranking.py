"""The coach's one search. Hints, grades and analyses all read it, so they cannot disagree."""

from hearts.bots.base import goal_at_a_table, require_move
from hearts.bots.overrides import allowed_moves
from hearts.bots.policy import log_policy
from hearts.coach import budget
from hearts.coach.rollouts import Rollouts
from hearts.coach.verdicts import Loss, Move, grade_of
from hearts.core.cards import DECK, cards_in, mask_of
from hearts.core.view import View
from hearts.kernels.position import equivalents, least_revealing, position_of

SEED = 1

_MOST_PASSES = 8
# A gap of fewer standard errors than this is noise. Stopping early takes a wider one.
_SIGNIFICANT, _STOP_EARLY = 2.0, 4.0
# The policy gives a prior on a move's worth against its favourite, in shares of the pot: a mean
# for each unit of log-probability, and a standard deviation.
_PRIOR_SLOPE, _PRIOR_SD = 0.007, 0.02
# Rollouts assume that everyone plays on as the network does, and people do not. So the margin of
# error is wider, by this share of the pot, where they favour a move that an override forbids.
_OVERRIDE_MARGIN = 0.1


class Ranking:
    """Plays every distinct card, or the likeliest passes, out in the same worlds."""

    def __init__(self, view: View) -> None:
        require_move(view, "pass" if view.phase == "pass" else "play")
        self.view = view
        self._prior = _likely_passes(view) if view.phase == "pass" else likely_cards(view)
        self.moves = tuple(self._prior)
        """The moves that were played out, the policy's favourite first."""
        self._overridden = _overridden(view, self.moves)
        first, most = budget.worlds_for(view, len(self.moves))
        self.rollouts = Rollouts(view, worlds=first, seed=SEED)
        self.best = self._choose()
        if most > first and not all(map(self._is_plain, self.moves)):
            self.rollouts.add(most - first)
            self.best = self._choose()

    def stand_in(self, move: Move) -> Move:
        """Returns the move whose rollouts count for this one."""
        if self.view.phase == "pass":
            return move
        alike = equivalent_moves(self.view, move)
        # Once the score is settled, one card stands for them all.
        return next((each for each in self.moves if each in alike), self.best)

    def loss(self, move: Move) -> Loss:
        """Returns what a legal move gives away against the best, which noise may make negative."""
        return self._loss(self.stand_in(move), self.best)

    def _loss(self, move: Move, other: Move) -> Loss:
        if move == other:
            return Loss(0.0, 0.0)
        gap, error = self.rollouts.gap(other, move)
        ahead, behind = (other, move) if gap > 0 else (move, other)
        margin = _SIGNIFICANT * error
        if ahead in self._overridden and behind not in self._overridden:
            margin += _OVERRIDE_MARGIN * self.view.rules.pot
        return Loss(round(gap, 2), round(margin, 2))

    def _is_plain(self, move: Move) -> bool:
        """Tells whether more worlds could change neither the advice nor this move's being wrong."""
        points, error = self._loss(move, self.best)
        is_far_behind = points * _SIGNIFICANT > error * _STOP_EARLY
        return is_far_behind or grade_of(abs(points) + error, self.view.rules) == "good"

    def _choose(self) -> Move:
        """Of the moves that no other clearly beats, returns the one that is probably best."""
        if len(self.moves) == 1:
            return self.moves[0]
        self.rollouts.play_out(self.moves)
        return next(filter(self._is_unbeaten, sorted(self.moves, key=self._expected_loss)))

    def _is_unbeaten(self, move: Move) -> bool:
        losses = (self._loss(move, other) for other in self.moves)
        return not any(loss.is_clear and loss.points > 0 for loss in losses)

    def _expected_loss(self, move: Move) -> float:
        """Returns the posterior mean of the move's loss against the policy's favourite."""
        favourite, pot = self.moves[0], self.view.rules.pot
        points, error = self._loss(move, favourite)
        prior = _PRIOR_SLOPE * pot * (self._prior[favourite] - self._prior[move])
        trust = 1 / (1 + (error / _SIGNIFICANT / (_PRIOR_SD * pot)) ** 2)
        # The prior always keeps some weight, to break ties that rollouts cannot.
        return trust * points + max(0.02, 1 - trust) * prior


def likely_cards(view: View) -> dict[Move, float]:
    """Returns one card of each run of equivalents, likeliest first, with its log-probability."""
    laws = view.rules.laws
    position = position_of(view, plays_to_win=goal_at_a_table(view.rules) == "win")
    # Of equivalent cards, a reason for following or discarding reads as meaning the highest.
    return {
        (DECK[card if view.trick.cards else least_revealing(laws, position, card)],): odds
        for card, odds in log_policy(laws, position).items()
    }


def equivalent_moves(view: View, move: Move) -> list[Move]:
    if view.phase == "pass":
        return [move]
    alike = equivalents(view.rules.laws, position_of(view), mask_of(view.legal), move[0].index)
    return [(card,) for card in cards_in(alike)]


def _overridden(view: View, moves: tuple[Move, ...]) -> set[Move]:
    position = position_of(view, plays_to_win=goal_at_a_table(view.rules) == "win")
    allowed = allowed_moves(view.rules.laws, position, mask_of(move[0] for move in moves))
    return {move for move in moves if not move[0].bit & allowed}


def _likely_passes(view: View) -> dict[Move, float]:
    from hearts.bots.search import shortlist  # It loads the kernels, so it is imported late.

    return shortlist(view, most=_MOST_PASSES, goal=goal_at_a_table(view.rules))
