"""Heuristics for when to stop another seat's moon, and when to shoot one."""

import math

from hearts.bots.knowledge import SUITS, Knowledge, each
from hearts.bots.trick_odds import none_held
from hearts.core import laws
from hearts.core.laws import above, below

# A moon is assumed to be under way once one pile has this share of the penalty cards.
_FULL_THREAT_SHARE = 0.4
# A winning heart nearly always stops a moon, and a winning club only if a heart falls on it.
_SCORING_STOPPER, _PLAIN_STOPPER = 0.9, 0.25


def threat(know: Knowledge) -> float:
    """Rates from 0 to 1 the threat from another seat that has taken every point so far."""
    if len(know.could_shoot) != 1 or know.could_shoot == (know.seat,):
        return 0.0
    (shooter,) = know.could_shoot
    penalties, trick = know.laws.penalty_cards, know.view.trick
    if not penalties & ~know.taken[shooter]:
        return 0.0
    leads_points = trick.seats[:1] == (shooter,) and trick.cards[0].bit & penalties
    if leads_points and 2 * len(know.view.tricks) >= know.laws.hand_size:
        return 1.0
    share = laws.count(know.taken[shooter] & penalties) / laws.count(penalties)
    return math.pow(min(1.0, share / _FULL_THREAT_SHARE), 1.5)


def shooter_chance_after(know: Knowledge, card: int) -> float:
    """Estimates the share of the shooter's chance that is left once this card is played."""
    (shooter,) = know.could_shoot
    rest = know.hand & ~(1 << card)
    return (1 - _stops_now(know, shooter, card)) * (1 - _stops_later(know, shooter, rest))


def _stops_now(know: Knowledge, shooter: int, card: int) -> float:
    """Returns the chance that this card gives a penalty card to anyone but the shooter."""
    if not (know.trick | 1 << card) & know.laws.penalty_cards:
        return 0.0
    best = card if know.beating >> card & 1 else know.winning_card
    higher = know.unseen & above(best)
    if shooter in know.yet_to_play:
        return none_held(know, higher, (shooter,))
    if best == card or know.view.trick.winner != shooter:
        return 1.0
    return (1 - none_held(know, higher, know.yet_to_play)) / 2


def _stops_later(know: Knowledge, shooter: int, hand: int) -> float:
    """Estimates the chance that this hand takes a penalty card from the shooter later."""
    fails = 1.0
    for suit in SUITS:
        held = hand & laws.whole_suit(suit)
        fails *= 1 - max((_stops_with(know, shooter, card, held) for card in each(held)), default=0)
    return 1 - fails


def _stops_with(know: Knowledge, shooter: int, card: int, held: int) -> float:
    """A stopper needs a low card to play under each higher one, and then a trick to win."""
    higher = laws.count(know.may_hold[shooter] & above(card))
    unguarded = max(0, higher - laws.count(held & below(card)))
    if know.laws.penalty_cards >> card & 1:
        lower = know.unseen & below(card)
        wins = _SCORING_STOPPER * (1 - 0.7 ** (1 + laws.count(lower)))
    else:
        wins = _PLAIN_STOPPER * (1 - none_held(know, know.unseen & below(card), (shooter,)))
    return wins * 0.85**higher * 0.3**unguarded


def shooting_card(know: Knowledge) -> int | None:
    """Returns the card to play for a moon, if the hand is likely enough to make one."""
    if know.seat not in know.could_shoot:
        return None
    if not know.laws.penalty_cards & ~know.taken[know.seat]:
        return None
    if know.trick and not know.beating:
        return None
    card = laws.highest(know.beating) if know.trick else _surest_lead(know)
    if none_held(know, know.unseen & above(card), know.yet_to_play) < 1:
        return None
    return card if _moon_chance(know) >= _chance_needed(know) else None


def _chance_needed(know: Knowledge) -> float:
    """The more of the pot a seat has taken, the less it has left to lose."""
    taken = know.penalty_in(know.taken[know.seat])
    return 0.6 - 0.5 * taken / know.laws.pot


def _moon_chance(know: Knowledge) -> float:
    """Estimates the chance that the hand wins every trick, leading each suit from the top."""
    chance = 1.0
    for suit in SUITS:
        held = sorted(each(know.hand & laws.whole_suit(suit)), reverse=True)
        out = know.unseen & laws.whole_suit(suit)
        for rounds, card in enumerate(held):
            if higher := out & above(card):
                # A higher card wins unless it falls in the rounds before.
                chance *= _falls(know, out, rounds) ** laws.count(higher)
                out &= ~higher
    return chance


def _falls(know: Knowledge, out: int, rounds: int) -> float:
    """Returns the chance that the holder of the top card of `out` has under `rounds` others."""
    top = laws.highest(out)
    share = max(know.chances[top])
    rest = laws.count(out) - 1
    return sum(
        math.comb(rest, held) * share**held * (1 - share) ** (rest - held)
        for held in range(min(rounds, rest + 1))
    )


def _surest_lead(know: Knowledge) -> int:
    def sureness(card: int) -> tuple[int, bool, int]:
        scores = bool(know.laws.penalty_cards >> card & 1)
        return -laws.count(know.unseen & above(card)), not scores, card % 13

    return max(each(know.legal), key=sureness)
