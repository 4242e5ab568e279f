"""Reasons about this trick: ducking it, shedding a high card on it, and losing the lead."""

from hearts.coach.reasons.case import HIGH, LOW, Case
from hearts.coach.reasons.phrases import Slots, compare, often, player, suit
from hearts.core import laws
from hearts.core.cards import Card
from hearts.locales import Message

_SAFE_ENOUGH = 0.25
_RISKY = 0.15


def no_choice(case: Case) -> Message:
    if len(case.view.legal) == 1:
        return Message("why.forced", card=case.card)
    return Message("why.alike", cards=case.view.legal)


def take_bonus(case: Case) -> Message | None:
    card = case.card
    bonus = case.costliest((case.trick | card.bit) & case.laws.bonus_cards)
    if bonus is None or not case.is_sure_to_win(card) or case.on_table + case.points(card) >= 0:
        return None
    if not case.rival(lambda other: bonus is card or not case.is_sure_to_win(other)):
        return None
    return Message("why.take-bonus", card=card, bonus=bonus, points=-case.points(bonus))


def keep_bonus(case: Case) -> Message | None:
    bonus = case.rival(lambda card: case.points(card) < 0 and not case.beats(card))
    if bonus is None or case.points(case.card) < 0:
        return None
    return Message("why.keep-bonus", other=bonus, points=-case.points(bonus), card=case.card)


# Ducking


def duck_points(case: Case) -> Message | None:
    if case.on_table <= 0 or not _winning_rival(case):
        return None
    return Message("why.duck-points", count=case.on_table, card=case.card, winner=case.winner)


def duck_before_void(case: Case) -> Message | None:
    discarder = case.discarder(case.card)
    if discarder is None or not _winning_rival(case):
        return None
    slots: Slots = {"player": player(case, discarder), "suit": suit(case.card)}
    return Message("why.duck-void", card=case.card, winner=case.winner, **slots)


def duck_risk(case: Case) -> Message | None:
    other = _winning_rival(case)
    if other is None or not case.yet_to_play or case.rollouts is None:
        return None
    chance = case.rollouts.takes_now((other,), case.laws.penalty_cards)
    if chance < _RISKY:
        return None
    slots: Slots = {"card": case.card, "winner": case.winner, "other": other}
    return Message("why.duck-risk", often=often(chance), **slots)


def duck_the_lead(case: Case) -> Message | None:
    other = _winning_rival(case)
    if other is None:
        return None
    rest = [card for card in case.view.hand if card is not other]
    if not any(case.out(card) and case.height(card) <= LOW for card in rest):
        return Message("why.duck-no-exit", card=case.card, winner=case.winner, other=other)
    return Message("why.duck", card=case.card, winner=case.winner)


def duck_high(case: Case) -> Message | None:
    lower = _lower_rival(case)
    if lower is None or case.beats(case.card):
        return None
    return Message("why.duck-high", card=case.card, winner=case.winner, other=lower)


def stay_beatable(case: Case) -> Message | None:
    card = case.card
    if not case.beats(card) or case.is_sure_to_win(card) or not case.is_sure_to_win(case.other):
        return None
    return Message("why.may-be-beaten", card=card, count=case.higher_out(card), suit=suit(card))


def _winning_rival(case: Case) -> Card | None:
    return None if case.beats(case.card) else case.rival(case.beats)


# Winning on purpose


def shed_last(case: Case) -> Message | None:
    card, lower = case.card, _lower_rival(case)
    forfeits_bonus = case.laws.no_trick_bonus and not case.side_pile
    if case.brings_widow(card):
        return None
    if case.yet_to_play or forfeits_bonus or case.scores(card) or not (lower and case.beats(card)):
        return None
    return Message("why.shed-last", card=card, other=lower)


def shed_early(case: Case) -> Message | None:
    card = case.card
    is_high = case.beats(card) and case.height(card) >= HIGH
    if not (is_high and case.yet_to_play and case.rollouts and laws.count(case.out(card)) > 2):
        return None
    if case.height(case.other) > 0.5:
        return None
    chance = case.rollouts.takes_now(case.move, case.laws.penalty_cards)
    if chance > _SAFE_ENOUGH or case.scores(card):
        return None
    slots: Slots = {"count": laws.count(case.out(card)), "suit": suit(card), "often": often(chance)}
    return Message("why.shed-early", card=card, **slots)


def win_anyway(case: Case) -> Message | None:
    lower = _lower_rival(case)
    if lower is None or not all(map(case.is_sure_to_win, case.view.legal)):
        return None
    return Message("why.win-anyway", card=case.card, other=lower)


def take_now(case: Case) -> Message | None:
    lower, points = _lower_rival(case), case.on_table + case.points(case.card)
    if lower is None or not case.beats(case.card) or not 0 <= 5 * points <= case.laws.pot:
        return None
    if case.brings_widow(case.card):
        return None
    if case.scores(case.card):
        return Message("why.take-cheaply", card=case.card, count=points, other=lower)
    return Message("why.spend-high", card=case.card, other=lower)


def _lower_rival(case: Case) -> Card | None:
    return case.rival(lambda other: other.suit == case.card.suit and other < case.card)


# Leading


def sure_loser(case: Case) -> Message | None:
    if not case.is_exit(case.card) or not case.rival(lambda other: not case.is_exit(other)):
        return None
    return Message("why.sure-loser", card=case.card, suit=suit(case.card))


def dead_suit(case: Case) -> Message | None:
    other = case.rival(lambda card: not case.out(card))
    if not (other and case.higher_out(case.card) and case.in_hands & case.laws.penalty_cards):
        return None
    return Message("why.dead-suit", suit=suit(other), other=other, card=case.card)


def only_chance(case: Case) -> Message | None:
    card, other = case.card, case.rival(case.is_sure_to_win)
    if other is None or case.is_sure_to_win(card):
        return None
    slots: Slots = {"count": case.higher_out(card), "suit": suit(card)}
    return Message("why.only-chance", other=other, card=card, **slots)


def lead_into_void(case: Case) -> Message | None:
    other = case.rival(lambda card: case.discarder(card) is not None and case.lower_out(card))
    if other is None or case.rollouts is None or case.discarder(case.card) is not None:
        return None
    discarder, penalties = case.discarder(other), case.laws.penalty_cards
    chance, own = (case.rollouts.takes_now((card,), penalties) for card in (other, case.card))
    if discarder is None or chance - own < _RISKY:
        return None
    slots: Slots = {"player": player(case, discarder), "suit": suit(other), "often": often(chance)}
    return Message("why.lead-into-void", other=other, card=case.card, **slots)


def lead_no_penalty(case: Case) -> Message | None:
    other = case.rival(case.scores)
    if other is None or case.scores(case.card) or case.rollouts is None:
        return None
    chance = case.rollouts.takes_now((other,), other.bit)
    if chance < _RISKY:
        return None
    return Message("why.lead-no-penalty", other=other, often=often(chance), card=case.card)


def lead_low(case: Case) -> Message | None:
    card = case.card
    if not case.higher_out(card) or case.height(card) >= case.height(case.other):
        return None
    change, slots = compare(case, lambda rollouts, move: rollouts.takes_now(move, move[0].bit))
    if -change < _RISKY:
        return None
    return Message("why.lead-lower", **slots)


def lead_followed(case: Case) -> Message | None:
    """Says that the others are less likely to be void in this suit than in the rival's."""
    card, other = case.card, case.other
    count, fewer = (laws.count(case.out(each)) for each in (card, other))
    if not 0 < fewer < count - 1 or case.discarder(card) is not None:
        return None
    if case.scores(card) or case.scores(other):
        return None
    penalties = case.laws.penalty_cards
    if compare(case, lambda rollouts, move: rollouts.takes_now(move, penalties))[0] >= 0:
        return None
    slots: Slots = {"suit": suit(card), "other_suit": suit(other), "count": count, "fewer": fewer}
    return Message("why.lead-followed", card=card, **slots)
