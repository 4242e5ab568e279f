"""How large a club may grow, and how it refuses."""

from collections import Counter

from hearts.club.log import Club
from hearts.core.errors import IllegalMove
from hearts.locales import Argument, Message

MOST_PEOPLE = 500
MOST_PRESENT = 100
MOST_SEASONS = 200
MOST_GAMES = 10_000
MOST_GAMES_IN_A_SEASON = 5_000
MOST_SCORERS = 50
MOST_CHANGES = 200_000


def conflict(reason: str, /, **args: Argument) -> IllegalMove:
    """Returns the error for a well-formed edit that the club cannot take as it stands."""
    return IllegalMove(reason, Message(f"roster.{reason}", **args))


def check_size(club: Club) -> None:
    if len(club.people) > MOST_PEOPLE:
        raise conflict("too-many-people", most=MOST_PEOPLE)
    if len(club.seasons) > MOST_SEASONS:
        raise conflict("too-many-seasons", most=MOST_SEASONS)
    if len(club.games) > MOST_GAMES:
        raise conflict("too-many-games", most=MOST_GAMES)
    in_seasons = Counter(game["season"] for game in club.games.values())
    if max(in_seasons.values(), default=0) > MOST_GAMES_IN_A_SEASON:
        raise conflict("season-full", most=MOST_GAMES_IN_A_SEASON)
    if club.size > MOST_CHANGES:
        raise conflict("too-many-changes", most=MOST_CHANGES)
