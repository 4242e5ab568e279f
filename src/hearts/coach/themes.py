"""The kind of error that a reason points to, for reasons of every stored version."""

from typing import Literal, TypeAlias, get_args

from hearts.locales import Message

Theme: TypeAlias = Literal[
    "passing", "queen", "shooting", "blocking", "standings", "tricks", "planning", "bonus", "widow"
]
"""`tricks` is about the trick on the table, and `planning` about the hand kept for later ones."""
THEMES: tuple[Theme, ...] = get_args(Theme)

# A key belongs to the first theme that has one of its words.
_WORDS: dict[Theme, set[str]] = {
    "passing": {"pass"},
    "shooting": {"shoot"},
    "blocking": {"block"},
    "standings": {"game", "moon"},
    "queen": {"queen", "catcher", "guard"},
    "widow": {"widow"},
    "bonus": {"bonus", "clear"},
    "tricks": {"duck", "now", "partner", "loser", "dead", "only", "lead", "beaten"},
}
_PRECEDENCE: tuple[Theme, ...] = (*_WORDS, "planning")
_EXCEPTIONS: dict[str, Theme] = {"no-trick": "bonus", "duck-high": "planning"}


def theme_of(why: Message) -> Theme:
    """Returns the theme of a verdict's reason. Any reason for a pass has the theme `passing`."""
    name = why.key.removeprefix("why.")
    parts = [slot for slot in why.args.values() if isinstance(slot, Message)]
    if name == "and":
        return min(map(theme_of, parts), key=_PRECEDENCE.index)
    if name == "also" and isinstance(reason := why.args["first"], Message):
        return theme_of(reason)  # The second sentence is only a note.
    if any(part.key == "why.passing" for part in parts):
        return "passing"
    words = set(name.split("-"))
    themes = (theme for theme, marks in _WORDS.items() if marks & words)
    return _EXCEPTIONS.get(name) or next(themes, "planning")
