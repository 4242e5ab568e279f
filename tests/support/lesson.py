"""The way through the lesson. A move is one card, or the cards of a pass."""

RIGHT_MOVES = {
    "trick": ("AC",),
    "follow": ("6D",),
    "other-suit": ("6D",),
    "duck": ("4C",),
    "push": ("AH",),
    "lead": ("AS", "3D"),
    "queen": ("QS",),
    "pass": ("AH KS AS",),
    "opening": ("2C",),
    "moon": ("AH", "KH", "QH", "2H"),
    "end": ("AH", "3C"),
    "safe-trick": ("9D",),
    "break": ("4D",),
}

GAME_MOVES = {
    "pink-queen": ("QH",),
    "harmless-queen": ("2H",),
    "jack": ("AD",),
    "heavy-heart": ("KH",),
    "three-spades": ("KS",),
    "take-widow": ("AC",),
    "duck-widow": ("6C",),
    "lowest-club": ("3C",),
    "one-score": ("4C",),
    "spare-partner": ("6S", "QS"),
    "side-moon": ("3H", "KH"),
    "two-passes": ("KH AS", "QS"),
    "clear": ("4C", "JC"),
    "last-trick": ("AD", "2D"),
    "carry": ("4S", "9H"),
}
"""The way through the scenes that only the presets' lessons have."""
