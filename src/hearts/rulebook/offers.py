"""The changes that a chooser may offer, since each leaves rules that make a game."""

from hearts.core.errors import InputError
from hearts.core.options import OPTIONS
from hearts.core.rules import Rules

_OTHER_REMOVALS = {3: [["2C"]], 6: [["2C", "2D", "2H", "2S"]]}


def players_offered(rules: Rules) -> list[int]:
    """A chooser sets an own order of passing aside, and turns three sides into two."""
    passing = "left" if isinstance(rules.passing, tuple) else rules.passing
    return [
        count
        for count in _values("players")
        if count == rules.players
        or _changed(rules, players=count, passing=passing, teams=min(rules.teams, 2))
    ]


def teams_offered(rules: Rules) -> list[int]:
    return [count for count in _values("teams") if _changed(rules, teams=count)]


def widow_sizes(rules: Rules) -> list[int | None]:
    """Returns the widow's size for each value of the option, or None where that makes no game."""
    games = (_changed(rules, widow=least) for least in _values("widow"))
    return [game.widow_size if game else None for game in games]


def removals_offered(rules: Rules) -> list[list[str]]:
    others = [] if rules.widow else _OTHER_REMOVALS.get(rules.players, [])
    return [list(rules.usually_removed), *others]


def _values(option: str) -> range:
    return range(OPTIONS[option].low, OPTIONS[option].high + 1)


def _changed(rules: Rules, **options: object) -> Rules | None:
    try:
        return rules.replace(**options)
    except InputError:
        return None
