"""Computer opponents. Each is given one seat's view and nothing more."""

from importlib import import_module

from hearts.bots.base import GOALS, Bot, SeededBot
from hearts.core import checks

__all__ = ["LEVELS", "Bot", "make_bot"]

# The weakest level comes first. Each is imported on first use, so that NumPy loads only if needed.
_CLASSES = {
    "random": ("random_bot", "RandomBot"),
    "easy": ("easy", "EasyBot"),
    "medium": ("medium", "MediumBot"),
    "hard": ("hard", "HardBot"),
    "master": ("master", "MasterBot"),
}
LEVELS = tuple(_CLASSES)
DEFAULT_LEVEL = "hard"

_warm: set[str] = set()


def make_bot(level: str, *, seed: int | None = None, goal: str = "points") -> Bot:
    """Makes a bot. `master`'s `goal` is the fewest "points" in the deal, or to "win" the game."""
    return _class_of(level)(seed=seed, goal=checks.one_of("goal", goal, GOALS))


def warm_up(level: str) -> None:
    """Blocks until the level can answer at once. Any thread may call it, any number of times."""
    _class_of(level).warm_up()
    _warm.add(level)


def is_ready(level: str) -> bool:
    """Tells, without blocking, whether the level can answer with no noticeable wait."""
    return checks.one_of("level", level, LEVELS) != "master" or level in _warm


def _class_of(level: str) -> type[SeededBot]:
    module, name = _CLASSES[checks.one_of("level", level, LEVELS)]
    found: type[SeededBot] = getattr(import_module(f"hearts.bots.{module}"), name)
    return found
