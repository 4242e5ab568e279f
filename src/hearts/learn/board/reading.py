"""Follows what was entered for as long as it is complete and possible."""

from copy import copy
from dataclasses import replace
from functools import lru_cache

from hearts.core import laws
from hearts.core.cards import Card, first_repeat, texts
from hearts.core.deal import Deal
from hearts.core.errors import InputError, illegal, refusal
from hearts.core.options import Cards
from hearts.core.record import possible_openers, read_position
from hearts.core.why_not import why_not_pass
from hearts.learn.board.link import code_of
from hearts.learn.board.position import PARTS, Part, Position, Step


class Reading:
    """`steps` can be reached. The last of them waits for an entry, or has the `problem`."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.steps: list[Step] = []
        self.problem: InputError | None = None
        self.openers: tuple[int, ...] = ()
        """The places that may have led first, once that is asked."""
        self.deals: list[Deal] = []
        """The deal after each number of plays. They are shared, so leave them as they are."""
        try:
            if self._read_opening():
                self._read_plays()
        except InputError as error:
            self.problem = error
        at = position.at
        self.step = at if at is not None and at in self.steps else self.steps[-1]

    @property
    def is_at_end(self) -> bool:
        return self.step == self.steps[-1]

    @property
    def taken_after(self) -> int:
        """How many cards had been played when the player took the widow, if they did."""
        return self.steps.index("taken") - self.steps.index(0)

    @property
    def deal(self) -> Deal | None:
        """The deal on the screen, if the step is a moment of one."""
        position, step = self.position, self.step
        if isinstance(step, int):
            return self.deals[step]
        passes = [given for given, _ in position.exchanges]
        if position.after_pass or step not in passes:
            return None
        written = _written(position, arrived=passes.index(step))
        return read_position(position.start, written, position.seat)

    @property
    def ended(self) -> InputError | None:
        """Says so if the totals or the deal's number leave no deal to be played."""
        start = self.position.start
        if not laws.game_is_over(start.rules.laws, start.totals, start.number - 1, False):
            return None
        if deals := start.rules.laws.deals:
            return refusal("analysis.past-last-deal", number=start.number + 1, count=deals)
        return refusal("analysis.past-target", target=start.rules.target)

    @property
    def code(self) -> str:
        return code_of(replace(self.position, at=None if self.is_at_end else self.step))

    @property
    def pass_made(self) -> Cards:
        """The pass that was entered at the step on the screen, if it is whole and legal."""
        given = next((given for given, _ in self.position.exchanges if given == self.step), None)
        return tuple(sorted(self.position.cards(given))) if given and not self.is_at_end else ()

    def up_to_here(self) -> Position:
        """Returns the position less all that has no bearing on the move at this step."""
        position = self.position.before_play()
        if isinstance(self.step, int):
            return replace(position, plays=self.position.line[: self.step])
        for part in PARTS:
            if part not in self.steps[: self.steps.index(self.step) + bool(self.pass_made)]:
                position = position.with_cards(part, ())
        return replace(position, at=self.step)

    def why_not(self, part: Part, card: Card) -> InputError | None:
        """Returns what plainly keeps a card out of a part. A whole deal may show more."""
        position, rules = self.position, self.position.rules
        if not card.bit & rules.laws.deck:
            return illegal("not-in-deck", card=card)
        if part == "hand":
            return None
        if part != "widow" and card in position.cards("widow"):
            return illegal("in-widow", card=card)
        if part == "taken" and card in position.line[: self.taken_after]:
            return illegal("already-played", card=card)
        if part in ("widow", "taken"):
            is_own = card in position.held_before(part)
            return refusal("analysis.not-in-widow", card=card) if is_own else None
        return _why_not_exchanged(position, part, card)

    def check_opener(self, place: int) -> None:
        if place not in self.openers:
            _dealt(replace(self.position.before_play(), opener=place))

    def _read_opening(self) -> bool:
        position, rotates = self.position, self.position.rules.opening == "rotate"
        if not (self._has("hand") and self._has("widow")):
            return False
        # Where the lead goes round the table, who opens is known before the pass and bears on it.
        if rotates and not self._has_opener(tuple(range(position.rules.players))):
            return False
        if not all(self._has(part) for exchange in position.exchanges for part in exchange):
            return False
        if rotates:
            return True
        openers = _openers(replace(position.before_play(), opener=None))
        return len(openers) == 1 or self._has_opener(openers)

    def _read_plays(self) -> None:
        position = self.position.before_play()
        if "opener" not in self.steps:
            position = replace(position, opener=_openers(replace(position, opener=None))[0])
        line = self.position.line
        self.deals.append(_dealt(position))
        while True:
            deal, plays = self.deals[-1], len(self.deals) - 1
            if deal.widow_taker == position.seat and deal.unknown.widow:
                if not self._has("taken"):
                    return
                self.deals[-1] = _dealt(position, line[:plays])
            self.steps.append(plays)
            if plays == len(line):
                return
            self.deals.append(_after(self.deals[-1], line[plays]))

    def _has(self, part: Part) -> bool:
        cards, size = self.position.cards(part), self.position.size_of(part)
        if not size:
            return True
        self.steps.append(part)
        if repeat := first_repeat(cards):
            raise refusal("analysis.entered-twice", card=repeat)
        for card in cards:
            if error := self.why_not(part, card):
                raise error
        if len(cards) > size:
            raise refusal("analysis.too-many", count=size, found=len(cards))
        return len(cards) == size or self.position.is_unknown(part)

    def _has_opener(self, openers: tuple[int, ...]) -> bool:
        self.steps.append("opener")
        self.openers = openers
        if self.position.opener is not None:
            self.check_opener(self.position.opener)
        return self.position.opener is not None


def _why_not_exchanged(position: Position, part: Part, card: Card) -> InputError | None:
    given, received = next(pair for pair in position.exchanges if part in pair)
    is_held = card in position.held_before(given)
    if not position.after_pass:
        if part == received:
            return refusal("analysis.received-own", card=card) if is_held else None
        if not is_held:
            return refusal("analysis.passed-not-held", card=card)
    elif part == received and card in position.cards(given):
        return refusal("analysis.received-own", card=card)
    elif part in position.exchanges[-1] and is_held != (part == received):
        # The second of two passes may undo the first, so only the last must show in the hand.
        return refusal("analysis.passed-still-held" if is_held else "analysis.not-kept", card=card)
    return why_not_pass(position.rules.laws, card.bit, card)


def _written(position: Position, *, arrived: int | None = None) -> dict[str, object]:
    """Returns the deal as a record has it, after all the passing or after so many passes."""
    rules, seat = position.rules, position.seat
    giver = (seat - rules.pass_offset(position.number)) % rules.players

    def by_seat(known: dict[int, Cards]) -> list[list[str] | None]:
        return [texts(known.get(each, ())) or None for each in range(rules.players)]

    hand = set(position.cards("hand"))
    passes = [tuple(map(position.cards, pair)) for pair in position.exchanges[:arrived]]
    if position.after_pass and all(map(all, passes)):
        # A record has the hand as dealt wherever that can be known.
        for given, received in reversed(passes):
            hand = hand - set(received) | set(given)
    written: dict[str, object] = {"hands": by_seat({seat: tuple(sorted(hand))})}
    for name, (given, received) in zip(("passes", "second_passes"), passes, strict=False):
        written[name] = by_seat({seat: given, giver: received})
    if arrived:
        written["second_passes"] = by_seat({})
    if rules.widow_size:
        face_up = position.cards("widow")[: position.size_of("widow")]
        written["widow"] = [*texts(face_up), *[None] * position.size_of("taken")]
    return written


# Every tap reads the position again, and these three spare it the work of all the earlier taps.


@lru_cache(maxsize=256)
def _openers(position: Position) -> tuple[int, ...]:
    return tuple(map(position.place_of, possible_openers(position.start, _written(position))))


@lru_cache(maxsize=256)
def _dealt(position: Position, until_taken: Cards = ()) -> Deal:
    """Returns the deal at its opening or, given the plays until then, once the widow is taken."""
    assert position.opener is not None
    written = _written(position)
    written |= {"opener": position.seat_at(position.opener), "plays": texts(until_taken)}
    if until_taken:
        face_up = position.cards("widow")[: position.size_of("widow")]
        written["widow"] = texts((*face_up, *position.cards("taken")))
    return read_position(position.start, written, position.seat)


@lru_cache(maxsize=1024)
def _after(deal: Deal, card: Card) -> Deal:
    later = copy(deal)
    later.play(card)
    return later
