"""What is known of a deal with hidden cards, what follows from it, and why."""

from dataclasses import dataclass, replace
from functools import cached_property

from hearts.core import laws, reveals
from hearts.core.cards import Card, cards_in, mask_of
from hearts.core.errors import IllegalMove, illegal
from hearts.core.placing import Limits, Masks, with_cards
from hearts.core.reveals import Passes, Play
from hearts.core.standing import Standing, Started
from hearts.core.view import View
from hearts.core.why_not import why_not_play
from hearts.locales import Argument, Message

# A card that would have made an earlier play break one of these laws is refused for this reason.
_SHOWN_BY = {
    "must-follow-suit": "shown-void",
    "hearts-not-broken": "led-heart-early",
    "no-points-on-first-trick": "first-trick-points",
}


@dataclass(frozen=True)
class Clues(Started):
    """A place is a seat's hand or, after the seats, the widow. Sets of cards are masks."""

    start: Standing
    held: Masks
    """The cards known to have been in each place after `passes`, played or not."""
    passes: Passes = ()
    opener: int | None = None
    plays: tuple[Play, ...] = ()
    shown_lacking: Masks = ()
    """What the plays have ruled out for each place, once there are any."""
    viewer: int | None = None
    """The seat that messages call "you"."""

    @classmethod
    def of(cls, view: View) -> "Clues":
        passes, waiting = reveals.passes_in(view)
        plays = tuple(reveals.plays_in((*view.tricks, view.trick)))
        held = [0] * view.rules.players + [mask_of(view.widow)]
        held[view.seat] = mask_of(view.hand) | waiting
        for seat, card, _, _ in plays:
            held[seat] |= card.bit
        opener = plays[0][0] if plays else view.turn
        lacking = reveals.lacks_by_plays(view.rules.laws, plays)
        return cls(view.start, tuple(held), passes, opener, plays, lacking, view.seat)

    def holding(self, seat: int, cards: int) -> "Clues":
        return replace(self, held=with_cards(self.held, seat, cards))

    def after(self, seat: int, card: Card, led: int) -> "Clues":
        """Returns the clues once the seat has played this card, which need not be possible."""
        lacks = reveals.forbidding(self.rules.laws, card, led, self.played)
        return replace(
            self,
            held=with_cards(self.held, seat, card.bit),
            plays=(*self.plays, (seat, card, led, self.played)),
            shown_lacking=with_cards(self.shown_lacking or (0,) * len(self.held), seat, lacks),
        )

    @property
    def played(self) -> int:
        return self.plays[-1][1].bit | self.plays[-1][3] if self.plays else 0

    @property
    def sizes(self) -> tuple[int, ...]:
        return (*[self.rules.hand_size] * self.rules.players, self.rules.widow_size)

    @cached_property
    def whole(self) -> tuple[int | None, ...]:
        """All the cards of each place, or None. The last place with room has all that are left."""
        gaps = [laws.count(cards) < size for cards, size in zip(self.held, self.sizes, strict=True)]
        rest = self.rules.laws.deck & ~sum(self.held)
        return tuple(
            cards if not has_gap else cards | rest if sum(gaps) == 1 else None
            for cards, has_gap in zip(self.held, gaps, strict=True)
        )

    @cached_property
    def limits(self) -> Limits:
        rules, offset = self.rules.laws, self.pass_offset
        lacks = reveals.lacks_by_passes(rules, self.passes, offset)
        if self.shown_lacking:
            lacks = tuple(map(int.__or__, lacks, self.shown_lacking))
        caps = tuple(reveals.caps_by_passes(rules, self.passes, offset))
        lead = self.plays[0][1] if self.plays else None
        cases = () if self.opener is None else reveals.opening_cases(rules, self.opener, lead)
        return Limits(rules.deck, self.sizes, self.held, lacks, caps, cases)

    @property
    def fit_a_deal(self) -> bool:
        return self.limits.find() is not None

    @cached_property
    def possible(self) -> Masks:
        """The unplayed cards that each place holds in at least one deal that fits."""
        return tuple(cards & ~self.played for cards in self.limits.possible())

    def possible_openers(self) -> tuple[int, ...]:
        if self.rules.laws.opening == laws.OPEN_ROTATE:
            return (laws.opening_seat(self.rules.laws, self.held, self.number),)
        return tuple(s for s in range(self.rules.players) if replace(self, opener=s).fit_a_deal)

    def name(self, seat: int) -> Message:
        """Returns what a message calls the seat in mid-sentence."""
        is_viewer = seat == self.viewer
        return Message("error.you") if is_viewer else Message("common.seat", number=seat + 1)

    def why_not_held(self, seat: int, card: Card) -> IllegalMove | None:
        """Returns what shows that the seat does not hold this card now, if anything does."""
        if refusal := self._plainly_not_held(seat, card):
            return refusal
        if card.bit & self.possible[seat]:
            return None
        args: dict[str, Argument] = {"card": card, "player": self.name(seat)}
        if self.opener is not None and replace(self.limits, cases=()).allows(seat, card.bit):
            if self.rules.laws.opening == laws.OPEN_ROTATE:
                return illegal("led-heart-early", **args, earlier=self.plays[0][1], trick=1)
            return illegal("opening-club", **args, opener=self.name(self.opener))
        if replace(self.limits, caps=()).allows(seat, card.bit):
            return illegal("second-pass-size", **args, count=self.rules.second_pass)
        return illegal("no-room", **args)

    def why_not_played(self, seat: int, card: Card, led: int) -> IllegalMove | None:
        """Returns why the seat on turn can play this card in no deal that fits, if that is so."""
        if refusal := self.why_not_held(seat, card):
            return refusal
        if self.after(seat, card, led).fit_a_deal:
            return None
        rules, may_hold = self.rules.laws, self.possible[seat]
        sure = may_hold
        for place, cards in enumerate(self.possible):
            sure &= -1 if place == seat else ~cards
        if led != laws.NO_SUIT and self._may_lack(seat, laws.whole_suit(led) & ~self.played):
            # A seat that may be void breaks some other law than that of following suit.
            may_hold &= ~laws.whole_suit(led)
        in_the_way = may_hold & reveals.forbidding(rules, card, led, self.played)
        hand = (sure & in_the_way) or may_hold
        broken = why_not_play(rules, hand | card.bit, led, self.played, card)
        assert broken is not None
        if broken.reason == "must-lead-lowest-club" and not sure & in_the_way:
            return IllegalMove(broken.reason, Message("error.lower-club-is-held", card=card))
        if broken.reason.startswith("must-lead"):
            return broken
        key = "error.must-hold" if sure & in_the_way else "error.must-hold-one"
        shown = cards_in(sure & in_the_way)
        message = Message(key, cause=broken.message, player=self.name(seat), cards=shown)
        return IllegalMove(broken.reason, message)

    def _may_lack(self, seat: int, cards: int) -> bool:
        lacks = with_cards(self.limits.lacks, seat, cards)
        return replace(self.limits, lacks=lacks).find() is not None

    def _plainly_not_held(self, seat: int, card: Card) -> IllegalMove | None:
        rules, player = self.rules.laws, self.name(seat)
        if not card.bit & rules.deck:
            return illegal("not-in-deck", card=card)
        if card.bit & self.played:
            return illegal("already-played", card=card)
        if card.bit & self.held[-1]:
            return illegal("in-widow", card=card)
        for holder, cards in enumerate(self.held):
            if card.bit & cards and holder != seat:
                return illegal("held-elsewhere", card=card, player=player, holder=self.name(holder))
        if not card.bit & self.limits.lacks[seat]:
            return None
        for cards, seats in reveals.destinations(self.passes, self.pass_offset):
            if card.bit & cards and seat not in seats:
                receiver = self.name(seats[0])
                return illegal("passed-elsewhere", card=card, player=player, holder=receiver)
        for place, (by, earlier, led, played) in enumerate(self.plays):
            hand = card.bit | earlier.bit
            if by == seat and (broken := why_not_play(rules, hand, led, played, earlier)):
                return illegal(
                    _SHOWN_BY.get(broken.reason, "opening-club"),
                    card=card,
                    player=player,
                    opener=player,
                    earlier=earlier,
                    trick=place // rules.players + 1,
                    suit=Message(f"common.suit-{card.suit}"),
                )
        return None
