"""Encodes the table's row of the network's `inputs`: the seats, the deal and the game."""

from hearts.core.laws import (
    MOON_OFF,
    MOON_OTHERS,
    MOON_SHOOTER,
    NOBODY,
    OPEN_ROTATE,
    WIDOW_FIRST_PENALTY,
    WIDOW_FIRST_TRICK,
    Laws,
    are_partners,
    brings_the_end,
    count,
    hearts_may_be_led,
    lowest,
    new_total,
    points_of,
)
from hearts.kernels.inputs import (
    BONUSES,
    DEAL,
    PER_CHAIR,
    STANDINGS,
    WIDOW,
    Floats,
    chair_of,
    scaled,
)
from hearts.kernels.position import (
    Position,
    giver_to,
    moon_sides,
    pass_size,
    pass_so_far,
    penalties_gone,
    receiver_from,
    seen_pile,
    seen_widow,
)
from hearts.kernels.win_chance import may_end_the_game, points_in_a_win, win_chance, worth_in_points


def encode_table(laws: Laws, position: Position, hand: int, unseen: int, table: Floats) -> None:
    _seats(laws, position, table)
    _deal(laws, position, hand, unseen, table)
    _bonuses(laws, position, table)
    if laws.widow_size:
        _widow(laws, position, hand, unseen, table)
    if position.plays_to_win:
        _stakes(laws, position, table)
        if may_end_the_game(laws, position):
            _last_standings(laws, position, table)


def _seats(laws: Laws, position: Position, table: Floats) -> None:
    gone = penalties_gone(laws, position)
    for step in range(laws.players):
        seat = (position.turn + step) % laws.players
        at, pile = (
            chair_of(laws.players, step) * PER_CHAIR,
            seen_pile(laws, position, seat, laws.sides),
        )
        table[at] = 1
        table[at + 1] = step >= laws.players - count(position.trick)
        table[at + 2] = seat == position.winner
        table[at + 3] = 2 * points_of(laws, pile & laws.penalty_cards) / laws.pot
        table[at + 4] = count(position.taken[seat] & position.played) / laws.players / 4
        table[at + 5] = not pile
        if (
            laws.moon != MOON_OFF
            and gone
            and not gone & ~seen_pile(laws, position, seat, moon_sides(laws))
        ):
            table[at + 6] = 1
            table[at + 7] = 2 * count(gone) / count(laws.penalty_cards)
        if position.offset:
            table[at + 8] = seat == receiver_from(laws, position, position.turn)
            table[at + 9] = seat == giver_to(laws, position, position.turn)
        # High leads and low discards give a shooter away.
        table[at + 10] = _height(position.led_by[seat])
        table[at + 11] = _height(position.discarded_by[seat])
        table[at + 12] = count(position.discarded_by[seat] & ~laws.penalty_cards) / 3
        table[at + 16] = step != 0 and are_partners(laws, seat, position.turn)
        table[at + 17] = laws.clear_bonus != 0 and not pile & laws.penalty_cards
        table[at + 18] = seat == position.widow_taker
        if position.passing and laws.opening == OPEN_ROTATE:
            table[at + 19] = seat == position.number % laws.players


def _height(cards: int) -> float:
    """Returns the scaled sum of how far each card lies above the middle rank."""
    height = 0
    while cards:
        height += lowest(cards) % 13 - 6
        cards &= cards - 1
    return max(-2.0, min(2.0, height / 8))


def _deal(laws: Laws, position: Position, hand: int, unseen: int, table: Floats) -> None:
    at, on_table = DEAL, count(position.trick)
    table[at + min(6, laws.players) - 3] = 1
    if position.passing:
        to_pass = pass_size(laws, position) - count(pass_so_far(position, position.turn))
        table[at + 4] = 1
        table[at + 4 + min(3, to_pass)] = max(1.0, to_pass / 3)
    else:
        table[at + 8] = on_table == 0
        table[at + 9] = on_table == laws.players - 1
        table[at + 10] = (laws.players - 1 - on_table) / 3
        table[at + 11] = count(position.played) < laws.players
    table[at + 12] = count(hand) / 8
    table[at + 13] = max(0, 5 - count(hand)) / 3
    table[at + 14] = scaled(laws, points_of(laws, position.trick))
    table[at + 15] = position.trick & laws.penalty_cards != 0
    table[at + 16] = 2 * points_of(laws, unseen & laws.penalty_cards) / laws.pot
    table[at + 17] = 2 * points_of(laws, hand & laws.penalty_cards) / laws.pot

    gone = penalties_gone(laws, position)
    for side in range(moon_sides(laws)):
        pile = seen_pile(laws, position, side, moon_sides(laws))
        if laws.moon != MOON_OFF and not gone & ~pile:
            table[at + 18] = 1
            table[at + 19] = laws.sun and not position.played & ~position.trick & ~pile
    table[at + 20] = min(2.0, 4 * laws.no_trick_bonus / laws.pot)
    table[at + 21] = count(position.played) < laws.players and laws.first_trick_ban != 0
    if not hearts_may_be_led(laws, position.played):
        table[at + 22] = 1
        table[at + 23] = laws.breakers & position.heavy != 0
        table[at + 24] = laws.queen_escape
    table[at + 25] = laws.pass_count / 3 if position.offset else 0
    table[at + 26] = position.offset != 0 and laws.unpassable & position.heavy != 0


def _bonuses(laws: Laws, position: Position, table: Floats) -> None:
    """Encodes the rules that only some games have. Each number is 0 in the others."""
    at, mover = BONUSES, position.turn
    table[at] = laws.players == 7
    table[at + 1] = laws.second_pass if position.passing == 1 else 0
    table[at + 2] = position.passing == 2
    if laws.moon != MOON_OFF:
        table[at + 3] = min(3.0, laws.moon_points / laws.pot - 1)
    if laws.sides < laws.players:
        table[at + 4] = 1
        table[at + 5] = laws.shared_moon and laws.moon != MOON_OFF
        if position.trick:
            table[at + 6 + are_partners(laws, position.winner, mover)] = 1
    if laws.clear_bonus:
        clear_sides = 0
        for side in range(laws.sides):
            clear_sides += not seen_pile(laws, position, side, laws.sides) & laws.penalty_cards
        share = scaled(laws, (laws.clear_bonus + position.carry) // max(1, clear_sides))
        is_clear = table[17] != 0
        table[at + 8] = scaled(laws, laws.clear_bonus + position.carry) / 2
        table[at + 9 + is_clear] = share if clear_sides else 0
        table[at + 11] = (clear_sides - is_clear) / 3
        if (
            position.trick
            and not seen_pile(laws, position, position.winner, laws.sides) & laws.penalty_cards
        ):
            table[at + 12] = share


def _widow(laws: Laws, position: Position, hand: int, unseen: int, table: Floats) -> None:
    at, hidden = WIDOW, laws.widow_size - count(seen_widow(position))
    share = hidden / max(1, count(unseen))
    table[at] = hidden / 4
    table[at + 1] = 2 * share
    if position.widow_taker != NOBODY:
        return
    # It is still on the table, with these points in sight and those that it likely hides.
    points = points_of(laws, position.face_up) + round(share * points_of(laws, unseen))
    table[at + 2 + laws.widow_to] = 1
    table[at + 5] = scaled(laws, points)
    table[at + 6] = position.face_up & laws.penalty_cards != 0
    has_penalty = laws.widow_to == WIDOW_FIRST_PENALTY and position.trick & laws.penalty_cards != 0
    if not position.passing and (
        laws.widow_to == WIDOW_FIRST_TRICK or has_penalty or count(hand) == 1
    ):
        table[at + 7] = 1
        table[at + 8] = scaled(laws, points)


def _stakes(laws: Laws, position: Position, table: Floats) -> None:
    """Encodes how the standings change whom the points should go to. Level totals give about 0."""
    left = laws.penalty_cards & ~penalties_gone(laws, position)
    all_left, costliest = points_of(laws, left), 0
    while left:
        costliest = max(costliest, laws.points[lowest(left)])
        left &= left - 1
    for side in range(laws.sides):
        so_far = points_of(laws, seen_pile(laws, position, side, laws.sides))
        for seat in range(side, laws.players, laws.sides):
            position.projected[seat] = position.totals[seat] + so_far
    in_a_win = points_in_a_win(laws, position)
    for step in range(laws.players):
        lead = (
            position.projected[(position.turn + step) % laws.players]
            - position.projected[position.turn]
        )
        table[chair_of(laws.players, step) * PER_CHAIR + 22] = _squashed(3 * lead / in_a_win)
    if costliest:
        _stake(laws, position, costliest, in_a_win, 20, table)
        _stake(laws, position, (costliest + all_left) // 2, in_a_win, 21, table)


def _stake(
    laws: Laws, position: Position, points: int, in_a_win: float, column: int, table: Floats
) -> None:
    """Writes what each of `points` is worth to the mover if a chair takes them, less the usual."""
    mover, mean = position.turn, 0.0
    for step in range(laws.sides):
        side = (mover + step) % laws.sides
        before = position.projected[side]
        for seat in range(side, laws.players, laws.sides):
            position.projected[seat] = new_total(laws, before, points)
        chance = win_chance(
            laws, position.projected, position.number, position.tiebreak != 0, mover
        )
        for seat in range(side, laws.players, laws.sides):
            position.projected[seat] = before
        margin = points / (laws.sides - 1) if step else -points
        beyond = (worth_in_points(chance, margin, in_a_win) - margin) / points
        table[chair_of(laws.players, step) * PER_CHAIR + column] = beyond
        mean += beyond / laws.sides
    for step in range(laws.players - 1, -1, -1):
        beyond = float(table[chair_of(laws.players, step % laws.sides) * PER_CHAIR + column])
        table[chair_of(laws.players, step) * PER_CHAIR + column] = _squashed(3 * (beyond - mean))


def _squashed(value: float) -> float:
    return value / (1 + abs(value) / 3)


def _last_standings(laws: Laws, position: Position, table: Floats) -> None:
    """Encodes the totals of a deal that could be the last, as `_stakes` has projected them."""
    at = STANDINGS
    certain = position.tiebreak != 0 or (
        laws.deals > 0 and brings_the_end(laws, 0, position.number)
    )
    table[at] = 1
    table[at + 1] = certain
    table[at + 2] = (
        1 if laws.moon == MOON_SHOOTER else 0 if laws.moon in (MOON_OTHERS, MOON_OFF) else 0.5
    )
    mover = position.turn
    own = position.projected[mover]
    ahead = 2.0
    for step in range(laws.players):
        seat = (mover + step) % laws.players
        chair = chair_of(laws.players, step) * PER_CHAIR
        total = position.projected[seat]
        table[chair + 13] = scaled(laws, total - own)
        if not are_partners(laws, seat, mover):
            ahead = min(ahead, scaled(laws, total - own))
        if not certain:
            table[chair + 14] = max(0.0, 1.5 - scaled(laws, max(0, laws.ending_total - total)))
            table[chair + 15] = total >= laws.ending_total
    table[at + 3] = ahead
