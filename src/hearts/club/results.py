"""How one game came out, which is all that standings need of it."""

from collections.abc import Sequence
from typing import NamedTuple

from hearts.core.laws import rank_of
from hearts.core.rules import Rules
from hearts.pad.scores import Scores


class GameResult(NamedTuple):
    """Each tuple goes by seat, and partners have the same numbers."""

    rules: Rules
    people: tuple[str, ...]
    totals: tuple[int, ...]
    """Penalties count upward, whatever sign the rules show."""
    deals: int | None
    """None where only the final scores are known."""
    moons: tuple[int, ...]

    @property
    def places(self) -> tuple[int, ...]:
        """Those who tie share the better place."""
        laws = self.rules.laws
        return tuple([rank_of(laws, self.totals, seat) for seat in range(laws.players)])

    @property
    def sides(self) -> list[tuple[str, ...]]:
        """The people of each side. Partners who go by one name are one person."""
        count = self.rules.laws.sides
        if count == len(self.people):
            return [(person,) for person in self.people]
        return [tuple(dict.fromkeys(self.people[side::count])) for side in range(count)]


def result_of(scores: Scores, people: Sequence[str] | None = None) -> GameResult:
    """Returns a game as it stands, finished or not. Its names serve if `people` is left out."""
    return GameResult(
        scores.rules,
        tuple(people or scores.names),
        scores.standing.totals,
        len(scores.rows),
        scores.moons,
    )
