"""Sorts positions by the idea that solves them, so that the bank has enough of each."""

from hearts.locales import Message

WANTED = {
    "passing": 20,
    "void": 24,
    "drawing": 10,
    "guarding": 12,
    "dodging": 80,
    "catcher": 24,
    "dumping": 28,
    "counting": 120,
    "ducking": 85,
    "exit": 65,
    "shedding": 110,
    "blocking": 30,
    "shooting": 45,
    "standings": 36,
}
MOST_OF_A_SENTENCE = 45
MOST_OF_THESE = {"give-queen": 6, "own-queen-wins": 20}
"""These are plain to all but a beginner."""
PLENTIFUL = {"dodging", "counting", "ducking", "shedding"}
"""These are so common that no close call, which costs four times as much, need be confirmed."""

_SENTENCES = {
    "void": "void void-for shorten",
    "drawing": "draw-queen",
    "guarding": "keep-guard",
    "dodging": "under-queen queen-could-fall own-queen-wins own-queen-returns",
    "catcher": "cash-catcher dump-catcher",
    "dumping": "dump-queen drop-queen",
    "counting": "dead-suit sure-loser only-chance lead-into-void lead-followed keep-harmless"
    " duck-void lead-low",
    "ducking": "duck-points duck-risk may-be-beaten lead-no-penalty",
    "exit": "keep-last-exit keep-exit keep-low keep-lowest duck-no-exit",
    "shedding": "duck-high shed-last shed-early win-anyway take-cheaply spend-high throw-top"
    " throw-high throw-high-penalty shed-higher keep-covered",
    "blocking": "block-take block-give block",
    "shooting": "shoot shoot-rather",
    "standings": "game-would-end game-end game-leader game-chaser game-sooner game-longer",
    "passing": "give-queen give-bare-queen give-catchers give-void give-penalties give-high"
    " give-short give-low-penalties give-losers shoot-pass-rather",
}
_TELLING_PERCENT = 30
_MOTIFS = {name: motif for motif, names in _SENTENCES.items() for name in names.split()}


def first_sentence(why: Message) -> str:
    inner = why.args.get("first") or why.args.get("give")
    return first_sentence(inner) if isinstance(inner, Message) else why.key.removeprefix("why.")


def motif_of(why: Message) -> str | None:
    """A reason that only quotes averages has no motif, since it leaves nothing to learn."""
    if why.key == "why.also" and isinstance(reason := why.args["first"], Message):
        return motif_of(reason)  # The second sentence is only a note.
    first, rest = first_sentence(why), why.args.get("rest")
    if isinstance(rest, Message) and rest.key == "why.game-load":
        return None
    if first in ("game-sooner", "game-longer") and _change_of_chance(why) < _TELLING_PERCENT:
        return None
    return _MOTIFS.get(first)


def _change_of_chance(why: Message) -> int:
    """Returns how far apart the two percentages of a reason's first sentence are."""
    slots = why.to_json()["args"]
    if isinstance(first := why.args.get("first"), Message):
        return _change_of_chance(first)
    one, other = (
        phrase["args"].get("percent", 100 * (phrase["key"] == "why.percent-most"))
        for phrase in (slots["chance"], slots["other_chance"])
    )
    return int(abs(one - other))
