"""Reasons about shooting the moon, and about blocking another seat's."""

from hearts.bots.moons import rival_shooters, shooting_card, threat
from hearts.coach.reasons.case import Case
from hearts.coach.reasons.phrases import compare, move_phrase, often, player
from hearts.core.cards import Card
from hearts.locales import Message

_WORTH_A_TRY = 0.15
_LIKELY = 0.35
# A hint has fewer worlds behind it than a grade, and no cost to account for.
_NOTICEABLE, _NOTICEABLE_IN_A_HINT = 0.08, 0.15


def shoot(case: Case) -> Message | None:
    own = tuple(filter(case.is_ours, case.could_shoot))
    if not (own and _moon_is_open(case)):
        return None
    # Only the plain sentences say that nobody else has a penalty card, which a widow may hide.
    key = "why.shoot"
    if own != (case.seat,):
        key = "why.shoot-side"
    elif case.view.phase == "pass" or any(map(case.may_hide_points, case.others)):
        key = "why.shoot-pass"
    if case.rollouts is None:
        is_for_it = key == "why.shoot" and shooting_card(case) is not None
        if is_for_it and case.is_sure_to_win(case.card):
            return Message("why.shoot-sure-trick", card=case.card)
        return None
    chance = case.rollouts.moon(case.move, own)
    if chance >= _WORTH_A_TRY:
        change, slots = compare(case, lambda rollouts, move: rollouts.moon(move, own))
        if _matters(case, change):
            return Message(f"{key}-rather", **slots)
    if case.cost or chance < _LIKELY:
        return None
    return Message(key, move=move_phrase(case, case.move), often=often(chance))


def block(case: Case) -> Message | None:
    threats = tuple(seat for seat in case.could_shoot if not case.is_ours(seat))
    if not (threats and case.rivals and _moon_is_open(case)):
        return None
    if not rival_shooters(case):
        # Before anyone has a point, a moon is named only where it is what a move cost.
        if not case.cost:
            return None
        change, slots = compare(case, lambda rollouts, move: rollouts.moon(move, threats))
        return Message("why.block-early", **slots) if _matters(case, -change) else None

    other = case.rival(lambda card: not _stops(case, threats, card))
    if other is None:
        return None
    if case.rollouts is None:
        return _sure_block(case, threats) if threat(case) == 1 else None
    change, slots = compare(case, lambda rollouts, move: rollouts.moon(move, threats), (other,))
    if not _matters(case, -change):
        return None
    if sure := _sure_block(case, threats):
        return sure
    slots = {"player": _named(case, threats), **slots}
    if not case.beats(other) and case.height(other) > case.height(case.card):
        return Message("why.block-keep", kept=other, **slots)
    return Message("why.block", **slots)


def _named(case: Case, shooters: tuple[int, ...]) -> Message:
    nearest = player(case, next(seat for seat in case.others if seat in shooters))
    return Message("why.side-of", player=nearest) if len(shooters) > 1 else nearest


def _sure_block(case: Case, shooters: tuple[int, ...]) -> Message | None:
    if not _stops(case, shooters, case.card):
        return None
    key = "why.block-take" if case.is_sure_to_win(case.card) else "why.block-give"
    return Message(key, player=_named(case, shooters), card=case.card)


def _stops(case: Case, shooters: tuple[int, ...], card: Card) -> bool:
    """Tells whether this card is sure to give a penalty card to anyone but the shooters."""
    if not case.scores(card):
        return False
    trick = case.view.trick
    have_played = set(shooters) <= set(trick.seats)
    is_beaten = have_played and (case.beats(card) or trick.winner not in shooters)
    return is_beaten or case.is_sure_to_win(card)


def _moon_is_open(case: Case) -> bool:
    return bool(case.laws.penalty_cards & case.untaken)


def _matters(case: Case, change: float) -> bool:
    least = _NOTICEABLE if case.cost else _NOTICEABLE_IN_A_HINT
    return change >= least and case.explains(change * case.laws.moon_points * 3 / 4)
