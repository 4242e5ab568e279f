"""Turns a journal's finds into the lines of the bank."""

import json
from collections import defaultdict
from collections.abc import Iterable

from hearts.coach.themes import theme_of
from hearts.core.cards import Card
from hearts.learn.bank.position import cards_of
from hearts.learn.bank.puzzles import id_of, written
from hearts.locales import Message
from mining.difficulty import difficulty_of
from mining.journal import Find, reason_of
from mining.motifs import motif_of
from mining.weighing import Wrong, is_fair

# `benchmarks.puzzles --confirm` found no clear answer to these, in its larger search.
REFUTED = frozenset({"bbbbbbbbe6c5a918a067"})


def lines_of(finds: Iterable[Find]) -> list[str]:
    """Spreads each motif evenly, so that no stretch of puzzles is all of one kind."""
    by_motif = defaultdict(list)
    for find in sorted(filter(_is_fair, finds), key=lambda find: id_of(find["position"])):
        by_motif[motif_of(reason_of(find)), difficulty_of(find)].append(find)
    places = {
        _line(find): (number + 0.5) / len(alike)
        for alike in by_motif.values()
        for number, find in enumerate(alike)
    }
    return sorted(places, key=places.__getitem__)


def _is_fair(find: Find) -> bool:
    why, points = reason_of(find), min(wrong["points"] for wrong in find["wrong"])
    is_refuted = id_of(find["position"]) in REFUTED
    return motif_of(why) is not None and is_fair(why, points) and not is_refuted


def _trimmed(find: Find, wrong: Wrong) -> Message:
    """Leaves out "keep it to take a trick from the shooter" where that may not be the point."""
    why = Message.from_json(wrong["why"])
    best, other = cards_of(find["right"])[0], cards_of(wrong["cards"])[0]
    first, rest = why.args.get("first"), why.args.get("rest")
    is_held = isinstance(rest, Message) and rest.key == "why.block-hold"
    is_doubtful = is_held and (best.suit != other.suit or other == Card("QS"))
    return first if is_doubtful and isinstance(first, Message) else why


def _line(find: Find) -> str:
    wrong = [
        (each["cards"], round(each["cost"], 1), written(_trimmed(find, each)))
        for each in find["wrong"]
    ]
    fields = (find["position"], theme_of(reason_of(find)), str(difficulty_of(find)), find["right"])
    return "\t".join((*fields, json.dumps(wrong, ensure_ascii=False, separators=(",", ":"))))
