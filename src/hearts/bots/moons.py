"""Heuristics for when to stop another seat's moon, and when to shoot one, alone or as a side."""

import math

from hearts.bots.knowledge import SUITS, Knowledge, each
from hearts.bots.side_moons import is_a_race
from hearts.bots.trick_odds import none_held
from hearts.core import laws
from hearts.core.laws import above, below

# A moon is assumed to be under way once one pile has this share of the penalty cards.
_FULL_THREAT_SHARE = 0.4
# A winning heart nearly always stops a moon, and a winning club only if a heart falls on it.
_SCORING_STOPPER, _PLAIN_STOPPER = 0.9, 0.25
# A side goes for the moon together once it has taken this share of the pot or of its cards.
_COMMITTED_SHARE, _COMMITTED_SHARE_IN_A_RACE = 0.6, 0.25


def rival_shooters(know: Knowledge) -> tuple[int, ...]:
    """Lists the seats of the other side that has taken every penalty card so far, if one has."""
    if not know.laws.penalty_cards & ~know.untaken:
        return ()
    return tuple(seat for seat in know.could_shoot if not know.is_ours(seat))


def threat(know: Knowledge) -> float:
    """Rates from 0 to 1 the threat from another side that has taken every point so far."""
    shooters, penalties, trick = rival_shooters(know), know.laws.penalty_cards, know.view.trick
    if not (shooters and penalties & know.untaken):
        return 0.0
    leads_points = trick.cards and trick.seats[0] in shooters and trick.cards[0].bit & penalties
    if leads_points and 2 * len(know.view.tricks) >= know.laws.hand_size:
        return 1.0
    share = laws.count(penalties & ~know.untaken) / laws.count(penalties)
    return math.pow(min(1.0, share / _FULL_THREAT_SHARE), 1.5) * _survives_the_widow(know, shooters)


def _survives_the_widow(know: Knowledge, shooters: tuple[int, ...]) -> float:
    """Returns the chance that no hidden card of a widow in another pile has spoiled the moon."""
    taker = know.view.widow_taker
    return 1.0 if taker is None or taker in shooters else 1 - know.widow_scores


def shooter_chance_after(know: Knowledge, card: int) -> float:
    """Estimates the share of the shooter's chance that is left once this card is played."""
    shooters, rest = rival_shooters(know), know.hand & ~(1 << card)
    points_remain = (know.in_hands | rest) & know.laws.penalty_cards
    later = _stops_later(know, shooters, rest) if points_remain else 0.0
    return (1 - _stops_now(know, shooters, card)) * (1 - later)


def _stops_now(know: Knowledge, shooters: tuple[int, ...], card: int) -> float:
    """Returns the chance that this card gives a penalty card to anyone but the shooters."""
    if not (know.trick | 1 << card) & know.laws.penalty_cards:
        return 0.0
    best = card if know.beating >> card & 1 else know.winning_card
    higher = know.unseen & above(best)
    behind = tuple(seat for seat in know.yet_to_play if seat in shooters)
    if best == card or know.view.trick.winner not in shooters:
        return none_held(know, higher, behind)
    others = tuple(seat for seat in know.yet_to_play if seat not in shooters)
    return (1 - none_held(know, higher, others)) / 2


def _stops_later(know: Knowledge, shooters: tuple[int, ...], hand: int) -> float:
    """Estimates the chance that this hand takes a penalty card from the shooters later."""
    fails = 1.0
    for suit in SUITS:
        held = hand & laws.whole_suit(suit)
        stops = (_stops_with(know, shooters, card, held) for card in each(held))
        fails *= 1 - max(stops, default=0)
    return 1 - fails


def _stops_with(know: Knowledge, shooters: tuple[int, ...], card: int, held: int) -> float:
    """A stopper needs a low card to play under each higher one, and then a trick to win."""
    higher = laws.count(know.may_be_with(shooters) & above(card))
    unguarded = max(0, higher - laws.count(held & below(card)))
    if know.laws.penalty_cards >> card & 1:
        lower = know.unseen & below(card)
        wins = _SCORING_STOPPER * (1 - 0.7 ** (1 + laws.count(lower)))
    else:
        wins = _PLAIN_STOPPER * (1 - none_held(know, know.unseen & below(card), shooters))
    return wins * 0.85**higher * 0.3**unguarded


def shooting_card(know: Knowledge) -> int | None:
    """Returns the card to play for a moon, if the hand is likely enough to make one."""
    if know.seat not in know.could_shoot:
        return None
    if not know.laws.penalty_cards & know.untaken:
        return None
    if know.trick and not know.beating:
        return None
    card = laws.highest(know.beating) if know.trick else _surest_lead(know)
    if none_held(know, know.unseen & above(card), know.yet_to_play) < 1:
        return None
    own = tuple(filter(know.is_ours, know.could_shoot))
    chance = _moon_chance(know) * _survives_the_widow(know, own)
    return card if chance >= _chance_needed(know) else None


def is_shooting_together(know: Knowledge) -> bool:
    """Tells whether a partner's pile, or the side's, is so near a moon that all should help it."""
    penalties = know.laws.penalty_cards
    taken = penalties & ~know.untaken
    if taken == penalties or not any(know.is_ours(s) for s in know.could_shoot if s != know.seat):
        return False
    share = max(know.penalty_in(taken) / know.laws.pot, laws.count(taken) / laws.count(penalties))
    needed = _COMMITTED_SHARE_IN_A_RACE if is_a_race(know.laws) else _COMMITTED_SHARE
    return share * _survives_the_widow(know, know.could_shoot) >= needed


def helping_card(know: Knowledge) -> int:
    """Returns the card that does most for the side's moon."""
    penalties, trick = know.laws.penalty_cards, know.view.trick
    may_take = know.seat in know.could_shoot
    if not know.trick:
        return _surest_lead(know) if may_take else _least_use(know, know.legal)
    rivals = tuple(seat for seat in know.yet_to_play if not know.is_ours(seat))
    losers = know.legal & ~know.beating
    is_safe = not know.may_be_with(rivals) & above(know.winning_card)
    if trick.winner in know.could_shoot and is_safe:
        # The partner is fed the low penalty cards, and the high ones are kept to win tricks.
        feed = sum(1 << card for card in each(losers & penalties) if _is_low(know, card))
        return _least_use(know, feed or laws.narrowed(losers or know.legal, ~penalties))
    if may_take and know.beating:
        return laws.highest(know.beating) if rivals else laws.lowest(know.beating)
    return _least_use(know, laws.narrowed(losers or know.legal, ~penalties))


def _is_low(know: Knowledge, card: int) -> bool:
    return laws.count(know.in_hands & above(card)) >= laws.count(know.in_hands & below(card))


def _least_use(know: Knowledge, cards: int) -> int:
    return max(each(cards), key=lambda card: laws.count(know.in_hands & above(card)))


def _chance_needed(know: Knowledge) -> float:
    """The more of the pot a seat has taken, the less it has left to lose."""
    taken = know.penalty_in(~know.untaken)
    return 0.6 - 0.5 * taken / know.laws.pot


def _moon_chance(know: Knowledge) -> float:
    """Estimates the chance that the hand wins every trick, leading each suit from the top."""
    chance = 1.0
    for suit in SUITS:
        held = sorted(each(know.hand & laws.whole_suit(suit)), reverse=True)
        out = know.in_hands & laws.whole_suit(suit)
        for rounds, card in enumerate(held):
            if higher := out & above(card):
                # A higher card wins unless it falls in the rounds before.
                chance *= _falls(know, out, rounds) ** laws.count(higher)
                out &= ~higher
    return chance


def _falls(know: Knowledge, out: int, rounds: int) -> float:
    """Returns the chance that the holder of the top card of `out` has under `rounds` others."""
    top = laws.highest(out)
    share = max(know.chances[top][:-1])
    rest = laws.count(out) - 1
    return sum(
        math.comb(rest, held) * share**held * (1 - share) ** (rest - held)
        for held in range(min(rounds, rest + 1))
    )


def _surest_lead(know: Knowledge) -> int:
    def sureness(card: int) -> tuple[int, bool, int]:
        scores = bool(know.laws.penalty_cards >> card & 1)
        return -laws.count(know.in_hands & above(card)), not scores, card % 13

    return max(each(know.legal), key=sureness)
