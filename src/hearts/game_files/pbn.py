"""Portable Bridge Notation 2.1, in its import format, as Hearts programs borrow it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from hearts.core import checks
from hearts.core.cards import DECK, Card, read_card
from hearts.core.errors import malformed, shown
from hearts.game_files.transcript import (
    COMPASS,
    Transcript,
    Transcripts,
    broken,
    check_deal_count,
    on_line,
    read_dotted_hand,
)
from hearts.locales import Message

_PLAYERS, _TRICKS = 4, 13
_NAME_TAGS = ("north", "east", "south", "west")
_TOKEN = re.compile(
    r"""(?P<comment> ^%.* | ;.* | \{[^}]*\} )
      | \[ \s* (?P<tag>\w+) \s* ["“”] (?P<value> (?:[^"“”\\\n]|\\.)* ) ["“”] \s* \]
      | (?P<gap> \n [^\S\n]* (?=\n) )
      | (?P<annotation> [!?]+ | =\d+= | \$\d+ )
      | (?P<word> "[^"\n]*" | \^\w | [*+] | [^\s,\[{;!?=$^*+]+ | [=$^] )
      | (?P<unclosed> [\[{] )""",
    re.MULTILINE | re.VERBOSE,
)


class _Text(NamedTuple):
    line: int
    text: str


@dataclass
class _Game:
    tags: dict[str, _Text] = field(default_factory=dict)
    """By their names in lower case."""
    play: list[_Text] = field(default_factory=list)


class _Row(NamedTuple):
    line: int
    cards: dict[int, Card]


def is_pbn(text: str) -> bool:
    return bool(re.search(r'\[\s{0,9}(?:deal|play|event|board)\s{0,9}["“”]', text, re.IGNORECASE))


def read_pbn(text: str, most_deals: int) -> Transcripts:
    read = Transcripts(tuple(COMPASS), [])
    names: dict[str, str] = {}
    seatings = set()
    gaps: list[int] = []
    for game in _games(text):
        names |= _names(game)
        if "deal" in game.tags or "play" in game.tags:
            check_deal_count(len(read.deals) + 1, most_deals)
            read.deals.append(_transcript(game, gaps))
            seatings.add(tuple(names.get(tag) or tag[0].upper() for tag in _NAME_TAGS))
    if not read.deals:
        raise broken("pbn-no-deal")
    if gaps:
        read.notes.append(Message("files.pbn-unknown-card", count=len(gaps), lines=gaps))
    read.same_players = len(seatings) == 1
    if read.same_players:
        read.names = seatings.pop()
    return read


def _games(text: str) -> Iterator[_Game]:
    """An empty line parts two games, but typed files also leave it out, or put it elsewhere."""
    game, section, after_gap = _Game(), "", False
    line, counted = 1, 0
    for token in _TOKEN.finditer(text):
        line, counted = line + text.count("\n", counted, token.start()), token.start()
        if token["unclosed"]:
            with on_line(line):
                raise broken("pbn-bad-tag" if token[0] == "[" else "pbn-open-comment")
        after_gap = after_gap or bool(token["gap"])
        if token["word"] and section == "play":
            game.play.append(_Text(line, token["word"]))
        elif token["tag"] and (name := token["tag"].lower()) != "note":
            value = _Text(line, re.sub(r'\\(["\\])', r"\1", token["value"]).strip())
            if _begins_another(game, name, value.text, after_gap):
                yield game
                game = _Game()
            game.tags.setdefault(name, value)
            section, after_gap = name, False
    yield game


def _begins_another(game: _Game, name: str, value: str, after_gap: bool) -> bool:
    if name not in game.tags:
        return after_gap and bool(game.play) and "deal" in game.tags
    return after_gap or bool(game.play) or (name == "deal" and value != game.tags[name].text)


def _names(game: _Game) -> dict[str, str]:
    """A name that is left out, or is `#`, stays as it was in the game before."""
    names = {}
    for tag in _NAME_TAGS:
        if tag in game.tags and (given := game.tags[tag]).text != "#":
            name = given.text.removeprefix("##")[: checks.MAX_NAME_LENGTH]
            with on_line(given.line):
                names[tag] = "" if name == "?" else checks.player_name(name)
    return names


def _transcript(game: _Game, gaps: list[int]) -> Transcript:
    """Adds to `gaps` the line at which an unknown card cuts the play short, if one does."""
    tags = {name: tag for name, tag in game.tags.items() if tag.text not in ("", "?")}
    deal = Transcript((game.tags.get("deal") or game.tags["play"]).line, _PLAYERS)
    if (contract := tags.get("contract")) and re.match("[1-7][CDHS]", contract.text.upper()):
        with on_line(contract.line):
            raise broken("pbn-bridge", value=shown(contract.text))
    if "deal" in tags:
        with on_line(tags["deal"].line):
            _read_hands(deal, tags["deal"])
    if "play" in tags or game.play:
        with on_line(game.tags["play"].line):
            deal.opener = _seat(game.tags["play"].text)
        rows = _rows(game.play, deal.opener)
        _fill_gaps(deal, rows)
        for place, row in enumerate(rows):
            with on_line(row.line):
                in_order = deal.add_trick(row.line, row.cards)
            if not in_order or (len(row.cards) < _PLAYERS and place < len(rows) - 1):
                gaps.append(row.line)
                break
    return deal


def _seat(letter: str) -> int:
    return COMPASS.index(checks.one_of("Play", letter.upper(), tuple(COMPASS)))


def _read_hands(deal: Transcript, tag: _Text) -> None:
    first, _, rest = tag.text.partition(":")
    if first.strip().upper() not in tuple(COMPASS) or len(hands := rest.split()) != _PLAYERS:
        raise broken("pbn-bad-deal")
    for step, hand in enumerate(hands):
        if hand not in ("-", "..."):
            cards = read_dotted_hand(hand)
            if len(cards) != _TRICKS:
                raise malformed("wrong-hand-size", size=_TRICKS, found=len(cards))
            deal.add_hand(tag.line, (_seat(first.strip()) + step) % _PLAYERS, cards)


def _rows(words: list[_Text], opener: int) -> list[_Row]:
    """Each column is one seat's for the whole deal, whoever leads. A row may span lines."""
    rows: list[_Row] = []
    for place, (line, word) in enumerate(words):
        if word == "*":
            break
        with on_line(line):
            if word.startswith("^"):
                raise broken("pbn-irregular", value=shown(word))
            if place == _PLAYERS * _TRICKS:
                raise broken("pbn-too-many-cards")
            if not place % _PLAYERS:
                rows.append(_Row(line, {}))
            if word not in ("-", "--", "+"):
                rows[-1].cards[(opener + place) % _PLAYERS] = read_card(word)
    while rows and not rows[-1].cards:
        rows.pop()
    return rows


def _fill_gaps(deal: Transcript, rows: list[_Row]) -> None:
    """Fills a dash before the last trick where its seat's hand has only one card left for it."""
    for seat, hand in enumerate(deal.known_hands(_TRICKS, DECK)):
        left = set(hand or ()) - {row.cards.get(seat) for row in rows}
        for row in rows[:-1]:
            if seat not in row.cards and len(left) == 1:
                row.cards[seat] = left.pop()
