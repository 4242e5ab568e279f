"""The coach's own move, and why."""

from hearts.bots import make_bot
from hearts.bots.base import move_of, require_move
from hearts.bots.instinct import preferences
from hearts.coach.reasons import reason_for
from hearts.coach.trials import Trials
from hearts.coach.verdicts import Hint, Move
from hearts.core.cards import DECK, Card, cards_in
from hearts.core.view import View
from hearts.kernels.position import equals_of, legal_moves, position_of
from hearts.locales import Message

# One seed for hints and reviews, so that a hint taken is never marked down.
SEED = 1
# The chances in a reason rest on this many worlds; more where there are few cards left to play.
_FEWEST_WORLDS, _MOST_WORLDS = 80, 320
_CARDS_PLAYED = 4000


def hint(view: View, *, search: bool = True) -> Hint:
    """The search's move with a reason. Without `search` it is `hard`'s, and needs no Numba."""
    move = _as_taught(view, coachs_move(view, search=search))
    return Hint(move, explained(view, move, first_trials(view) if search else None))


def coachs_move(view: View, *, search: bool = True) -> Move:
    require_move(view, "pass" if view.phase == "pass" else "play")
    bot = make_bot("hard", seed=SEED)
    if search:
        from hearts.coach.chooser import Chooser  # here, since it loads Numba

        bot = Chooser(seed=SEED)
    return tuple(sorted(move_of(bot, view)))


def explained(view: View, move: Move, trials: Trials | None) -> Message:
    """What a move has over the others that the seat might think of."""
    if view.phase == "pass":
        return reason_for(view, move, (), trials)
    liked = ((DECK[card],) for card in preferences(view.rules.laws, position_of(view)))
    rivals = tuple(rival for rival in liked if not play_alike(view, move, rival))
    return reason_for(view, move, rivals, trials)


def play_alike(view: View, move: Move, other: Move) -> bool:
    if view.phase == "pass":
        return move == other
    return other[0] in _equals(view, move[0])


def first_trials(view: View) -> Trials:
    worlds = min(_MOST_WORLDS, max(_FEWEST_WORLDS, _CARDS_PLAYED // cards_to_play(view)))
    return Trials(view, worlds=worlds, seed=SEED)


def cards_to_play(view: View) -> int:
    return len(view.hand) + len(view.unseen)


def _as_taught(view: View, move: Move) -> Move:
    """Of equal cards, the one that its reason seems to mean: the highest, unless it is led."""
    if view.phase == "pass" or not view.trick.cards:
        return move
    return (max(_equals(view, move[0])),)


def _equals(view: View, card: Card) -> tuple[Card, ...]:
    rules, position = view.rules.laws, position_of(view)
    return cards_in(equals_of(rules, position, legal_moves(rules, position), card.index))
