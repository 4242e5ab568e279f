"""Reasons about the game: ending it or keeping it going, and who should get the points."""

from collections.abc import Sequence

import numpy as np

from hearts.coach.reasons import queens, shape, tricks
from hearts.coach.reasons.case import Case, Reason, first_of
from hearts.coach.reasons.phrases import both, compare, differing, player, with_note
from hearts.coach.rollouts import Rollouts
from hearts.coach.verdicts import Move
from hearts.core import laws
from hearts.core.cards import Card
from hearts.locales import Message

# A later bonus, moon or reprieve can undo an ending, so the rollouts must bear it out.
_NEARLY_SURE = 0.9
_NOTICEABLE = 0.05
_NOTICEABLE_CHANCE_OF_WINNING = 0.02
_NOTICEABLE_SHARE_OF_POT = 0.02


def explain(case: Case) -> Message | None:
    if not (case.rollouts and case.rival_move):
        return None
    facts = () if case.view.phase == "pass" else (_put_off_the_end, _end_it, _press, _save, _deny)
    if fact := first_of(facts, case):
        return fact
    estimate = first_of((_length, _rival_points, _chance), case)
    return estimate and with_note(estimate, first_of(_ways_to_place_points(case), case))


def ending(case: Case) -> Message | None:
    """Says that a card would end the game, which comes before any count of points."""
    return first_of((_put_off_the_end, _end_it), case) if _matter(case) else None


def with_rival(case: Case, reason: Message) -> Message:
    """Adds that a queen goes to the player who most needs to get it, if that gains too."""
    taker = _taker(case, case.card)
    is_given = reason.key in ("why.dump-queen", "why.drop-queen") and taker in _chief_rivals(case)
    if not (is_given and _matter(case)):
        return reason
    return with_note(reason, Message("why.game-too"))


def _ways_to_place_points(case: Case) -> Sequence[Reason]:
    """Lists the facts that can say how a card sends points to someone else."""
    trick = case.view.trick
    if case.view.phase == "pass" or case.is_ours(trick.winner):
        return ()
    if not trick.cards:
        return queens.draw_out, tricks.sure_loser, tricks.only_chance, tricks.lead_low
    if case.card.suit == case.winner.suit:
        return queens.drop_under, tricks.duck_points, tricks.duck_before_void, tricks.stay_beatable
    return queens.dump, shape.give_penalty


def _matter(case: Case) -> bool:
    return case.gain is not None and case.gain.is_due_to("standings")


def _put_off_the_end(case: Case) -> Message | None:
    taker = _taker(case, case.other)
    if taker is None or not _ends_the_game(case, case.other) or _ends_the_game(case, case.card):
        return None
    totals = _totals_with(case, case.other)
    place = laws.rank_of(case.laws, totals, case.seat)
    if place == 1:
        return None
    return Message(
        "why.game-would-end",
        other=case.other,
        player=player(case, taker),
        total=totals[taker],
        place=Message(f"app.place-{ {2: 'two', 3: 'few'}.get(place, 'other') }", rank=place),
        card=case.card,
    )


def _end_it(case: Case) -> Message | None:
    taker = _taker(case, case.card)
    if taker is None or not _ends_the_game(case, case.card) or _ends_the_game(case, case.other):
        return None
    totals = _totals_with(case, case.card)
    if laws.rank_of(case.laws, totals, case.seat) != 1:
        return None
    return Message("why.game-end", card=case.card, player=player(case, taker), total=totals[taker])


def _press(case: Case) -> Message | None:
    taker, card = _taker(case, case.card), case.card
    if taker not in _chief_rivals(case) or case.points(card) <= max(0, case.points(case.other)):
        return None
    return both(_standing_of(case, taker), Message("why.game-press", card=card))


def _save(case: Case) -> Message | None:
    taker, other, rivals = _taker(case, case.other), case.other, _chief_rivals(case)
    if taker is None or taker in rivals or case.points(other) <= max(0, case.points(case.card)):
        return None
    rival = max(rivals, key=lambda seat: _points_added(case, seat))
    if _points_added(case, rival) <= 0:
        return None
    return both(_standing_of(case, rival), Message("why.game-save", other=other, card=case.card))


def _deny(case: Case) -> Message | None:
    taker, kept = _taker(case, case.other), tricks.keep_bonus(case)
    return both(_standing_of(case, taker), kept) if kept and taker in _chief_rivals(case) else None


def _length(case: Case) -> Message | None:
    change, slots = compare(case, lambda rollouts, move: _chance_of_the_end(case, rollouts, move))
    is_first = laws.rank_of(case.laws, _totals_now(case), case.seat) == 1
    if change >= _NOTICEABLE and is_first:
        return Message("why.game-sooner", **slots)
    return Message("why.game-longer", **slots) if -change >= _NOTICEABLE and not is_first else None


def _rival_points(case: Case) -> Message | None:
    rival = max(_chief_rivals(case), key=lambda seat: _points_added(case, seat))
    added = _points_added(case, rival)
    if added < max(0.1, _NOTICEABLE_SHARE_OF_POT * case.laws.pot):
        return None
    more = Message("why.game-load", points=f"{added:.1f}", **differing(case))
    return both(_standing_of(case, rival), more)


def _chance(case: Case) -> Message | None:
    change, slots = compare(case, lambda rollouts, move: float(rollouts.of(move).win_chance.mean()))
    return Message("why.game-chance", **slots) if change >= _NOTICEABLE_CHANCE_OF_WINNING else None


def _standing_of(case: Case, rival: int | None) -> Message:
    assert rival is not None
    totals = _totals_now(case)
    key = "why.game-leader" if totals[rival] < totals[case.seat] else "why.game-chaser"
    return Message(key, player=player(case, rival))


def _chief_rivals(case: Case) -> list[int]:
    """Lists the opponents with the lowest total."""
    totals = _totals_now(case)
    opponents = [seat for seat in case.others if not case.is_ours(seat)]
    return [seat for seat in opponents if totals[seat] == min(totals[s] for s in opponents)]


def _taker(case: Case, card: Card) -> int | None:
    """Returns the opponent who would be winning the trick after this card."""
    winner = case.view.trick.winner
    return None if case.beats(card) or case.is_ours(winner) else winner


def _totals_now(case: Case) -> list[int]:
    """Adds the points that each side has been seen to take in this deal to its total."""
    piles = (laws.side_pile(case.laws, case.taken, seat) for seat in range(case.laws.players))
    taken = (laws.points_of(case.laws, pile) for pile in piles)
    return [total + points for total, points in zip(case.view.totals, taken, strict=True)]


def _totals_with(case: Case, card: Card) -> list[int]:
    """Returns the totals once the seat that is winning the trick has taken it with this card."""
    totals, winner = _totals_now(case), case.view.trick.winner
    assert winner is not None
    for seat in case.view.rules.side_of(winner):
        totals[seat] += case.on_table + case.points(card)
    return totals


def _ends_the_game(case: Case, card: Card) -> bool:
    """Tells whether this card takes the trick's winner to the total that ends the game."""
    taker = _taker(case, card)
    if taker is None or case.laws.deals or case.rollouts is None:
        return False
    if not _totals_now(case)[taker] < case.laws.ending_total <= _totals_with(case, card)[taker]:
        return False
    return _chance_of_the_end(case, case.rollouts, (card,)) >= _NEARLY_SURE


def _chance_of_the_end(case: Case, rollouts: Rollouts, move: Move) -> float:
    after = case.view.start.after_totals
    return float(np.mean([after(totals).over for totals in rollouts.of(move).totals.tolist()]))


def _points_added(case: Case, seat: int) -> float:
    """Returns how many more points the move gives a seat in this deal than the rival does."""
    assert case.rollouts is not None
    own, other = (case.rollouts.of(move).points[:, seat] for move in (case.move, case.rival_move))
    return float((own - other).mean())
