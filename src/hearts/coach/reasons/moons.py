"""Going for the moon, and blocking someone else's."""

from hearts.bots.moons import alarm, shooting_card
from hearts.coach.reasons.case import Case
from hearts.coach.reasons.words import compared, making, often, player
from hearts.core.cards import Card
from hearts.locales import Message

_WORTH_A_TRY = 0.15
_THE_PLAN = 0.35
# A hint has fewer worlds behind it than a grade, and no cost to account for.
_NOTICEABLE, _NOTICEABLE_IN_A_HINT = 0.08, 0.15


def shoot(case: Case) -> Message | None:
    if case.seat not in case.could_shoot or not _moon_is_open(case):
        return None
    if case.trials is None:
        is_for_it = case.view.phase == "play" and shooting_card(case) is not None
        if is_for_it and case.is_sure_to_win(case.card):
            return Message("why.shoot-sure-trick", card=case.card)
        return None
    own = (case.seat,)
    chance = case.trials.moon(case.move, own)
    if case.rivals and chance >= _WORTH_A_TRY:
        other = case.trials.moon(case.rivals[0], own)
        if _matters(case, chance - other):
            slots = compared(case, case.rivals[0], chance, other)
            if case.view.phase == "pass":
                return Message("why.shoot-pass-rather", **slots)
            return Message("why.shoot-rather", **slots)
    if case.cost or chance < _THE_PLAN:
        return None
    if case.view.phase == "pass":
        return Message("why.shoot-pass", move=making(case, case.move), often=often(chance))
    return Message("why.shoot", move=making(case, case.move), often=often(chance))


def block(case: Case) -> Message | None:
    threats = tuple(seat for seat in case.could_shoot if seat != case.seat)
    if not (threats and case.rivals and _moon_is_open(case)):
        return None
    shooter = threats[0] if len(case.could_shoot) == 1 else None
    if shooter is None:
        return _block_early(case, threats)

    other = case.rival(lambda card: not _stops(case, shooter, card))
    if other is None:
        return None
    if case.trials is None:
        return _sure_block(case, shooter) if alarm(case) == 1 else None
    chance, other_chance = (case.trials.moon(move, threats) for move in (case.move, (other,)))
    if not _matters(case, other_chance - chance):
        return None
    if sure := _sure_block(case, shooter):
        return sure
    slots = {"player": player(case, shooter), **compared(case, (other,), chance, other_chance)}
    if not case.beats(other) and case.height(other) > case.height(case.card):
        return Message("why.block-keep", kept=other, **slots)
    return Message("why.block", **slots)


def _block_early(case: Case, threats: tuple[int, ...]) -> Message | None:
    """Before anyone has a point, a moon is only named where it is what a move cost."""
    if not (case.cost and case.trials):
        return None
    chance, other = (case.trials.moon(move, threats) for move in (case.move, case.rivals[0]))
    if not _matters(case, other - chance):
        return None
    return Message("why.block-early", **compared(case, case.rivals[0], chance, other))


def _sure_block(case: Case, shooter: int) -> Message | None:
    if not _stops(case, shooter, case.card):
        return None
    if case.is_sure_to_win(case.card):
        return Message("why.block-take", player=player(case, shooter), card=case.card)
    return Message("why.block-give", player=player(case, shooter), card=case.card)


def _stops(case: Case, shooter: int, card: Card) -> bool:
    """Is a penalty card now sure to go into another pile?"""
    if not (case.trick | card.bit) & case.laws.penalty_cards:
        return False
    trick = case.view.trick
    is_beaten = shooter in trick.seats and (case.beats(card) or trick.winner != shooter)
    return is_beaten or case.is_sure_to_win(card)


def _moon_is_open(case: Case) -> bool:
    return bool(case.laws.penalty_cards & ~sum(case.taken))


def _matters(case: Case, moons: float) -> bool:
    least = _NOTICEABLE if case.cost else _NOTICEABLE_IN_A_HINT
    return moons >= least and case.explains(moons * case.laws.pot * 3 / 4)
