"""What a trick is worth to `medium` beyond its own cards: the widow, a clear, and the game.

Costs are in points, and a gain is a negative cost.
"""

import math
from functools import cached_property

from hearts.bots.knowledge import Knowledge
from hearts.bots.trick_odds import TrickOdds
from hearts.core import laws

# These are shares of the points that they apply to.
_CLEAR_SPOILED = 0.15  # for the bonus that another side hoped for
_LEADER_PRESSED = 0.3  # for points that go to the leading rival
_GAME_DECIDED = 1.0  # for the pot, when a trick brings the game's end

# Each point of a hand's risk divides its chance of staying clear by e to this power.
_CLEAR_DECAY = 0.5


class Stakes:
    def __init__(self, know: Knowledge, *, plays_to_win: bool) -> None:
        self._know = know
        self.plays_to_win = plays_to_win

    @property
    def depend_on_the_taker(self) -> bool:
        """Tells whether it can matter which of the other seats takes a trick."""
        rules = self._know.laws
        return self.plays_to_win or rules.sides < rules.players or self._clear_share > 0

    def with_the_widow(self, odds: TrickOdds) -> TrickOdds:
        """Adds the widow to a seat's odds, as far as this trick will take it."""
        know = self._know
        if not self._widow_lies or know.laws.widow_to == laws.WIDOW_LAST_TRICK:
            return odds
        if know.laws.widow_to == laws.WIDOW_FIRST_PENALTY:
            return odds._replace(points=odds.points + odds.scores * know.widow_points)
        scores = odds.scores + (odds.wins - odds.scores) * know.widow_scores
        return TrickOdds(odds.wins, odds.points + odds.wins * know.widow_points, scores)

    @cached_property
    def last_trick(self) -> float:
        """Gives the cost of taking the last trick, for a widow that goes with it."""
        know = self._know
        if not self._widow_lies or know.laws.widow_to != laws.WIDOW_LAST_TRICK:
            return 0.0
        return know.widow_points + self._is_clear(know.seat) * know.widow_scores * self._clear_share

    def of_the_trick(self, seat: int, odds: TrickOdds) -> float:
        """Returns the expected cost of a seat's taking the trick, apart from our own clear."""
        know = self._know
        if know.is_ours(seat):
            return odds.points
        cost = -_CLEAR_SPOILED * self._clear_share * self._is_clear(seat) * odds.scores
        if self.plays_to_win and self._totals[seat] == self._best_rival(self._totals):
            is_alone = self._totals[: know.laws.sides].count(self._totals[seat]) == 1
            cost -= _LEADER_PRESSED * is_alone * odds.points
        return cost

    def of_a_clear(self, scores_now: float, risk: float) -> float:
        """Returns the gain from staying clear through this trick, and then with a hand's risk."""
        chance = (1 - scores_now) * math.exp(-_CLEAR_DECAY * max(0.0, risk))
        return -self._clear_share * self._is_clear(self._know.seat) * chance

    def of_the_end(self, seat: int, cards: int) -> float:
        """Returns the cost if these cards take a seat's total to the target, and 0 otherwise."""
        rules, points = self._know.laws, laws.points_of(self._know.laws, cards)
        if not self.plays_to_win or self._is_the_end(self._totals):
            return 0.0
        totals = [
            total + points * laws.are_partners(rules, seat, other)
            for other, total in enumerate(self._totals)
        ]
        return self._of_totals(totals)

    def of_a_moon(self, shooter: int) -> float:
        """Returns the cost if this seat's moon would end the game, and 0 otherwise."""
        know = self._know
        if not self.plays_to_win:
            return 0.0
        piles, points = know.taken[:], [0] * know.laws.players
        piles[shooter] |= know.laws.penalty_cards & know.untaken
        laws.score_moon(know.laws, piles, shooter, know.view.totals, know.view.number, points)
        return self._of_totals([a + b for a, b in zip(know.view.totals, points, strict=True)])

    def _of_totals(self, totals: list[int]) -> float:
        if not self._is_the_end(totals):
            return 0.0
        behind = totals[self._know.seat] - self._best_rival(totals)
        return _GAME_DECIDED * self._know.laws.pot * ((behind > 0) - (behind < 0))

    def _is_the_end(self, totals: list[int]) -> bool:
        rules, view = self._know.laws, self._know.view
        pairs = zip(view.totals, totals, strict=True)
        after = [laws.new_total(rules, was, now - was) for was, now in pairs]
        return laws.end_has_come(rules, after, view.number, view.tiebreak)

    def _best_rival(self, totals: list[int]) -> int:
        return min(total for seat, total in enumerate(totals) if not self._know.is_ours(seat))

    @cached_property
    def _totals(self) -> list[int]:
        """Gives each seat's total with the points that its side has taken in this deal."""
        know = self._know
        return [
            total + laws.points_of(know.laws, laws.side_pile(know.laws, know.taken, seat))
            for seat, total in enumerate(know.view.totals)
        ]

    def _is_clear(self, seat: int) -> bool:
        return laws.is_clear(self._know.laws, self._know.taken, seat)

    @cached_property
    def _clear_share(self) -> float:
        """Estimates what a side gets for being clear, if half of the other clear sides stay so."""
        know = self._know
        clear = sum(map(self._is_clear, range(know.laws.sides)))
        return (know.laws.clear_bonus + know.view.carry) / max(1, (1 + clear) / 2)

    @property
    def _widow_lies(self) -> bool:
        return self._know.laws.widow_size > 0 and self._know.view.widow_taker is None
