"""Reasons about shooting the moon, and about blocking another seat's."""

from hearts.bots.moons import shooting_card, threat
from hearts.coach.reasons.case import Case
from hearts.coach.reasons.phrases import compare, move_phrase, often, player
from hearts.core.cards import Card
from hearts.locales import Message

_WORTH_A_TRY = 0.15
_LIKELY = 0.35
# A hint has fewer worlds behind it than a grade, and no cost to account for.
_NOTICEABLE, _NOTICEABLE_IN_A_HINT = 0.08, 0.15


def shoot(case: Case) -> Message | None:
    if case.seat not in case.could_shoot or not _moon_is_open(case):
        return None
    if case.rollouts is None:
        is_for_it = case.view.phase == "play" and shooting_card(case) is not None
        if is_for_it and case.is_sure_to_win(case.card):
            return Message("why.shoot-sure-trick", card=case.card)
        return None
    own, is_pass = (case.seat,), case.view.phase == "pass"
    chance = case.rollouts.moon(case.move, own)
    if chance >= _WORTH_A_TRY:
        change, slots = compare(case, lambda rollouts, move: rollouts.moon(move, own))
        if _matters(case, change):
            return Message("why.shoot-pass-rather" if is_pass else "why.shoot-rather", **slots)
    if case.cost or chance < _LIKELY:
        return None
    slots = {"move": move_phrase(case, case.move), "often": often(chance)}
    return Message("why.shoot-pass" if is_pass else "why.shoot", **slots)


def block(case: Case) -> Message | None:
    threats = tuple(seat for seat in case.could_shoot if seat != case.seat)
    if not (threats and case.rivals and _moon_is_open(case)):
        return None
    if len(case.could_shoot) > 1:
        # Before anyone has a point, a moon is named only where it is what a move cost.
        if not case.cost:
            return None
        change, slots = compare(case, lambda rollouts, move: rollouts.moon(move, threats))
        return Message("why.block-early", **slots) if _matters(case, -change) else None

    (shooter,) = threats
    other = case.rival(lambda card: not _stops(case, shooter, card))
    if other is None:
        return None
    if case.rollouts is None:
        return _sure_block(case, shooter) if threat(case) == 1 else None
    change, slots = compare(case, lambda rollouts, move: rollouts.moon(move, threats), (other,))
    if not _matters(case, -change):
        return None
    if sure := _sure_block(case, shooter):
        return sure
    slots = {"player": player(case, shooter), **slots}
    if not case.beats(other) and case.height(other) > case.height(case.card):
        return Message("why.block-keep", kept=other, **slots)
    return Message("why.block", **slots)


def _sure_block(case: Case, shooter: int) -> Message | None:
    if not _stops(case, shooter, case.card):
        return None
    key = "why.block-take" if case.is_sure_to_win(case.card) else "why.block-give"
    return Message(key, player=player(case, shooter), card=case.card)


def _stops(case: Case, shooter: int, card: Card) -> bool:
    """Tells whether this card is sure to give a penalty card to anyone but the shooter."""
    if not case.scores(card):
        return False
    trick = case.view.trick
    is_beaten = shooter in trick.seats and (case.beats(card) or trick.winner != shooter)
    return is_beaten or case.is_sure_to_win(card)


def _moon_is_open(case: Case) -> bool:
    return bool(case.laws.penalty_cards & case.untaken)


def _matters(case: Case, change: float) -> bool:
    least = _NOTICEABLE if case.cost else _NOTICEABLE_IN_A_HINT
    return change >= least and case.explains(change * case.laws.pot * 3 / 4)
