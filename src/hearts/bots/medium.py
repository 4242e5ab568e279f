"""The `medium` level, which counts cards and plays the one that its heuristics find cheapest."""

from itertools import combinations, starmap
from typing import TypeAlias

from hearts.bots import moons
from hearts.bots.base import SeededBot
from hearts.bots.easy import for_one_point
from hearts.bots.hand_risk import HandRisk
from hearts.bots.knowledge import Knowledge, each, suit_mask
from hearts.bots.side_moons import is_a_race, rival_side_has_every_point
from hearts.bots.stakes import Stakes
from hearts.bots.trick_odds import TrickOdds, odds_by_taker, trick_odds
from hearts.core import laws
from hearts.core.cards import DECK, Card, cards_in
from hearts.core.laws import above
from hearts.core.view import View

# These weights were tuned by self-play, and are shares of the points that they apply to.
_BONUS_LET_THROUGH = 0.69  # for a bonus card that the last seat is left free to cash
_QUEEN_HUNT = 0.1  # for another's queen, gained by leading under her
_MOON_ALLOWED = 0.6  # for a moon, when a likely shooter is allowed to go on
_MOON_ALLOWED_IN_A_GAME = 0.7  # the same when playing to win
# A player accepts up to this chance of taking a trick with their own queen.
_QUEEN_GAMBLE = 0.05
# No points go on a trick that a partner is this likely to take.
_PARTNER_TAKES = 0.3

_Odds: TypeAlias = dict[int, TrickOdds]
"""The odds of the seats that may take the trick."""


class MediumBot(SeededBot):
    def _pass(self, view: View) -> list[Card]:
        if is_a_race(view.rules.laws):
            # Low spades stay as guards against the queen.
            return sorted(view.legal, key=lambda card: card.rank + 3 * (card.suit == "S"))[
                : view.pass_size
            ]
        know = Knowledge(view)
        risk = HandRisk(know)
        passes = map(sum, combinations([card.bit for card in view.legal], view.pass_size))
        best = min(passes, key=lambda cards: (risk.of(know.hand & ~cards), -cards))
        return list(cards_in(best))

    def _play(self, view: View) -> Card:
        know = Knowledge(view)
        if moons.is_shooting_together(know):
            return DECK[moons.helping_card(know)]
        if (card := moons.shooting_card(know)) is not None:
            return DECK[card]
        if _is_behind_in_a_race(know) and (cheap := for_one_point(view)):
            return cheap
        costs = _costs(know, Stakes(know, plays_to_win=self._goal == "win"))
        # Of cards that cost the same, the highest goes.
        return DECK[min(costs, key=lambda card: (round(costs[card], 9), -DECK[card].rank))]


def _is_behind_in_a_race(know: Knowledge) -> bool:
    """A side wants a cheap point while it has none. Until the others score, a leader seeks it."""
    if not is_a_race(know.laws) or know.side_pile & know.laws.penalty_cards:
        return False
    return not know.trick or rival_side_has_every_point(know.view)


def _costs(know: Knowledge, stakes: Stakes) -> dict[int, float]:
    """Estimates the points that each candidate card will cost, in this trick and later."""
    odds = {card: _odds(know, stakes, card) for card in each(know.legal)}
    endings = {card: _ending(know, stakes, card, odds[card]) for card in odds}
    threat = moons.threat(know)
    risk = HandRisk(know)
    moon = _moon_cost(know, stakes) if threat else 0.0
    # The usual habits give way when a moon or the game is at stake.
    is_critical = threat == 1 or max(endings.values()) - min(endings.values()) > 1
    costs = {}
    for card in each(know.legal if is_critical else _candidates(know, odds, threat)):
        rest = know.hand & ~(1 << card)
        wins = odds[card][know.seat].wins
        ours = [of_seat for seat, of_seat in odds[card].items() if know.is_ours(seat)]
        later = wins * risk.of_the_lead(rest) + risk.of(rest)
        cost = later + endings[card] + sum(starmap(stakes.of_the_trick, odds[card].items()))
        cost += stakes.of_a_clear(sum(of_seat.scores for of_seat in ours), later)
        if stakes.last_trick:
            cost += stakes.last_trick * risk.last_trick_chance(rest, wins)
        cost += _BONUS_LET_THROUGH * _bonus_let_through(know, card)
        if not know.side_pile:
            takes = sum(of_seat.wins for of_seat in ours)
            cost += takes * know.laws.no_trick_bonus / len(know.view.hand) ** 0.5
        if not know.trick:
            cost -= _QUEEN_HUNT * _queens_hunted(know, card)
        if threat:
            cost += threat * moons.shooter_chance_after(know, card) * moon
        costs[card] = cost
    return costs


def _odds(know: Knowledge, stakes: Stakes, card: int) -> _Odds:
    odds = odds_by_taker(know, card) if stakes.depend_on_the_taker else {}
    if know.seat not in odds:
        odds[know.seat] = trick_odds(know, card)
    return {seat: stakes.with_the_widow(of_seat) for seat, of_seat in odds.items()}


def _ending(know: Knowledge, stakes: Stakes, card: int, odds: _Odds) -> float:
    """Returns the expected cost of the game's ending on the points that the trick then holds."""
    trick = know.trick | 1 << card
    return sum(of_seat.wins * stakes.of_the_end(seat, trick) for seat, of_seat in odds.items())


def _moon_cost(know: Knowledge, stakes: Stakes) -> float:
    share = _MOON_ALLOWED_IN_A_GAME if stakes.plays_to_win else _MOON_ALLOWED
    return share * know.laws.moon_points + stakes.of_a_moon(moons.rival_shooters(know)[0])


def _candidates(know: Knowledge, odds: dict[int, _Odds], threat: float) -> int:
    """Returns the cards that a good player would consider. No other card's cost is estimated."""
    cards = know.legal
    own = {card: odds[card][know.seat] for card in odds}
    if not know.trick:
        # A lead that nobody can follow only collects their discards.
        dead = sum(1 << card for card in own if not know.in_hands & suit_mask(card))
        exits = sum(1 << card for card in own if own[card].wins < 0.99)
        return cards & ~(dead & ~know.laws.bonus_cards) if exits & ~know.heavy else cards

    if not know.yet_to_play:
        cards = laws.narrowed(cards, sum(1 << card for card in own if own[card].points < 0))
    onto_partner = sum(1 << card for card in odds if _partner_takes(know, odds[card]))
    cards = laws.narrowed(cards, ~(onto_partner & know.heavy))
    if not threat:
        discards = know.laws.penalty_cards & ~laws.whole_suit(know.led)
        cards = laws.narrowed(cards, ~(onto_partner & discards))
    if know.trick & know.heavy:
        cards = laws.narrowed(cards, ~know.beating)
    cards = laws.narrowed(cards, know.heavy & ~know.beating)
    gambles = sum(1 << card for card in each(know.heavy & cards) if own[card].wins > _QUEEN_GAMBLE)
    cards = laws.narrowed(cards, ~gambles)
    # A high heart may be worth keeping, to stop a moon with.
    stoppers = know.laws.penalty_cards if threat else 0
    return cards & ~_dominated(know, cards & ~know.beating & ~stoppers)


def _partner_takes(know: Knowledge, odds: _Odds) -> bool:
    partners = (seat for seat in odds if seat != know.seat and know.is_ours(seat))
    return sum(odds[seat].wins for seat in partners) >= _PARTNER_TAKES


def _dominated(know: Knowledge, losers: int) -> int:
    """Returns the losers that a higher one could replace, in suits with no bonus card to catch."""
    points, bonuses = know.laws.points, know.laws.bonus_cards & ~know.played
    return sum(
        1 << card
        for card in each(losers)
        if not bonuses & suit_mask(card)
        and any(points[higher] >= points[card] for higher in each(losers & above(card)))
    )


def _queens_hunted(know: Knowledge, card: int) -> int:
    """Returns the points of the queens whose guards this lead draws, if we hold no higher card."""
    queens = each(know.in_hands & know.heavy & above(card))
    return sum(know.laws.points[queen] for queen in queens if not know.hand & above(queen))


def _bonus_let_through(know: Knowledge, card: int) -> float:
    """Returns the bonus points that the last seat can expect to cash over this card."""
    best = card if know.beating >> card & 1 else know.winning_card
    return sum(
        -know.laws.points[bonus] * know.chances[bonus][last]
        for bonus in each(know.unseen & know.laws.bonus_cards & above(best))
        for last in know.yet_to_play[-1:]
    )
