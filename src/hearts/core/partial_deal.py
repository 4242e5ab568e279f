"""A deal that is known only in part, and the drawing of a whole one for a view."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from random import Random

from hearts.core import laws, reveals
from hearts.core.cards import Card, CardLike, cards_in, mask_of
from hearts.core.clues import Clues
from hearts.core.deal import Deal, Unknown
from hearts.core.errors import IllegalMove, illegal, malformed
from hearts.core.game import read_seed
from hearts.core.view import View
from hearts.core.why_not import why_not_pass


class PartialDeal(Deal):
    """Its unknown cards are filled in, and again whenever a move shows that they lay otherwise.

    Whether a move is allowed depends on the `clues` alone, and never on what was filled in.
    """

    def __init__(self, clues: Clues, widow: Sequence[Card | None]) -> None:
        """Starts after the passes of `clues`, which must fit a deal and hold no play."""
        self.start, self._laws, self.clues = clues.start, clues.rules.laws, clues
        self.given_widow = tuple(widow)
        self._dealt = (0,) * self._laws.players
        self._begin()
        self._take_up(clues)

    def checked(self) -> Deal:
        """Returns the deal once it is read: an ordinary one, if nothing turned out unknown."""
        face_up = self.given_widow[: self._laws.widow_shown]
        if None in face_up and (self.unknown.widow or len(face_up) < self._laws.widow_size):
            raise malformed("widow-needed")
        return self if self.unknown else self.filled_in()

    def restarted(self) -> Deal:
        """What is known holds only after the deal's own passes, so it will take no others."""
        if not self.unknown:
            return self.filled_in().restarted()
        twin = copy(self)
        assert isinstance(twin, PartialDeal)
        *hands, widow = self.clues.whole
        held = (*(hand or 0 for hand in hands), widow or self.clues.held[-1])
        twin.clues = replace(self.clues, held=held, plays=(), shown_lacking=())
        twin._begin()
        return twin

    @property
    def unknown(self) -> Unknown:
        (*hands, widow), passes = self.clues.whole, self.clues.passes
        seats = range(self._laws.players)
        unpassed = [tuple(seat for seat in seats if not by_seat[seat]) for by_seat in passes]
        in_doubt = {s for each in unpassed for s in seats if {s, self._giver_to(s)} & {*each}}
        return Unknown(
            hands=tuple(seat for seat in seats if hands[seat] is None),
            dealt=tuple(seat for seat in seats if hands[seat] is None or seat in in_doubt),
            passes=(*unpassed, ())[: len(self._arrived) + (self._phase == "pass")],
            widow=widow is None,
        )

    @property
    def can_claim(self) -> bool:
        """Playing the rest out would turn cards that were only filled in into facts."""
        return False

    @property
    def shooter(self) -> int | None:
        piles = self._piles_seen_by(None) if self.clues.whole[-1] is None else self._taken
        seat = laws.moon_shooter(self._laws, piles)
        return None if seat == laws.NOBODY else seat

    def widow_seen_by(self, seat: int | None) -> tuple[Card, ...]:
        seen = super().widow_seen_by(seat)
        return seen[: self._laws.widow_shown] if self.clues.whole[-1] is None else seen

    def legal(self, seat: int) -> tuple[Card, ...]:
        """For a hidden hand on turn, these are all the cards that it might play."""
        if not self._is_hidden(self._seat(seat)):
            return super().legal(seat)
        may_hold = cards_in(self.clues.possible[seat] if seat == self._turn else 0)
        return tuple(card for card in may_hold if not self.why_not(seat, card))

    def why_not(self, seat: int, card: CardLike) -> IllegalMove | None:
        seat, card = self._seat(seat), Card(card)
        if seat not in self.to_move or self._phase == "choose":
            return super().why_not(seat, card)
        if not card.bit & self._laws.deck:
            return illegal("not-in-deck", card=card)
        if self._is_repeating:
            is_same = card.bit & self._filled_passes[len(self._arrived)][seat]
            return None if is_same else illegal("other-pass", card=card)
        if self.clues.whole[seat] is not None:
            return super().why_not(seat, card)
        if self._phase == "pass":
            return self.clues.why_not_held(seat, card) or why_not_pass(self._laws, card.bit, card)
        return self.clues.why_not_played(seat, card, self._trick.led)

    def view(self, seat: int) -> View:
        view, player = super().view(seat), self.clues.name(seat)
        if self._is_hidden(seat):
            is_only_the_pass = self.clues.whole[seat] is not None
            raise malformed("pass-unknown" if is_only_the_pass else "hand-unknown", player=player)
        if seat == self._widow_taker and self.clues.whole[-1] is None:
            raise malformed("widow-unknown", player=player)
        if self._phase == "pass":
            return view
        passed, received = (
            sum(by_seat[giver] for by_seat in self.clues.passes)
            for giver in (seat, self._giver_to(seat))
        )
        second = self.clues.passes[1] if len(self.clues.passes) > 1 else [0] * self._laws.players
        return replace(
            view,
            passed=cards_in(passed),
            received=cards_in(received),
            second_passed=cards_in(second[seat]),
            second_received=cards_in(second[self._giver_to(seat)]),
        )

    def play(self, card: CardLike) -> None:
        seat, card = self._turn, Card(card)
        if seat is not None and self._phase == "play":
            clues = self.clues.after(seat, card, self._trick.led)
            if card not in super().legal(seat):
                # The quick tests spare most cards the search for a reason.
                is_free = card.bit & self._laws.deck & ~sum(self.clues.held)
                if not (is_free and clues.fit_a_deal):
                    raise self.why_not(seat, card) or illegal("card-not-held", card=card)
                self._fill(clues)
            self.clues = clues
        super().play(card)

    @property
    def _is_repeating(self) -> bool:
        """Tells whether a restarted deal has yet to come to where its clues begin."""
        return len(self._arrived) < len(self.clues.passes)

    def _is_hidden(self, seat: int) -> bool:
        if self._phase == "pass":
            return seat in self.unknown.dealt
        return self.clues.whole[seat] is None

    def _pass(self, seat: int, cards: int) -> None:
        if self._is_repeating:
            super()._pass(seat, cards)
            return
        clues = self.clues.holding(seat, cards)
        if not clues.fit_a_deal:
            raise malformed("no-deal-fits")
        passes = (*self._passes[:seat], cards, *self._passes[seat + 1 :])
        if all(passes):
            held = [
                hand & ~passes[s] | passes[self._giver_to(s)] if hand else 0
                for s, hand in enumerate(clues.whole[:-1])
            ]
            self._take_up(
                replace(clues, held=(*held, clues.held[-1]), passes=(*clues.passes, passes))
            )
        else:
            self._passes, self.clues = list(passes), clues
            self._fill(clues)

    def _take_up(self, clues: Clues) -> None:
        """Goes on from the moment at which the last pass of `clues` changed hands."""
        is_passed = len(clues.passes) == len(self.rules.pass_sizes(self.number))
        if is_passed and clues.opener is None:
            opener, *others = clues.possible_openers()
            if others:
                raise malformed("opener-needed")
            clues = replace(clues, opener=opener)
        self.clues, self._passes = clues, [0] * self._laws.players
        self._fill(clues)
        if is_passed:
            self._open_play()

    def _fill(self, clues: Clues) -> None:
        rng = Random(0)
        found = clues.limits.find(rng)
        assert found is not None
        *hands, widow = found
        passes = reveals.drawn_passes(self._laws, clues.passes, self.pass_offset, hands, rng)
        self._arrived = self._filled_passes = passes
        self._dealt = reveals.before_passes(hands, passes, self.pass_offset)
        self._hands = [hand & ~self._played & ~sum(self._passes) for hand in hands]
        rest = iter(cards_in(widow & ~mask_of(filter(None, self.given_widow))))
        self._widow = tuple(card or next(rest) for card in self.given_widow)
        if (taker := self._widow_taker) is not None:
            self._taken[taker] = self._taken[taker] & self._played | widow


def sample(view: View, seed: int | None) -> Deal:
    """Draws a deal that gives this view. A pass that the view does not know stays unknown."""
    rng = Random(None if seed is None else str(read_seed(seed)))
    clues, offset = Clues.of(view), view.pass_offset
    held = clues.limits.draw(rng)
    if held is None:
        raise malformed("no-deal-fits")
    drawn = reveals.drawn_passes(view.rules.laws, clues.passes, offset, held, rng)
    own = (view.seat, (view.seat - offset) % view.rules.players)
    passes = tuple(
        tuple(known[seat] if seat in own else cards for seat, cards in enumerate(by_seat))
        for known, by_seat in zip(clues.passes, drawn, strict=True)
    )
    face_down = list(cards_in(held[-1] & ~mask_of(view.widow)))
    widow = (*view.widow, *sorted(face_down, key=lambda _: rng.random()))
    deal = PartialDeal(Clues(view.start, held, passes, clues.opener), widow).checked()
    if waiting := reveals.passes_in(view)[1]:
        deal.pass_cards(view.seat, cards_in(waiting))
    for card in view.played:
        deal.play(card)
    if deal.phase == "choose" and view.phase == "over":
        deal.choose_moon(view.best_moon)
    return deal
