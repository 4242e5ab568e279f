"""The boards played so far, added up."""

from collections import Counter
from copy import copy
from dataclasses import dataclass, field
from itertools import combinations

from hearts.arena.faults import Fault
from hearts.arena.intervals import Mean
from hearts.arena.referee import Showing
from hearts.arena.schedule import Schedule
from hearts.core.laws import points_of

MOST_FAULTS_KEPT = 100
# A bot that finishes no deal of so many boards in a row is withdrawn, and not waited for again.
PATIENCE = 5


@dataclass(frozen=True)
class Totals:
    """One entrant's results over all the boards."""

    name: str
    points: Mean
    wins: Mean = field(default=Mean(0, 1))
    moons_shot: int = 0
    moons_conceded: int = 0
    moves: int = 0
    seconds: float = 0.0
    slowest: float = 0.0
    faults: Counter[str] = field(default_factory=Counter)
    """They are counted by what was done about them."""
    failing_streak: int = 0
    """How many boards in a row it has finished no deal of."""
    withdrawn_after: int | None = None

    @property
    def seconds_per_move(self) -> float:
        return self.seconds / self.moves if self.moves else 0.0

    def after(self, showing: Showing) -> "Totals":
        failed = showing.deals_failed == showing.deals_seated
        streak = self.failing_streak + 1 if failed else 0
        return Totals(
            name=self.name,
            points=self.points.after(showing.points),
            wins=self.wins.after(showing.wins),
            moons_shot=self.moons_shot + showing.moons_shot,
            moons_conceded=self.moons_conceded + showing.moons_conceded,
            moves=self.moves + showing.moves,
            seconds=self.seconds + showing.seconds,
            slowest=max(self.slowest, showing.slowest),
            faults=self.faults + Counter[str](fault.action for fault in showing.faults),
            failing_streak=streak,
            withdrawn_after=self.points.count + 1 if streak == PATIENCE else self.withdrawn_after,
        )


class Tally:
    def __init__(self, schedule: Schedule) -> None:
        laws = schedule.rules.laws
        moon = laws.moon_points * (1 + laws.sun)
        # A carry pays out only earlier deals' bonuses, so a game's mean keeps within these too.
        bonuses = laws.no_trick_bonus + laws.clear_bonus
        least, most = points_of(laws, laws.bonus_cards) - max(moon, bonuses), max(moon, laws.pot)
        self.boards = 0
        self.bots = [Totals(entrant.name, Mean(least, most)) for entrant in schedule.entrants]
        self.leads = {
            pair: Mean(least - most, most - least)
            for pair in combinations(range(len(self.bots)), 2)
        }
        """By (bot, over): the points a deal by which the first beats the second."""
        self.faults: list[Fault] = []

    def after(self, showings: list[Showing]) -> "Tally":
        """A new tally, so that Ctrl-C can never leave a board half counted."""
        tally = copy(self)
        tally.boards += 1
        tally.bots = [bot.after(shown) for bot, shown in zip(self.bots, showings, strict=True)]
        tally.leads = {
            (bot, over): lead.after(showings[over].points - showings[bot].points)
            for (bot, over), lead in self.leads.items()
        }
        faults = [fault for showing in showings for fault in showing.faults]
        tally.faults = (self.faults + faults)[:MOST_FAULTS_KEPT]
        return tally

    @property
    def withdrawn(self) -> frozenset[int]:
        return frozenset(n for n, bot in enumerate(self.bots) if bot.withdrawn_after)
