"""Reasons about shooting the moon, and about blocking another seat's."""

from hearts.bots.moons import rival_shooters, shooting_card, threat
from hearts.coach.reasons import estimates
from hearts.coach.reasons.case import HIGH, Case
from hearts.coach.reasons.phrases import (
    Slots,
    both,
    compare,
    differing,
    move_phrase,
    often,
    player,
    with_note,
)
from hearts.coach.themes import theme_of
from hearts.core.cards import Card
from hearts.core.laws import above, below
from hearts.locales import Message

# A moon gains so much that even a small chance of one steers the play. With the first of these it
# is the plan behind every move. With the second it is, unless the move gains in another way and
# does nothing for the moon. With the third it is worth a word.
_A_PLAN, _A_TRY, _A_HOPE = 0.3, 0.12, 0.08
# Another side's moon gets a word once it is this likely, or once it looks this threatening.
_A_DANGER, _THREATENING = 0.18, 0.3
_NEARLY_SURE = 0.9


# The side's own moon


def plan(case: Case) -> Message | None:
    """Names a moon that the seat is going for, even where the other move goes for it too."""
    own = _own(case)
    chance = _chance(case, own)
    if case.cost or chance < _A_TRY:
        return None
    if chance < _A_PLAN and case.gain and case.rollouts:
        helps = chance > case.rollouts.moon(case.rival_move, own)
        if case.gain.main_cause == "their-moon" or (case.gain.main_cause and not helps):
            return None
    return shoot(case)


def with_plan(case: Case, reason: Message, *, habit: Message | None = None) -> Message:
    """Adds the moon, if one is under way, to a reason that says that there is no real choice.

    A `habit` is the rule of thumb for the move, which is of use only where no moon is in sight.
    """
    if _chance(case, own := _own(case)) >= _A_TRY:
        return both(_go_for_it(case, own), reason)
    if habit and _chance(case, _threats(case)) < _A_DANGER:
        return with_note(habit, Message("why.same-here"))
    return with_outlook(case, reason)


def shoot(case: Case) -> Message | None:
    own = _own(case)
    if not own:
        return None
    if case.rollouts is None:
        is_alone = own == (case.seat,) and not any(map(case.may_hide_points, case.others))
        is_for_it = is_alone and case.view.phase == "play" and shooting_card(case) is not None
        if is_for_it and case.is_sure_to_win(case.card):
            return Message("why.shoot-sure-trick", card=case.card)
        return None
    if case.view.phase == "pass" and not case.cost:
        return _go_for_it(case, own) if _chance(case, own) >= _A_TRY else None
    change, slots = compare(case, lambda rollouts, move: rollouts.moon(move, own))
    is_due = case.gain is not None and case.gain.is_due_to("own-moon")
    is_long_shot = _chance(case, own) < _A_TRY
    is_likely = case.gain is not None and case.gain.likely_moon == "own-moon"
    if change > 0 and (is_due or (is_likely and not is_long_shot)):
        is_open = own == (case.seat,) and (is_long_shot or _is_only_a_try(case, own))
        key = "why.shoot-open" if is_open else f"{_shooting_key(case, own)}-rather"
        return both(Message(key, **slots), _how_to_shoot(case))
    if change < 0 and is_due and _chance(case, own) < _A_PLAN:
        return Message("why.shoot-not", cards=case.move)
    if is_long_shot:
        return None
    return both(_go_for_it(case, own), _how_to_shoot(case) or _against_the_rival(case))


def _own(case: Case) -> tuple[int, ...]:
    return tuple(filter(case.is_ours, case.could_shoot))


def _chance(case: Case, shooters: tuple[int, ...]) -> float:
    return case.rollouts.moon(case.move, shooters) if case.rollouts and shooters else 0.0


def _shooting_key(case: Case, own: tuple[int, ...]) -> str:
    if own != (case.seat,):
        return "why.shoot-side"
    return "why.shoot-pass" if case.view.phase == "pass" else "why.shoot"


def _is_only_a_try(case: Case, own: tuple[int, ...]) -> bool:
    """A player who is told to go for the moon will not turn back, so that needs a fair chance."""
    return _shooting_key(case, own) == "why.shoot" and _chance(case, own) < _A_PLAN


def _go_for_it(case: Case, own: tuple[int, ...]) -> Message:
    key = "why.shoot-reach" if _is_only_a_try(case, own) else _shooting_key(case, own)
    return Message(key, move=move_phrase(case, case.move), often=often(_chance(case, own)))


def _against_the_rival(case: Case) -> Message | None:
    """Says how two cards compare when both go for the moon."""
    if case.gain is None or case.view.phase == "pass":
        return None
    return estimates.margin(case) or estimates.as_good(case)


def _how_to_shoot(case: Case) -> Message | None:
    """Says what the card does for the moon that the other would not."""
    if case.view.phase == "pass":
        return None
    card, other = case.card, case.other
    if case.is_ours(case.view.trick.winner) and not case.beats(card):
        is_fed = case.points(card) > 0 >= case.points(other)
        return Message("why.shoot-feed", card=card) if is_fed else None
    if kept := keep_penalty(case):
        return kept
    if case.is_sure_to_win(card) and not case.is_sure_to_win(other):
        return Message("why.shoot-win", card=card, other=other)
    if case.trick and case.beats(card) and not case.beats(other):
        return Message("why.shoot-try", card=card, other=other)
    if _is_weaker(case, card, other):
        return Message("why.shoot-save", card=card, other=other)
    return None


def keep_penalty(case: Case) -> Message | None:
    other = case.other
    if case.points(other) > 0 >= case.points(case.card) and not case.is_sure_to_win(other):
        return Message("why.shoot-keep", other=other)
    return None


def _is_weaker(case: Case, card: Card, other: Card) -> bool:
    if card.suit == other.suit:
        return card < other
    return bool(case.higher_out(card)) and case.height(card) < case.height(other)


# Another side's moon


def block(case: Case) -> Message | None:
    threats = _threats(case)
    if not (threats and case.rival_move):
        return None
    if case.rollouts is None:
        return _sure_block(case, threats) if threat(case) == 1 else None
    change, slots = compare(case, lambda rollouts, move: rollouts.moon(move, threats))
    if change >= 0:
        return Message("why.block-not", cards=case.move) if change else _soften(case, threats)
    if sure := _sure_block(case, threats):
        return sure
    if not rival_shooters(case):
        return both(Message("why.block-early", **slots), _how_to_block(case))
    return both(Message("why.block", player=_named(case, threats), **slots), _how_to_block(case))


def with_outlook(case: Case, reason: Message) -> Message:
    """Adds a word on a moon that the player would wonder about, if the reason has none."""
    if case.rollouts is None or theme_of(reason) in ("shooting", "blocking"):
        return reason
    if note := aside(case):
        return with_note(reason, note)
    if (chance := _chance(case, _own(case))) >= _A_HOPE:
        return with_note(reason, Message("why.shoot-still", often=often(chance)))
    shooters = rival_shooters(case)
    if not (shooters and case.laws.penalty_cards & case.untaken):
        return reason
    chance, named = _chance(case, shooters), _named(case, shooters)
    if _stops(case, shooters, case.card):
        is_choice = not all(_stops(case, shooters, card) for card in case.view.legal)
        is_news = is_choice and _looks_threatening(case)
        return with_note(reason, Message("why.block-too", player=named) if is_news else None)
    cheap = (card for card in case.view.legal if not case.is_queen(card))
    could_stop = any(_stops(case, shooters, card) for card in cheap)
    if chance < _A_DANGER and not (could_stop and _looks_threatening(case)):
        return reason
    if chance >= _NEARLY_SURE:
        return with_note(reason, Message("why.block-too-late", player=named))
    slots: Slots = {"player": named, "often": often(chance)}
    if chance < _A_DANGER:
        return with_note(reason, Message("why.block-needless", **slots))
    warning = Message("why.block-beware", **slots)
    if reason.key == "why.close" and (how := _how_to_block(case)):
        return with_note(both(warning, how), estimates.as_good(case))
    return with_note(reason, warning)


def aside(case: Case) -> Message | None:
    """Names a moon that may be much of the gain, though the rollouts are too few to be sure."""
    cause = case.gain.likely_moon if case.gain else None
    if cause is None or case.rollouts is None:
        return None
    shooters = _own(case) if cause == "own-moon" else _threats(case)
    change = _chance(case, shooters) - case.rollouts.moon(case.rival_move, shooters)
    if cause == "own-moon":
        return Message("why.shoot-helps") if change > 0 else None
    if change > 0 and rival_shooters(case):
        return Message("why.block-costly")
    return Message("why.block-helps") if change < 0 else None


def _looks_threatening(case: Case) -> bool:
    return threat(case) >= _THREATENING or 2 * case.penalty_in(~case.untaken) >= case.laws.pot


def _threats(case: Case) -> tuple[int, ...]:
    return tuple(seat for seat in case.could_shoot if not case.is_ours(seat))


def _soften(case: Case, threats: tuple[int, ...]) -> Message | None:
    """Says that the move gains where a moon is shot all the same, as by saving a bonus card."""
    if not _chance(case, threats):
        return None
    return Message("why.block-soften", **differing(case))


def _how_to_block(case: Case) -> Message | None:
    if case.view.phase == "pass":
        return None
    card, other = case.card, case.other
    if case.trick and case.beats(card) and not case.beats(other):
        return Message("why.block-win", card=card, other=other)
    if _is_weaker(case, card, other) and _is_a_stopper(case, other):
        return Message("why.block-hold", other=other)
    if case.trick and case.points(other) > 0 >= case.points(card) and not case.beats(other):
        return Message("why.block-starve", other=other)
    if case.points(card) > 0 and not case.scores(other) and _may_go_astray(case):
        return Message("why.block-spoil", card=card)
    return None


def _is_a_stopper(case: Case, kept: Card) -> bool:
    """Tells whether the card could win a trick from a shooter, and is not the queen itself.

    In a suit of its own it must be high, or it is kept for something else.
    """
    lower = below(kept.index)
    if case.is_queen(kept) or not any(case.may_hold[seat] & lower for seat in _threats(case)):
        return False
    return kept.suit == case.card.suit or case.height(kept) >= HIGH


def _may_go_astray(case: Case) -> bool:
    """Tells whether a trick that the seat does not win may still go to another than the shooter."""
    shooters = rival_shooters(case)
    if not (shooters and case.trick) or case.beats(case.card):
        return False
    rivals = (seat for seat in case.yet_to_play if seat not in shooters)
    can_overtake = any(case.may_hold[seat] & above(case.winning_card) for seat in rivals)
    return can_overtake or case.view.trick.winner not in shooters


def _named(case: Case, shooters: tuple[int, ...]) -> Message:
    nearest = player(case, next(seat for seat in case.others if seat in shooters))
    return Message("why.side-of", player=nearest) if len(shooters) > 1 else nearest


def _sure_block(case: Case, shooters: tuple[int, ...]) -> Message | None:
    if not rival_shooters(case) or not _stops(case, shooters, case.card):
        return None
    if _stops(case, shooters, case.other):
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
