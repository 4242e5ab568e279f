"""Computer opponents. Each is given one seat's view and nothing more."""

from importlib import import_module

from hearts.bots.base import Bot
from hearts.core import checks

__all__ = ["LEVELS", "Bot", "make_bot"]

# Weakest first. A level is imported when first asked for, so only those who need it load NumPy.
_CLASSES = {
    "random": ("random_bot", "RandomBot"),
}
LEVELS = tuple(_CLASSES)


def make_bot(level: str, *, seed: int | None = None) -> Bot:
    module, name = _CLASSES[checks.one_of("level", level, LEVELS)]
    bot: Bot = getattr(import_module(f"hearts.bots.{module}"), name)(seed=seed)
    return bot
