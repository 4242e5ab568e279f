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
