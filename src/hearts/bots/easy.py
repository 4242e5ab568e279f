"""The `easy` level, which leads low, ducks and discards its worst cards, and counts nothing."""

import random
from collections.abc import Sequence

from hearts.bots.base import SeededBot
from hearts.bots.side_moons import is_a_race, rival_side_has_every_point
from hearts.core import laws
from hearts.core.cards import Card, cards_in, mask_of
from hearts.core.laws import above, heavy_cards
from hearts.core.view import View


class EasyBot(SeededBot):
    def _pass(self, view: View) -> list[Card]:
        cards = _stoppers_last(view, _worst_first(view, self._shuffled(view)))
        if is_a_race(view.rules.laws):
            cards.sort(key=lambda card: (card.suit in "HS", card.rank))
        return cards[: view.pass_size]

    def _play(self, view: View) -> Card:
        if rival_side_has_every_point(view) and (card := for_one_point(view)):
            return card
        if not view.trick.cards:
            return _lead(view, self._shuffled(view))
        if view.legal[0].suit == view.trick.cards[0].suit:
            return _follow(view)
        discards = _stoppers_last(view, _worst_first(view, self._shuffled(view)))
        if _partner_is_winning(view):
            return min(discards, key=lambda card: max(0, view.rules.points_of(card)))
        return discards[0]

    def _shuffled(self, view: View) -> list[Card]:
        """Returns the legal cards in a random order, which breaks ties."""
        return random.Random(self._seed_for(view)).sample(view.legal, len(view.legal))


def _partner_is_winning(view: View) -> bool:
    winner = view.trick.winner
    return winner is not None and laws.are_partners(view.rules.laws, view.seat, winner)


def _stoppers_last(view: View, cards: list[Card]) -> list[Card]:
    """A side with no penalty card keeps its hearts, with which to stop the other side's moon."""
    rules = view.rules.laws
    may_need_them = rules.shared_moon and rules.moon != laws.MOON_OFF
    if not (may_need_them and laws.is_clear(rules, view.piles, view.seat)):
        return cards
    return sorted(cards, key=lambda card: card.suit == "H")


def for_one_point(view: View) -> Card | None:
    """Returns a card that may bring the side a cheap penalty card, or keeps the means to."""
    rules, best = view.rules.laws, view.trick.winning_card
    heavy, trick = heavy_cards(rules), mask_of(view.trick.cards)
    plain = cards_in(mask_of(view.legal) & ~_dangerous(view))
    cheap = [card for card in plain if card.bit & rules.penalty_cards]
    if trick & heavy or not plain:
        # Once most of the penalty cards are gone, even the queen is cheaper than the moon.
        is_late = 2 * laws.count(sum(view.piles) & rules.penalty_cards) > laws.count(
            rules.penalty_cards
        )
        takers = [card for card in view.legal if best and card.suit == best.suit and card > best]
        return max(takers) if is_late and takers else None
    if best is None or view.legal[0].suit == best.suit:
        high = max(cheap or plain, key=lambda card: card.rank)
        return high if best is None or high > best else min(plain)
    if _partner_is_winning(view) and cheap:
        return min(cheap)
    spare = [card for card in view.legal if card not in cheap]
    if _partner_is_winning(view) or not spare:
        return None if spare else min(cheap)
    return _worst_first(view, spare)[0]


def _dangerous(view: View) -> int:
    """Returns the heavy cards that may yet be played, and the cards that might catch them."""
    gone = mask_of(card for trick in view.tricks for card in trick.cards)
    heavy = heavy_cards(view.rules.laws) & ~gone & ~mask_of(view.widow)
    for card in cards_in(heavy & ~mask_of(view.hand)):
        heavy |= above(card.index)
    return heavy


def _worst_first(view: View, cards: Sequence[Card]) -> list[Card]:
    dangerous = _dangerous(view)

    def badness(card: Card) -> tuple[bool, int, int]:
        points = view.rules.points_of(card)
        feared = 1 + points if card.bit & dangerous else 0
        return points >= 0, feared, card.rank + 3 * (points > 0)

    return sorted(cards, key=badness, reverse=True)


def _lead(view: View, cards: Sequence[Card]) -> Card:
    # Even a beginner does not go on with a suit that nobody followed.
    dead = {
        trick.cards[0].suit
        for trick in view.tricks
        if all(card.suit != trick.cards[0].suit for card in trick.cards[1:])
    }
    dangerous = _dangerous(view)
    sound = [
        card
        for card in cards
        if view.rules.points_of(card) >= 0 and card.suit not in dead and not card.bit & dangerous
    ]
    return _worst_first(view, sound or cards)[-1]


def _follow(view: View) -> Card:
    rules, best = view.rules, view.trick.winning_card
    assert best is not None
    lower = [card for card in view.legal if card < best]
    higher = [card for card in view.legal if card > best]
    at_stake = laws.points_of(rules.laws, mask_of(view.trick.cards))
    last = len(view.trick.cards) == rules.players - 1

    if _partner_is_winning(view):
        # The side takes the trick either way, so the cheapest card goes, and under if it can.
        return min(view.legal, key=lambda card: (rules.points_of(card), card > best, -card.rank))
    if higher:
        cheapest = min(higher, key=lambda card: (rules.points_of(card), -card.rank))
        cost = at_stake + rules.points_of(cheapest)
        if at_stake < 0 or (last and (cost < 0 or not lower)):
            return cheapest
    if lower:
        return max(lower, key=lambda card: (rules.points_of(card), card.rank))
    heavy = heavy_cards(rules.laws)
    return min(higher, key=lambda card: (bool(card.bit & heavy), card.rank))
