"""Plain text with a trick to a line: where each deal begins, and who sits where."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from statistics import multimode
from typing import TypeAlias

from hearts.core import checks
from hearts.core.cards import DECK, Card
from hearts.core.errors import malformed, shown
from hearts.core.laws import MAX_PLAYERS, MIN_PLAYERS
from hearts.game_files.transcript import (
    COMPASS,
    Transcript,
    Transcripts,
    broken,
    check_deal_count,
    on_line,
    unknown_form,
)
from hearts.game_files.typed_line import TypedLine, compass_point, read_line

Lines: TypeAlias = list[tuple[int, TypedLine]]
"""Each has its number in the file."""


class _Seating:
    """The names in order of play. A seat that no line has named yet has an empty one."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = [checks.player_name(name) for name in names]
        given = [_key(name) for name in names if name]
        if repeats := [name for name in names if given.count(_key(name)) > 1]:
            raise broken("name-twice", name=shown(repeats[0]))

    def find(self, name: str) -> int | None:
        keys = [_key(each) for each in self.names]
        return keys.index(_key(name)) if name and _key(name) in keys else None

    def seat_of(self, name: str, due: int | None = None) -> int:
        """A new name takes the seat whose turn is `due`, if that has none."""
        if (seat := self.find(name)) is not None:
            return seat
        if name and due is not None and not self.names[due]:
            self.names[due] = checks.player_name(name)
            return due
        known = [each for each in self.names if each]
        if not name or not known:
            raise broken("who-plays")
        raise broken("unknown-name", value=shown(name), names=known)


def read_trick_lines(text: str, most_deals: int, players: int) -> Transcripts:
    """`players` settles their number where the file does not."""
    lines: Lines = []
    for number, written in enumerate(text.split("\n"), start=1):
        with on_line(number):
            if (line := read_line(written)).kind != "prose":
                lines.append((number, line))
    deals: list[Lines] = []
    for deal in _deals(lines):
        deals.append(deal)
        check_deal_count(len(deals), most_deals)
    if not deals:
        raise unknown_form()
    players = _count_players(lines, deals) or players
    seating = _seating(lines, deals[0], players)
    read = [_transcript(deal, seating, is_first=deal is deals[0]) for deal in deals]
    return Transcripts(tuple(seating.names), read)


def _key(name: str) -> int | str:
    point = compass_point(name)
    return name.casefold().replace(" ", "") if point is None else point


def _tricks(lines: Lines) -> Lines:
    return [(number, line) for number, line in lines if line.kind == "trick"]


def _deals(lines: Lines) -> Iterator[Lines]:
    """Yields each deal's lines, beginning with the heads of its columns if it has any."""
    deal: Lines = []
    columns: Lines = []
    played: list[Card] = []
    size = 0
    for place, (number, line) in enumerate(lines):
        begins = line.kind == "heading" or (line.kind == "hand" and bool(played))
        after_gap = lines[place - 1][1].kind != "trick"
        if line.kind == "widow":
            begins = after_gap and bool(played)
        elif line.kind == "trick" and played:
            # Some people leave an empty line after every trick, so one alone ends no deal.
            following = takewhile(lambda each: each[1].kind == "trick", lines[place : place + 17])
            again = {card for _, each in following for card in each.cards} & {*played}
            is_full = len(played) + size > len(DECK)
            begins = line.number == 1 or is_full or (after_gap and len(again) > 1)
        if begins and deal:
            yield deal
            deal, played, size = [], [], 0
        if line.kind == "columns":
            columns = [(number, line)]
        elif line.cards:
            if line.kind == "trick":
                heads = [head for head in columns if not played and len(line.names) < 2]
                deal += heads
                played += line.cards
                size = max(size, len(line.cards))
            deal.append((number, line))
    if deal:
        yield deal


def _count_players(lines: Lines, deals: list[Lines]) -> int | None:
    """The commonest size of a trick decides, so that a slip is blamed on its own line."""
    listed = [len(line.names) for _, line in lines if line.kind == "players"]
    whole = Counter(len(line.cards) for deal in deals for _, line in _tricks(deal)[:-1])
    hands = [len(line.cards) for _, line in lines if line.kind == "hand"]
    longest = max((len(line.cards) for _, line in _tricks(lines)), default=0)
    clues = [
        *listed,
        *sorted(whole, key=lambda size: (-whole[size], -size)),
        *(len(DECK) // size for size in hands),
        *([longest] if longest > len(COMPASS) else []),
    ]
    return next((count for count in clues if MIN_PLAYERS <= count <= MAX_PLAYERS), None)


def _seating(lines: Lines, first_deal: Lines, players: int) -> _Seating:
    in_first_deal = {number for number, _ in first_deal}
    for number, line in lines:
        if line.kind == "players" or (line.kind == "columns" and number in in_first_deal):
            with on_line(number):
                if len(line.names) != players:
                    raise broken("name-count", found=len(line.names), players=players)
                return _Seating(line.names)
    named = [(number, line.names) for number, line in _tricks(lines) if len(line.names) == players]
    number, names = named[0] if named else (first_deal[0][0], ())
    every_name = [name for _, line in lines if line.cards for name in line.names if name]
    hands = [line.names[0] for _, line in first_deal if line.kind == "hand"]
    with on_line(number):
        if every_name and all(compass_point(name) is not None for name in names or every_name):
            by_point = {compass_point(name): name for name in reversed(every_name)}
            used = [point for point in range(len(COMPASS)) if point in by_point]
            if players in (len(used), len(COMPASS)):
                points = used if len(used) == players else range(len(COMPASS))
                return _Seating([by_point.get(point, COMPASS[point]) for point in points])
        if names:
            return _Seating(_from_the_first_seat(names, hands))
        if len(hands) == players:
            return _Seating(hands)
        opening = [line.names for _, line in _tricks(first_deal)[:1]]
        return _Seating([*(opening[0] if opening else hands[:1]), *[""] * players][:players])


def _from_the_first_seat(names: Sequence[str], hands: Sequence[str]) -> list[str]:
    """Seats with numbers or letters keep their order. Otherwise the first leader has seat 0."""
    first = names[0]
    if all(re.fullmatch(r"\D*\d|[A-Za-z]さ?ん?", name) for name in names):
        first = min(names, key=str.casefold)
    elif len(hands) == len(names) and hands[0] in names:
        first = hands[0]
    return [*names[names.index(first) :], *names[: names.index(first)]]


def _transcript(lines: Lines, seating: _Seating, *, is_first: bool) -> Transcript:
    deal = Transcript(lines[0][0], len(seating.names))
    tricks = _tricks(lines)
    columns = next((line.names for _, line in lines if line.kind == "columns"), ())
    is_unnamed = is_first and bool(tricks) and not (columns or tricks[0][1].names)
    if is_unnamed and not any(seating.names):
        deal.opener = 0
    by_column = bool(columns) or _keeps_one_order([line for _, line in tricks])
    for place, (number, line) in enumerate(tricks):
        with on_line(number):
            _check_size(line, place, deal.players, is_last=place == len(tricks) - 1)
            names = line.names if len(line.names) > 1 else columns or line.names
            if deal.opener is None:
                deal.opener = _opener(line, names, lines, seating, by_column)
            _add_trick(deal, number, line.cards, names, seating, by_column)
    # The hands come last, since the tricks may have been needed to seat their holders.
    plays, deal.plays = deal.plays, []
    for number, line in lines:
        with on_line(number):
            if line.kind == "widow":
                deal.widow = list(line.cards)
            elif line.kind == "hand":
                holders = [play.seat for play in plays if play.card in line.cards]
                waiting = ((deal.opener or 0) + len(plays)) % deal.players
                seat = _holder(line.names[0], holders or [waiting], seating)
                if seat in deal.hands:
                    raise broken("hand-twice")
                deal.add_hand(number, seat, list(line.cards))
    deal.plays = plays
    return deal


def _keeps_one_order(tricks: list[TypedLine]) -> bool:
    """Tells whether the names stand in columns, as they do where the lead never moves."""
    orders = [tuple(map(_key, line.names)) for line in tricks if len(line.names) > 1]
    return len(orders) > 2 and len(set(orders[:-1])) == 1 and len(orders) == len(tricks)


def _check_size(line: TypedLine, place: int, players: int, *, is_last: bool) -> None:
    if line.number not in (None, place + 1):
        raise broken("trick-number", found=line.number or 0, number=place + 1)
    if len(line.cards) < players and line.mistyped:
        raise malformed("bad-card", value=shown(line.mistyped))
    if len(line.cards) > players or (len(line.cards) < players and not is_last):
        raise broken("trick-size", found=len(line.cards), players=players)


def _opener(
    line: TypedLine, names: Sequence[str], lines: Lines, seating: _Seating, by_column: bool
) -> int:
    if not names:
        holders = [each for _, each in lines if each.kind == "hand" and line.cards[0] in each.cards]
        return seating.seat_of(holders[0].names[0] if holders else "")
    clubs = [card for card in line.cards if card.suit == "C"]
    # Columns do not show who led first, but the lowest club does.
    lowest = line.cards.index(min(clubs)) if by_column and clubs and min(clubs).rank <= 4 else 0
    return seating.seat_of(names[lowest])


def _add_trick(
    deal: Transcript,
    number: int,
    cards: Sequence[Card],
    names: Sequence[str],
    seating: _Seating,
    by_column: bool,
) -> None:
    leader = deal.leader
    assert leader is not None
    in_turn = [(leader + step) % deal.players for step in range(len(cards))]
    seats = [seating.seat_of(name, due) for name, due in zip(names, in_turn, strict=False)]
    if by_column and sorted(seats) == sorted(in_turn):
        in_turn = seats
    for seat, due in zip(seats, in_turn, strict=False):
        if seat != due:
            whose = seating.names[due] or str(due + 1)
            key = "wrong-leader" if due == leader else "out-of-turn"
            raise broken(key, name=seating.names[seat], due=whose)
    deal.add_trick(number, dict(zip(in_turn, cards, strict=True)))


def _holder(name: str, played_from: list[int], seating: _Seating) -> int:
    """A hand under a name that no trick has, such as "my hand", is that of whoever played it.

    The seat that played most of it decides, so that a slip is blamed on its own card. Before any
    of it is played, it is that of the seat whose turn it is.
    """
    if (seat := seating.find(name)) is not None:
        return seat
    if len(likeliest := multimode(played_from)) == 1:
        return likeliest[0]
    raise broken("whose-hand")
