"""Ratings by OpenSkill's Plackett-Luce model, which takes any number of sides, and ties."""

from collections import defaultdict
from collections.abc import Iterable

from hearts.club.results import GameResult

_SCALE = 40
"""The model starts everyone at 25, which is shown as 1,000."""


def ratings(games: Iterable[GameResult]) -> dict[str, int]:
    """Takes the games in the order played.

    A rating is the model's estimate itself. Its cautious `ordinal` would reward attendance.
    """
    from openskill.models import PlackettLuce, PlackettLuceRating  # The site fetches it on demand.

    model = PlackettLuce()
    skills = defaultdict[str, PlackettLuceRating](model.rating)
    for game in games:
        sides = game.sides
        before = [[skills[person] for person in side] for side in sides]
        # The lowest total has the best rank.
        after = model.rate(before, ranks=list(game.totals[: len(sides)]))
        for side, rated in zip(sides, after, strict=True):
            skills.update(zip(side, rated, strict=True))
    return {person: round(_SCALE * skill.mu) for person, skill in skills.items()}
