"""Two deals that one seat cannot tell apart, by the rules alone and not by any view."""

from hearts import Deal, IllegalMove


def hidden_from(deal, seat):
    """The cards that a seat has never held, and that have not been played or shown to it."""
    played_out = not any(map(deal.hand, range(deal.rules.players))) and deal.plays
    is_open = played_out or deal.widow_taker == seat
    shown = deal.widow if is_open else deal.widow[: deal.rules.laws.widow_shown]
    known = {*deal.dealt(seat), *deal.received(seat), *deal.plays, *shown}
    return [card for card in deal.rules.deck if card not in known]


def swapped(deal, one, other):
    """The same moves with two cards changing places, or None if the play would not be the same."""
    swap = {one: other, other: one}

    def changed(cards):
        return [swap.get(card, card) for card in cards]

    hands, widow = deal.layout
    twin = Deal(deal.rules, map(changed, hands), widow=changed(widow), **deal.start.to_dict())
    try:
        for seat, cards in deal.moves:
            if seat not in twin.to_move:
                return None
            twin.move(seat, changed(cards))
    except IllegalMove:
        return None
    return twin if twin.to_move == deal.to_move else None


def twin_of(deal, seat, rng, swaps=12):
    """Swaps random hidden cards, and then changes what the hidden widow is worth if it can."""
    hidden, worth = hidden_from(deal, seat), deal.rules.points_of
    twin = deal
    for _ in range(swaps if len(hidden) > 1 else 0):
        twin = swapped(twin, *rng.sample(hidden, 2)) or twin
    if widow_points(twin) != widow_points(deal):
        return twin
    spare = [card for card in hidden if card in twin.widow]
    pairs = ((a, b) for a in spare for b in hidden if b not in spare and worth(a) != worth(b))
    return next(filter(None, (swapped(twin, *pair) for pair in pairs)), twin)


def widow_points(deal):
    return sum(map(deal.rules.points_of, deal.widow))
