"""Encodes a position as the network's `inputs`, using only what the seat to move may know."""

from hearts.core.laws import (
    HEARTS,
    OPEN_ROTATE,
    Laws,
    above,
    are_partners,
    below,
    count,
    hearts_may_be_led,
    highest,
    lowest,
    lowest_club,
    points_of,
    whole_suit,
)
from hearts.kernels.inputs import (
    BEATS,
    BELOW,
    BEST_DUCK,
    CATCHES,
    CHOICE,
    HIGHEST,
    HOLDERS,
    LOWEST,
    MINE,
    PER_HISTORY,
    PLACES,
    RECEIVED,
    SUIT_COMPANY,
    SUIT_HISTORY,
    SUIT_PASSES,
    SUIT_SUMMARY,
    TO_BEAT,
    UNSEEN,
    UNSEEN_WORTH,
    WORTH,
    Floats,
    Places,
    chair_of,
    scaled,
)
from hearts.kernels.position import (
    Position,
    card_to_beat,
    distinct_moves,
    received_by,
    seen_pile,
    seen_widow,
    still_out,
)
from hearts.kernels.table_features import encode_table


def encode(laws: Laws, position: Position, suits: Floats, table: Floats, cards: Places) -> None:
    """Writes the inputs to `suits` and `table`, and the card at each place, or -1, to `cards`."""
    suits.fill(0)
    table.fill(0)
    hand = position.hands[position.turn]
    unseen = still_out(laws, position) & ~hand
    moves = distinct_moves(laws, position)
    for suit in range(4):
        mine, theirs = hand & whole_suit(suit), unseen & whole_suit(suit)
        live = mine | theirs | card_to_beat(position) & whole_suit(suit)
        for place in range(PLACES):
            card = highest(live)
            cards[suit * PLACES + place] = card
            if live:
                live ^= 1 << card
                if mine >> card & 1:
                    _own_card(laws, position, card, moves, theirs, suits[suit], place)
                elif theirs >> card & 1:
                    _unseen_card(laws, position, card, suits[suit], place)
                else:
                    suits[suit, TO_BEAT + place] = 1
        _suit_history(laws, position, suit, theirs, suits[suit])
        _suit_summary(laws, position, suit, mine, theirs, suits[suit])
        _suit_company(laws, position, suit, theirs, suits[suit])
        _suit_passes(laws, position, suit, suits[suit])
    encode_table(laws, position, hand, unseen, table)


def _own_card(
    laws: Laws, position: Position, card: int, moves: int, theirs: int, row: Floats, place: int
) -> None:
    row[MINE + place] = 1
    row[WORTH + place] = scaled(laws, laws.points[card])
    row[RECEIVED + place] = received_by(laws, position, position.turn) >> card & 1
    under = theirs & below(card)
    if under:
        row[BELOW + place] = count(under) / count(theirs)
        row[CATCHES + place] = scaled(laws, points_of(laws, under))
    if moves >> card & 1:
        row[CHOICE + place] = 1
        row[LOWEST + place] = not moves & below(card)
        row[HIGHEST + place] = not moves & above(card)
        best = card_to_beat(position)
        if best & below(card):
            row[BEATS + place] = 1
        elif best & above(card):
            row[BEST_DUCK + place] = not moves & above(card) & (best - 1)


def _unseen_card(laws: Laws, position: Position, card: int, row: Floats, place: int) -> None:
    row[UNSEEN + place] = 1
    row[UNSEEN_WORTH + place] = scaled(laws, laws.points[card])
    first = position.passed[position.turn] >> card & 1
    given = first or position.second_passed[position.turn] >> card & 1
    # A card of the first pass may have gone on in the second, as far again.
    onward = (
        2 * position.offset % laws.players
        if first and laws.second_pass and not position.passing
        else 0
    )
    for step in range(1, laws.players):
        seat = (position.turn + step) % laws.players
        at = HOLDERS + (chair_of(laws.players, step) - 1) * PLACES + place
        if given and not onward:
            row[at] = 1 if step == position.offset else -1
        elif position.lacks[seat] >> card & 1:
            row[at] = -1
        elif given:
            row[at] = 0.7 if step == position.offset else 0.3 if step == onward else -1
        elif position.unlikely[seat] >> card & 1:
            row[at] = -0.5


def _suit_history(laws: Laws, position: Position, suit: int, theirs: int, row: Floats) -> None:
    """Encodes how each seat has played the suit, the mover included, as the others saw it."""
    whole = whole_suit(suit)
    for step in range(laws.players):
        seat = (position.turn + step) % laws.players
        at = SUIT_HISTORY + chair_of(laws.players, step) * PER_HISTORY
        row[at] = not whole & still_out(laws, position) & ~position.lacks[seat]
        shown = position.played_by[seat] & whole
        if shown:
            row[at + 1] = count(shown) / 3
            row[at + 2] = count(position.led_by[seat] & whole) / 2
            row[at + 3] = count(position.discarded_by[seat] & whole) / 2
            row[at + 4] = position.first_discard[seat] & whole != 0
            row[at + 5] = count(theirs & below(lowest(shown))) / 4
            row[at + 6] = count(theirs & above(highest(shown))) / 4


def _suit_summary(
    laws: Laws, position: Position, suit: int, mine: int, theirs: int, row: Floats
) -> None:
    at, length, out = SUIT_SUMMARY, count(mine), count(theirs)
    for least in range(6):
        row[at + least] = length > least
        row[at + 6 + least] = out > least + max(0, least - 3)
    row[at + 12] = length / 5
    row[at + 13] = out / 8
    row[at + 14] = suit == position.led
    row[at + 15] = suit == HEARTS and not hearts_may_be_led(laws, position.played)
    if laws.opening != OPEN_ROTATE:
        club = lowest_club(laws.deck & ~position.face_up)
        row[at + 16] = not position.played and club & whole_suit(suit) != 0
        row[at + 17] = mine & club != 0
    row[at + 18] = scaled(laws, points_of(laws, mine & laws.penalty_cards))
    row[at + 19] = scaled(laws, points_of(laws, theirs & laws.penalty_cards))
    row[at + 20] = count(mine & position.heavy)
    row[at + 21] = count(theirs & position.heavy)
    row[at + 22] = scaled(laws, -points_of(laws, mine & laws.bonus_cards))
    row[at + 23] = scaled(laws, -points_of(laws, theirs & laws.bonus_cards))

    followers, void_behind = 0, 0
    for step in range(1, laws.players):
        if theirs & ~position.lacks[(position.turn + step) % laws.players]:
            followers += 1
        elif step < laws.players - count(position.trick):
            void_behind += 1
    row[at + 24] = followers / (laws.players - 1)
    row[at + 25] = min(2, void_behind)
    row[at + 26] = out / max(1, followers) / 3

    # The lowest cards are the ways to lose a trick, and the highest the ways to win one.
    low, high = mine, mine
    for nth in range(min(3, length)):
        under, over = count(theirs & below(lowest(low))), count(theirs & above(highest(high)))
        row[at + 27 + nth] = under == 0
        row[at + 30 + nth] = under < (nth + 1) * followers
        row[at + 33 + nth] = under / max(1, out)
        row[at + 36 + nth] = over == 0
        row[at + 39 + nth] = min(over, 6) / 4
        low &= low - 1
        high ^= 1 << highest(high)
    if (mine | theirs) & position.heavy:
        row[at + 42] = count(mine & below(lowest((mine | theirs) & position.heavy))) / 3
        row[at + 43] = count(mine & above(lowest((mine | theirs) & position.heavy))) / 2


def _suit_passes(laws: Laws, position: Position, suit: int, row: Floats) -> None:
    """Encodes the cards received, played or not, since they tell of the shape of their giver."""
    received = received_by(laws, position, position.turn) & whole_suit(suit)
    if received:
        row[SUIT_PASSES] = 1
        row[SUIT_PASSES + 1] = count(received) - 1
        row[SUIT_PASSES + 2] = (12 - lowest(received) % 13) / 6
        row[SUIT_PASSES + 3] = received & position.heavy != 0


def _suit_company(laws: Laws, position: Position, suit: int, theirs: int, row: Floats) -> None:
    """Encodes how partners, seats that are still clear and the widow stand in the suit."""
    at, mover = SUIT_COMPANY, position.turn
    if laws.sides < laws.players or laws.clear_bonus:
        for step in range(1, laws.players):
            seat = (mover + step) % laws.players
            is_void = not theirs & ~position.lacks[seat]
            is_behind = step < laws.players - count(position.trick)
            if are_partners(laws, seat, mover):
                row[at + is_void] += 0.5
                row[at + 2] += is_void & is_behind
                row[at + 3] += count(theirs & position.unlikely[seat]) / 4
            elif (
                laws.clear_bonus
                and not seen_pile(laws, position, seat, laws.sides) & laws.penalty_cards
            ):
                row[at + 4 + is_void] += 0.5
        row[at + 6] = suit == position.led and are_partners(laws, position.winner, mover)
    hidden = laws.widow_size - count(seen_widow(position))
    if hidden:
        unseen = count(still_out(laws, position) & ~position.hands[mover])
        row[at + 7] = hidden * count(theirs) / unseen
