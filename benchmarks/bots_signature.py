"""One number that changes only when a bot's play does: `python -m benchmarks.bots_signature`."""

import sys
import zlib

from hearts import Deal, Rules
from hearts.bots import LEVELS, make_bot
from hearts.core.shuffle import shuffled
from tests.support.bot_play import moves

SETTINGS = (
    (Rules(), None),
    (Rules.preset("classic"), [88, 61, 70, 52]),
    (Rules.preset("black-maria"), None),
    (Rules.preset("omnibus", players=5), None),
    (Rules.preset("spot", players=6), None),
)


def signature(level):
    number = 0
    for seed in range(1 if level == "master" else 10):
        for rules, totals in SETTINGS:
            deal = Deal(rules, shuffled(rules, seed=seed).hands, number=seed, totals=totals)
            bot = make_bot(level, seed=seed, goal="win" if totals else "points")
            for _, move in moves(deal, [bot] * rules.players):
                number = zlib.crc32(bytes(sorted(card.index for card in move)), number)
    return number


if __name__ == "__main__":
    whole = 0
    for level in sys.argv[1:] or LEVELS:
        part = signature(level)
        whole = zlib.crc32(part.to_bytes(4), whole)
        print(f"{level:8}{part:>11}", flush=True)
    print(f"{'all':8}{whole:>11}")
