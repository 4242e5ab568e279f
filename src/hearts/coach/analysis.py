"""Gives the worth of every move in a position, judged from the seat's view alone."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NotRequired

from typing_extensions import TypedDict

from hearts.bots.base import goal_at_a_table
from hearts.bots.moon_choice import chance_after
from hearts.bots.worth import worth_of
from hearts.coach.grades import legal_move
from hearts.coach.hints import hint_from
from hearts.coach.moon_choice import best_way, is_choosing, verdict_on_moon
from hearts.coach.ranking import Ranking
from hearts.coach.verdicts import Move
from hearts.core.cards import CardLike, texts
from hearts.core.view import MOON_WAYS, MoonWay, View
from hearts.locales import Message
from hearts.locales.phrase import Phrase


class WeighedMoveJson(TypedDict):
    cards: list[str]
    cost: float
    error: float
    points: float
    win: float
    moon: NotRequired[MoonWay]


class AnalysisJson(TypedDict):
    moves: list[WeighedMoveJson]
    why: Phrase


@dataclass(frozen=True, slots=True)
class WeighedMove:
    cards: Move
    cost: float
    """The points that it gives away against the best move, weighed by the game."""
    error: float
    """The margin of error of `cost`. A cost within it is too close to call."""
    points: float
    """The points that the seat can expect in this deal."""
    win: float
    """The chance of winning the game."""
    moon: MoonWay | None = None
    """The way to score a moon, when that is the move. There are then no `cards`."""

    def to_json(self) -> WeighedMoveJson:
        written: WeighedMoveJson = {
            "cards": texts(self.cards),
            "cost": self.cost,
            "error": self.error,
            "points": self.points,
            "win": self.win,
        }
        if self.moon:
            written["moon"] = self.moon
        return written


@dataclass(frozen=True, slots=True)
class Analysis:
    moves: tuple[WeighedMove, ...]
    """The hint's move, and then the others by cost."""
    why: Message
    """The reason for the first move."""

    def to_json(self) -> AnalysisJson:
        return {"moves": [move.to_json() for move in self.moves], "why": self.why.to_json()}


def analyse(view: View, *, played: Iterable[CardLike] | None = None) -> Analysis:
    """Weighs every legal card, or the likeliest passes and the one `played`."""
    if is_choosing(view):
        return _ways_to_score_a_moon(view)
    ranking = Ranking(view)
    listed = ranking.moves if view.phase == "pass" else [(card,) for card in view.legal]
    extra = [] if played is None else [legal_move(view, played)]
    best, *others = dict.fromkeys([ranking.best, *listed, *extra])
    # Cards that are equivalent to the best come right after it.
    others.sort(key=lambda move: (ranking.stand_in(move) != best, ranking.loss(move)))
    moves = tuple(_weighed(ranking, move) for move in (best, *others))
    return Analysis(moves, hint_from(ranking).why)


def _weighed(ranking: Ranking, move: Move) -> WeighedMove:
    loss, ends = ranking.loss(move), ranking.rollouts.of(ranking.stand_in(move))
    points, win = float(ends.points[:, ranking.view.seat].mean()), float(ends.win_chance.mean())
    return WeighedMove(move, max(0.0, loss.points), loss.error, round(points, 2), round(win, 4))


def _ways_to_score_a_moon(view: View) -> Analysis:
    """Nothing is hidden any more, and both ways save the same points against the table's mean."""
    best, why = best_way(view)
    goal = goal_at_a_table(view.rules)
    worth = {way: worth_of(view.start, goal, chance_after(view, way), 0.0) for way in MOON_WAYS}
    moves = (
        WeighedMove(
            cards=(),
            cost=round(worth[verdict_on_moon(view, way).best] - worth[way], 2),
            error=0.0,
            points=float(view.moon_result(way).points[view.seat]),
            win=round(chance_after(view, way), 4),
            moon=way,
        )
        for way in sorted(MOON_WAYS, key=lambda way: way != best)
    )
    return Analysis(tuple(moves), why)
