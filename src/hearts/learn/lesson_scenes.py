"""The first lesson's tiny deals, one idea each.

In the catalogue, a scene's title is `lesson.<name>-title` and its words are `scene.<name>-...`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from hearts.learn import lesson_judges as judges
from hearts.learn.lesson_judges import LEARNER, Judge


@dataclass(frozen=True, slots=True)
class Scene:
    name: str
    hands: tuple[str, ...]
    """With the widow, they are the whole deck. An opponent passes its last cards, and plays
    its first legal one."""
    judge: Judge
    leader: int = 1
    """The seat that leads, unless `options` give the lead to the lowest club."""
    options: Mapping[str, object] = field(default_factory=dict)
    """They are laid over the part's preset, once its pass, opening and moon are taken off."""
    widow: str = ""
    totals: tuple[int, ...] | None = None
    carry: int = 0
    traps: Mapping[str, str] = field(default_factory=dict)
    """A card that should have been passed, and the lead that shows why."""


@dataclass(frozen=True, slots=True)
class Part:
    name: str
    preset: str
    scenes: tuple[Scene, ...]


_BASICS = (
    Scene("trick", ("3C QC AC", "5C 2D 3D", "KC 4D 5D", "9C 6D 7D"), judges.takes_the_trick),
    Scene("follow", ("KC 6D 9S", "8D 2C 3C", "JD 4C 5C", "3D 6C 7C"), judges.any_legal_card),
    Scene("other-suit", ("2D 6D", "4D 2C", "AS 3C", "AC 4C"), judges.takes_the_trick),
    Scene("duck", ("4C AC", "9C 2D", "KH 3D", "8H 4D"), judges.takes_no_points),
    Scene("push", ("3C 7S AH", "7D 2C 4C", "KD 5C 6C", "4D 7C 8C"), judges.gives_points),
    Scene("lead", ("KC 3D AS", "5S 8D 4C", "9S 7H TD", "JS QH 9H"), judges.takes_no_points),
)

_BLACK_LADY = (
    Scene("queen", ("8D 3S QS", "5S 7S 2C", "AS 4S 3C", "9S 6S 4C"), judges.takes_no_points),
    Scene(
        "pass",
        ("3C 5C 2D KS AS AH", "QS 9H 8D 9C TC JC", "7S JH 9D TD JD QD", "4S 4H KD 4C 3D 6D"),
        judges.passes_the_high_cards,
        leader=3,
        options={"passing": "left"},
        traps={"AS": "4S", "KS": "4S", "AH": "4H"},
    ),
    Scene(
        "opening",
        ("2C 9C 4D", "KC 5D 6D", "7C 7D 8D", "JC 9D TD"),
        judges.any_legal_card,
        options={"opening": "lowest-club"},
    ),
    Scene(
        "moon",
        ("2H QH KH AH", "3H 6H 9H 5C", "4H 7H TH QS", "5H 8H JH 8D"),
        judges.shoots_the_moon,
        leader=LEARNER,
        options={"moon": "shooter"},
    ),
    Scene(
        "end",
        ("3C AH", "KD 3H", "5D 6H", "9D 9H"),
        judges.wins_the_game,
        totals=(58, 100, 59, 69),
    ),
)

_WINDOWS = (
    Scene(
        "safe-trick",
        ("9D QS KH", "2C 3D 4D", "AC 5D 6D", "8C 7D 8D"),
        judges.any_legal_card,
        options={"opening": "lowest-club"},
    ),
    Scene(
        "break",
        ("4D 3H 8H", "9D 2C 3C", "QD 4C 5C", "KH 6C 7C"),
        judges.any_legal_card,
        leader=LEARNER,
        # This stands for a trick in mid-deal.
        options={"first_trick_points": True},
    ),
)

PARTS = (
    Part("basics", "hearts-only", _BASICS),
    Part("black-lady", "black-lady", _BLACK_LADY),
    Part("windows", "classic", _WINDOWS),
)
