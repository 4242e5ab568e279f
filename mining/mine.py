"""Mines one game after another, until there is enough of every motif."""

import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from hearts.learn.bank.position import Position
from hearts.locales import Message
from mining.candidates import deals_of
from mining.journal import Find, append, entries, reason_of
from mining.motifs import MOST_OF_A_SENTENCE, MOST_OF_THESE, WANTED, first_sentence, motif_of
from mining.weighing import Weighed, weigh


class Stock:
    """Counts what has been found. A motif is `in` it while more of that motif are wanted."""

    def __init__(self) -> None:
        self.motifs: Counter[str | None] = Counter()
        self._sentences: Counter[str] = Counter()

    def __contains__(self, motif: object) -> bool:
        return isinstance(motif, str) and self.motifs[motif] < WANTED[motif]

    def has_room(self, motif: str | None, sentence: str) -> bool:
        most = MOST_OF_THESE.get(sentence, MOST_OF_A_SENTENCE)
        return motif in self and self._sentences[sentence] < most

    def wants(self, why: Message) -> bool:
        return self.has_room(motif_of(why), first_sentence(why))

    def add(self, find: Weighed) -> None:
        self.motifs[motif_of(reason_of(find))] += 1
        self._sentences[first_sentence(reason_of(find))] += 1


def mine(journal: Path, seconds: float) -> None:
    """Goes on until every motif has enough, or the journal's games have taken this much CPU."""
    done, stock = entries(journal), Stock()
    for find in (find for entry in done for find in entry["finds"]):
        stock.add(find)
    spent = sum(entry["seconds"] for entry in done)
    game = max((entry["game"] for entry in done), default=0)
    while spent < seconds and any(motif in stock for motif in WANTED):
        game, began = game + 1, time.process_time()
        finds = list(_finds_in(game, stock))
        took = round(time.process_time() - began, 1)
        spent += took
        append(journal, {"game": game, "seconds": took, "finds": finds})
        counts = ", ".join(f"{motif} {stock.motifs[motif]}" for motif in WANTED)
        print(f"Game {game}, {spent:.0f} s, {stock.motifs.total()} found: {counts}", flush=True)


def _finds_in(game: int, stock: Stock) -> Iterator[Find]:
    for candidates in deals_of(game, stock):
        # A card that is best on one turn is often best on the next, so a seat gives one of a motif.
        given: set[tuple[int, str | None]] = set()
        for found, guess, sentence in candidates:
            if (found.view.seat, guess) in given or not stock.has_room(guess, sentence):
                continue
            # What is weighed is what the bank will hold, and nothing more.
            if weighed := weigh(Position.read(found.text), stock.wants):
                stock.add(weighed)
                given |= {(found.view.seat, guess), (found.view.seat, motif_of(reason_of(weighed)))}
                yield {"position": found.text, **weighed}
