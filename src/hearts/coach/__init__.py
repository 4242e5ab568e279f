"""The coach gives hints and reviews finished deals. The public names are in docs/coach.md."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hearts.coach.analysis import analyse
    from hearts.coach.grades import judge, review
    from hearts.coach.hints import hint
    from hearts.coach.whereabouts import holders

__all__ = ["analyse", "hint", "holders", "judge", "review"]

# These load NumPy, so each is imported on first use and a server's first page does not wait.
_MODULES = {
    "analyse": "analysis",
    "hint": "hints",
    "holders": "whereabouts",
    "judge": "grades",
    "review": "grades",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
