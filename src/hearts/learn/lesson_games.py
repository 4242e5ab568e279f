"""A short lesson for each preset but Black Lady, on how it differs from that game."""

from hearts.learn import lesson_judges as judges
from hearts.learn.lesson_judges import LEARNER
from hearts.learn.lesson_scenes import PARTS, Part, Scene

_TAUGHT_FIRST = {scene.name: scene for part in PARTS for scene in part.scenes}
_BY_THE_CLUB = {"opening": "lowest-club"}
_MID_DEAL = {"first_trick_points": True, "break_hearts": "off"}
_HARMLESS_WIDOW = "8S 3S TS JS"

_CLASSIC = (_TAUGHT_FIRST["safe-trick"], _TAUGHT_FIRST["break"])

_HEARTS_ONLY = (
    _TAUGHT_FIRST["duck"],
    Scene("harmless-queen", ("2H QS", "7D 2C", "KD 5C", "4D 7C"), judges.plays("2H")),
)

_PINK_QUEEN = Scene(
    "pink-queen", ("4H QH AH", "7D 2C 4C", "KD 5C 6C", "4D 7C 8C"), judges.plays("QH")
)

_JACK = Scene(
    "jack", ("3D AD", "8D 4C", "JD 5C", "QD 7C"), judges.takes_the_trick, options=_MID_DEAL
)

_HEAVY_HEART = Scene(
    "heavy-heart",
    ("3H KH AS", "7D 2C 4C", "KD 5C 6C", "4D 7C 8C"),
    judges.plays("KH"),
    options=_MID_DEAL,
)

_THREE_SPADES = Scene("three-spades", ("AH KS AS", "7D 3C 4C", "KD 5C 6C"), judges.plays("KS"))

_KITTY = (
    Scene(
        "take-widow",
        ("4C AC", "2C 5D", "9C 8D"),
        judges.takes_the_trick,
        options=_BY_THE_CLUB,
        widow="7H",
    ),
    Scene(
        "duck-widow",
        ("6C KC", "2C 4D", "TC 9D"),
        judges.loses_the_trick,
        options=_BY_THE_CLUB,
        widow="QS",
    ),
    Scene(
        "lowest-club",
        ("3C 9C 4D", "KC 5D 6D", "7C 7D 8D"),
        judges.any_legal_card,
        options=_BY_THE_CLUB,
        widow="2C",
    ),
)

_PARTNERS = (
    Scene(
        "one-score",
        ("4C AC", "9C 2D", "KH 3D", "JC 4D"),
        judges.loses_the_trick,
        options=_MID_DEAL,
    ),
    Scene(
        "spare-partner",
        ("6S QS", "7D 9C", "KD 3C", "4D JC"),
        judges.gives_an_opponent("QS"),
        options=_MID_DEAL,
    ),
    Scene(
        "side-moon",
        ("3H KH", "5H QS", "AH 4H", "9H QH"),
        judges.scores(0),
        options={**_MID_DEAL, "moon": "others"},
    ),
)

_NAKAYOSHI = (
    Scene(
        "two-passes",
        ("3C 4D KH AS", "9C 6D 7C QS", "JC 8D 9D TD", "5C 2D 4H 6H"),
        judges.passes("QS"),
        leader=LEARNER,
        options={"passing": "right"},
        widow=_HARMLESS_WIDOW,
    ),
    Scene("clear", ("4C JC", "9C 8D", "2H 3D", "5C 6D"), judges.scores(-8), widow=_HARMLESS_WIDOW),
    Scene(
        "last-trick", ("2D AD", "8D 6C", "5D 7C", "9D 4D"), judges.scores(-8), widow="QS 5C 7H 9S"
    ),
    Scene(
        "carry",
        ("9H 4S", "AD 2C", "4D KC", "5H 7C"),
        judges.scores(-14),
        widow=_HARMLESS_WIDOW,
        totals=(-8, 26, -8, -8),
        carry=2,
    ),
)

GAMES = tuple(
    Part(preset, preset, scenes)
    for preset, scenes in {
        "pink-lady": (_PINK_QUEEN,),
        "hearts-only": _HEARTS_ONLY,
        "one-deal": _HEARTS_ONLY,
        "classic": _CLASSIC,
        "omnibus": (_JACK, *_CLASSIC),
        "spot": (_HEAVY_HEART, *_CLASSIC),
        "black-maria": (_THREE_SPADES,),
        "kitty": _KITTY,
        "partners": _PARTNERS,
        "nakayoshi": _NAKAYOSHI,
    }.items()
)
