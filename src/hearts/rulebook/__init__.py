"""The rules in force, put into words and pictures for the rules page and `hearts rules`."""

from hearts.core.rules import Rules
from hearts.rulebook import basics, origins, playing, scoring
from hearts.rulebook.page import Section, phrase

_SECTIONS = {
    "aim": basics.aim,
    "tricks": basics.tricks,
    "points": basics.points,
    "sides": playing.sides,
    "deal": playing.deal,
    "widow": playing.widow,
    "pass": playing.passing,
    "first-trick": playing.first_trick,
    "leading": playing.leading,
    "moon": scoring.moon,
    "clear": scoring.clear,
    "score": scoring.score,
    "end": scoring.end,
    "name": origins.name,
    "sources": origins.sources,
}


def explain(rules: Rules) -> list[Section]:
    """The aim, the two things that are enough to play, then the details.

    Every rule that bears on the game is told, and no other is named.
    """
    return [
        {"name": name, "title": phrase(f"title-{name}").to_json(), "paragraphs": paragraphs}
        for name, write in _SECTIONS.items()
        if (paragraphs := list(write(rules)))
    ]
