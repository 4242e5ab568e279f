"""The named games, each as its differences from Black Lady. Released presets never change."""

DEFAULT_PRESET = "black-lady"

_CLASSIC: dict[str, object] = {
    "passing": "rotate",
    "first_trick_points": False,
    "break_hearts": "hearts",
    "moon": "others",
    "ends": "reach",
    "show_minus": False,
}
_HEARTS_BY_RANK = {f"{rank}H": points for points, rank in enumerate("23456789TJQKA", start=2)}

PRESETS: dict[str, dict[str, object]] = {
    "black-lady": {},
    "pink-lady": {"points": {"QH": 13}},
    "hearts-only": {
        "points": {"QS": 0},
        "passing": "none",
        "opening": "rotate",
        "moon": "off",
        "target": 30,
    },
    "one-deal": {"points": {"QS": 0}, "moon": "off", "deals": 1},
    "classic": _CLASSIC,
    "omnibus": {**_CLASSIC, "points": {"JD": -10}},
    "spot": {**_CLASSIC, "points": {**_HEARTS_BY_RANK, "QS": 25}, "target": 500},
    "black-maria": {
        "players": 3,
        "passing": "right",
        "opening": "rotate",
        "points": {"AS": 7, "KS": 10},
        "moon": "off",
        "ends": "reach",
        "show_minus": False,
    },
    "kitty": {**_CLASSIC, "players": 3, "widow": 1},
    "partners": {**_CLASSIC, "teams": 2, "moon_points": 52},
    "nakayoshi": {
        "passing": "right",
        "pass_count": 2,
        "second_pass": 1,
        "opening": "rotate",
        "widow": 2,
        "widow_shown": "half",
        "widow_to": "last-trick",
        "clear_bonus": 26,
        "moon": "off",
        "deals": "each",
    },
}
