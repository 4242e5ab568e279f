"""Plays games, and guesses without any search what each decision in them might teach."""

import random
from collections.abc import Container, Iterator
from typing import NamedTuple

from hearts.bots import make_bot
from hearts.bots.base import move_of
from hearts.bots.knowledge import Knowledge
from hearts.bots.moons import rival_shooters, threat
from hearts.bots.policy import log_policy
from hearts.coach.hints import explain
from hearts.coach.ranking import likely_cards
from hearts.coach.rollouts import needs_inference
from hearts.coach.verdicts import Move
from hearts.core.cards import Card
from hearts.core.deal import Deal
from hearts.core.game import Game
from hearts.core.view import View
from hearts.kernels.position import pass_card, position_of
from hearts.learn.bank.position import RULES, Position
from hearts.learn.fortunes import totals_matter
from mining.motifs import PLENTIFUL, first_sentence, motif_of
from mining.weighing import distinct_choices

# Against `easy`, a moon gets far enough to need stopping.
_LEVELS = ("easy", "medium", "hard", "hard")
_QUEEN = Card("QS")
_FEWEST_CARDS = 3
# With this few cards in hand, few worlds are left and a search is cheap. Of the earlier
# positions only a share is looked at, and only for a motif that is not plentiful.
_CHEAP, _LATE, _SHARE_OF_THE_EARLY = 4, 6, 0.5
# Each further choice has to be played out, and most are plainly idle.
_MOST_CHOICES, _MOST_CHOICES_OF_A_PASS = 6, 10
_THREATENING, _NEAR_A_MOON = 0.9, 20
# A card that leads by this much in log-probability is often clearly best. Where a search is cheap,
# any position is tried, so the bank holds more than what the network knows.
_SURE, _SURE_OF_A_PASS = 4.0, 4.0
_SHARE_BEGUN_LATE = 0.65


class Candidate(NamedTuple):
    position: Position
    guess: str
    """The motif that it seems to have."""
    sentence: str = ""
    """The first sentence of the reason that it seems to have."""


def deals_of(seed: int, wanted: Container[str | None]) -> Iterator[Iterator[Candidate]]:
    """Yields the candidates of each deal of one game."""
    rng = random.Random(seed)
    begins_late = "standings" in wanted and rng.random() < _SHARE_BEGUN_LATE
    game = _late_game(seed, rng) if begins_late else Game(RULES, seed=seed)
    bots = [make_bot(rng.choice(_LEVELS), seed=seed, goal="win") for _ in range(RULES.players)]
    while not game.deal.start.end_has_come:
        deal, decisions = game.deal, []
        while deal.phase != "over":
            view = deal.view(deal.to_move[0])
            decisions.append((view, move_of(bots[view.seat], view)))
            deal.move(view.seat, decisions[-1][1])
        rng.shuffle(decisions)
        yield filter(None, (_candidate(deal, *each, rng, wanted) for each in decisions))
        if game.over:
            return
        game.next_deal()


def _late_game(seed: int, rng: random.Random) -> Game:
    """Begins at a close finish, which few whole games reach. Ten deals give out 260 points."""
    totals = [rng.randint(88, 94), rng.randint(50, 60), rng.randint(50, 60)]
    totals.append(10 * RULES.pot - sum(totals))
    return Game(RULES, seed=seed, first_deal=10, start_totals=rng.sample(totals, len(totals)))


def _candidate(
    deal: Deal, view: View, move: Move, rng: random.Random, wanted: Container[str | None]
) -> Candidate | None:
    if view.phase == "pass":
        is_wanted = "passing" in wanted and not totals_matter(view.start)
        return _last_card(view, move) if is_wanted else None
    if len(view.hand) < _FEWEST_CARDS or len(view.legal) < 2:
        return None
    rare, cards = _rare_motif(deal, view, move), len(view.hand)
    rare = rare if rare in wanted else None
    is_tried = bool(rare) or cards <= _LATE or rng.random() < _SHARE_OF_THE_EARLY
    # Inference doubles the cost of a search.
    if not is_tried or (not rare and cards > _CHEAP and needs_inference(view)):
        return None
    if not 2 <= len(likely := likely_cards(view)) <= _MOST_CHOICES:
        return None
    first, second, *_ = likely.values()
    if first - second < (_SURE / 2 if rare == "standings" else _SURE) and cards > _CHEAP:
        return None
    if rare:
        return Candidate(Position(view), rare)
    why = explain(view, next(iter(likely)), None)
    motif = motif_of(why)
    if motif is None or (cards > _LATE and motif in PLENTIFUL):
        return None
    return Candidate(Position(view), motif, first_sentence(why))


def _last_card(view: View, move: Move) -> Candidate | None:
    """Leaves open a card that the policy is sure of once the others are chosen, and ♠Q last."""
    for card in sorted(move, key=lambda card: (card == _QUEEN, -card.index)):
        partway, given = position_of(view, plays_to_win=True), tuple(sorted({*move} - {card}))
        for other in given:
            pass_card(RULES.laws, partway, other.index)
        (favourite, first), (_, second), *_ = log_policy(RULES.laws, partway).items()
        position = Position(view, given)
        if favourite == card.index and first - second >= _SURE_OF_A_PASS:
            is_cheap = len(distinct_choices(position)) <= _MOST_CHOICES_OF_A_PASS
            sentence = "give-queen" if card == _QUEEN else ""
            return Candidate(position, "passing", sentence) if is_cheap else None
    return None


def _rare_motif(deal: Deal, view: View, move: Move) -> str | None:
    """How the deal ended helps to find a moon. Whether the view shows it is for the search."""
    known, taken = Knowledge(view), deal.points_seen_by(None)
    if view.seat in known.could_shoot and len(view.tricks) > 1 and taken[view.seat] >= _NEAR_A_MOON:
        return "shooting"
    came_near = any(taken[seat] >= _NEAR_A_MOON for seat in rival_shooters(known))
    if threat(known) >= (_THREATENING / 2 if came_near else _THREATENING):
        return "blocking"
    winner = view.trick.winner
    if winner is None or not any(view.totals):
        return None
    could_give_queen = _QUEEN in view.legal and not known.beating & _QUEEN.bit
    total = view.totals[winner]
    is_at_the_brink = total + RULES.points_of(_QUEEN) >= RULES.laws.ending_total
    if could_give_queen:
        is_rival = total == min(view.totals[seat] for seat in known.others)
        return "standings" if is_at_the_brink or is_rival or _QUEEN not in move else None
    return "standings" if is_at_the_brink and known.trick & RULES.laws.penalty_cards else None
