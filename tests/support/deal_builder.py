"""Full, legal deals built around a few given cards. `Deal` replays each before it is returned."""

import random
from dataclasses import dataclass, field

from hearts import Card, Deal, IllegalMove
from tests.support.rigged import cards, widow_of

MOST_ATTEMPTS = 2000
VOID_RATE = 0.1


@dataclass
class Sketch:
    table: list
    """The trick so far."""
    holding: list
    """The mover's cards; it has no others in their suits."""
    right: str
    tricks_left: int
    """Counting this one."""
    leader_holds: list = field(default_factory=list)
    others_hold: list = field(default_factory=list)
    """Still out, in any hands but the mover's."""
    gone: list = field(default_factory=list)
    not_passed: list = field(default_factory=list)
    """The mover must not know where these are."""
    leader_is_shooting: bool = False


def deal_around(sketch, rules, mover, rng):
    """One attempt, which may well come to nothing."""
    players = rules.players
    leader = (mover - len(sketch.table)) % players
    hands = [[] for _ in range(players)]
    barred = [set() for _ in range(players)]  # the suits that a seat gets no more of
    for place, card in enumerate(sketch.table):
        hands[(leader + place) % players].append(card)
    hands[leader] += sketch.leader_holds
    hands[mover] += sketch.holding
    placed = {card for hand in hands for card in hand} | set(sketch.others_hold)
    pool = [card for card in rules.deck if card not in placed]
    rng.shuffle(pool)
    widow = [card for card in pool if card not in sketch.gone][: rules.widow_size]
    pool = [card for card in pool if card not in widow]
    # The cards that must be gone are played first.
    pool.sort(key=lambda card: card not in sketch.gone)

    opener = leader if sketch.tricks_left == rules.hand_size else rng.randrange(players)
    history = _earlier_tricks(sketch, rules, opener, leader, hands, barred, pool, widow, rng)
    if history is None or set(pool) & set(sketch.gone):
        return None

    for place, card in enumerate(sketch.table):
        if card.suit != sketch.table[0].suit:
            barred[(leader + place) % players].add(sketch.table[0].suit)
    barred[mover] |= {card.suit for card in sketch.holding}
    if not _fill(hands, barred, pool + sketch.others_hold, sketch.tricks_left, rng):
        return None
    if set(hands[mover]) & set(sketch.others_hold):
        return None
    for seat, card in history:
        hands[seat].append(card)

    plays = [card for _, card in history] + sketch.table
    number = rng.randrange(12)
    if rules.opening == "rotate":
        number += (opener - number) % players
    deal = replayed(rules, number, *_before_the_pass(rules, number, hands, rng), plays, widow=widow)
    return deal if deal and deal.turn == mover and _fits(sketch, deal, leader) else None


def _earlier_tricks(sketch, rules, seat, last_taker, hands, barred, pool, widow, rng):
    """(seat, card) for each earlier play, drawn from the pool; None at a dead end."""
    history = []
    clubs = [card for card in rules.deck if card.suit == "C" and card not in widow]
    count = rules.hand_size - sketch.tricks_left
    for number in range(count):
        trick = {}
        for _ in range(rules.players):
            choices = [card for card in pool if card.suit not in barred[seat]]
            led = next(iter(trick.values())).suit if trick else None
            following = [card for card in choices if card.suit == led]
            may_be_void = all(card.suit != led for card in hands[seat])
            if following and not (may_be_void and number and rng.random() < VOID_RATE):
                choices = following
            elif led and not may_be_void:
                return None
            elif led:
                barred[seat].add(led)
                choices = [card for card in choices if card.suit != led]
                if rng.random() < 0.7:
                    choices.sort(key=lambda card: rules.points_of(card) <= 0)
            elif number == 0 and rules.opening != "rotate":
                choices = [card for card in choices if card == min(clubs)]
            elif rules.break_hearts != "off" and not any(c.suit == "H" for _, c in history):
                choices = [card for card in choices if card.suit != "H"]
            if not choices:
                return None
            trick[seat] = rng.choice(choices) if number < count // 2 and not led else choices[0]
            pool.remove(trick[seat])
            seat = (seat + 1) % rules.players

        led = next(iter(trick.values())).suit
        seat = max((seat for seat in trick if trick[seat].suit == led), key=trick.get)
        scores = any(rules.points_of(card) > 0 for card in trick.values())
        if number == count - 1 or (sketch.leader_is_shooting and scores):
            if trick[last_taker].suit != led:
                return None
            trick[seat], trick[last_taker] = trick[last_taker], trick[seat]
            seat = last_taker
        history += trick.items()
    return history


def _fill(hands, barred, pool, size, rng):
    """Share out the pool, the cards with the fewest possible holders first."""
    rng.shuffle(pool)
    for card in sorted(pool, key=lambda card: -sum(card.suit in suits for suits in barred)):
        room = [(size - len(hand)) * (card.suit not in barred[s]) for s, hand in enumerate(hands)]
        if not any(room):
            return False
        rng.choices(hands, room)[0].append(card)
    return True


def _before_the_pass(rules, number, hands, rng):
    """The hands as dealt, and passes of mostly high cards that lead to these hands."""
    offset, passes = rules.pass_offset(number), []
    for size in reversed(rules.pass_sizes(number)):
        arrived = [sorted(hand, key=lambda c: c.rank + 8 * rng.random())[-size:] for hand in hands]
        passed = arrived[offset:] + arrived[:offset]
        hands = [
            [card for card in hand if card not in arrived[seat]] + passed[seat]
            for seat, hand in enumerate(hands)
        ]
        passes = passed + passes
    return hands, passes


def replayed(rules, number, dealt, passes, plays, **position):
    """`passes` has one entry for each seat, and then as many again for a second pass."""
    deal = Deal(rules, dealt, number=number, **position)
    try:
        for place, passed in enumerate(passes):
            if passed:
                deal.pass_cards(place % rules.players, passed)
        for card in plays:
            deal.play(card)
    except IllegalMove:
        return None
    return deal


def _fits(sketch, deal, leader):
    rules, seats = deal.rules, range(deal.rules.players)
    scored = [s for s in seats if any(rules.points_of(card) > 0 for card in deal.taken(s))]
    if set(deal.legal_cards()) != set(sketch.holding):
        return False
    if set(deal.passed(deal.turn)) & set(sketch.not_passed):
        return False
    if not sketch.leader_is_shooting:
        return rules.moon == "off" or len(scored) > 1
    rivals = [card for seat in seats if seat != leader for card in deal.hand(seat)]
    only_winners = all(
        card > rival for card in deal.hand(leader) for rival in rivals if rival.suit == card.suit
    )
    return scored == [leader] and only_winners


def deal_with(rules, hands, plays="", seed=0, widow="", **position):
    """A deal that gives the seats these cards and the rest at random; "-C" means no other club.

    The widow begins with the cards of `widow`.
    """
    rng = random.Random(seed)
    words = [hand.split() for hand in hands] + [[]] * (rules.players - len(hands))
    held = [[Card(word) for word in hand if word[0] != "-"] for hand in words]
    barred = [{word[1] for word in hand if word[0] == "-"} for hand in words]
    pool = widow_of(rules, [*held, cards(widow)])
    for _ in range(MOST_ATTEMPTS):
        dealt = [hand[:] for hand in held]
        spare = cards(widow) + rng.sample(pool, rules.widow_size - len(cards(widow)))
        rest = [card for card in pool if card not in spare] if spare else pool
        if _fill(dealt, barred, rest, rules.hand_size, rng) and (
            deal := replayed(rules, 0, dealt, [], cards(plays), widow=spare, **position)
        ):
            return deal
    raise AssertionError(f"no deal has {hands} and allows {plays}")
