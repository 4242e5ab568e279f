"""What would come of each move: the same sampled worlds, played out after every one of them.

Everything here starts from a view, so no result can depend on where the hidden cards really are.
"""

import copy
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from hearts.bots import rollouts
from hearts.bots.base import GOALS, Goal, require_move
from hearts.bots.instinct import preferences
from hearts.bots.worlds import draw_worlds, replay
from hearts.core import checks
from hearts.core.cards import DECK, Card, CardLike, cards_in, read_cards
from hearts.core.game import read_seed
from hearts.core.view import View
from hearts.kernels import batch, records
from hearts.kernels.position import Position, least_telling, pass_card, position_of
from hearts.kernels.records import Integers, Positions

Move: TypeAlias = tuple[Card, ...]
"""One card to play, or the cards to pass, in order."""
Reals: TypeAlias = NDArray[np.float64]

MOST_WORLDS = 10_000
MOST_MOVES = 64
_PASSES_FOLLOWED = 12


@dataclass(frozen=True)
class Outcomes:
    """The arrays are indexed by move, then world, then seat. A set of cards is a mask."""

    view: View
    moves: tuple[Move, ...]
    hands: Integers
    """By world and seat alone: what each seat holds now, before any pass that is yet to be made."""
    points: Integers
    """The deal's score, with moon and bonuses."""
    win_chances: Reals
    """Of winning the game, from the totals that the deal leaves."""
    piles: Integers
    """The cards that each seat has taken by the end."""
    played_by: Integers
    """The cards that each seat has played by the end."""
    plays: Integers
    """By move and world: the index of every card of the deal, in the order played."""
    shooter: Integers
    """By move and world: the seat that shot the moon, or -1."""

    @property
    def trick(self) -> Integers:
        """By move and world: the cards of the current trick, or of the first after a pass."""
        players = self.view.rules.players
        first = len(self.view.tricks) * players
        return np.asarray((1 << self.plays[:, :, first : first + players]).sum(2))

    @property
    def trick_taker(self) -> Integers:
        return np.asarray((self.piles & self.trick[:, :, None] != 0).argmax(2))

    def values(self, *, goal: Goal = "points") -> Reals:
        """By move and world, more being better: the chance of winning, or points saved.

        Points are counted from the table's mean, so a moon is worth the same however it is scored.
        """
        if checks.one_of("goal", goal, GOALS) == "win":
            return self.win_chances[:, :, self.view.seat]
        return np.asarray(self.points.mean(2) - self.points[:, :, self.view.seat])

    def gap(self, move: int, other: int, *, goal: Goal = "points") -> tuple[float, float]:
        """How much better one of `moves` did than another, and the paired standard error."""
        values = self.values(goal=goal)
        gains = values[move] - values[other]
        return float(gains.mean()), float(gains.std(ddof=1) / np.sqrt(len(gains)))


def shortlist(view: View, *, most: int = 8, goal: Goal = "points") -> dict[Move, float]:
    """The network's likeliest moves, best first, each with the log of its chance.

    Of cards that are sure to play alike, such as two that are next in rank, only one is listed.
    """
    laws, position = view.rules.laws, _position(view, goal)
    most = checks.whole_number("most", most, 1, MOST_MOVES)
    if not position.passing:
        liked = list(preferences(laws, position).items())[:most]
        return {(DECK[least_telling(laws, position, card)],): odds for card, odds in liked}

    # A pass is picked a card at a time, and its chance is the sum over the orders of picking.
    passes = {0: 0.0}
    for _ in range(laws.pass_count):
        longer: dict[int, float] = defaultdict(lambda: -np.inf)
        for begun, odds in passes.items():
            partway = copy.deepcopy(position)
            for card in cards_in(begun):
                pass_card(laws, partway, card.index)
            for index, more in preferences(laws, partway).items():
                longer[begun | 1 << index] = np.logaddexp(longer[begun | 1 << index], odds + more)
        ranked = sorted(longer.items(), key=lambda item: -item[1])
        passes = dict(ranked[: max(most, _PASSES_FOLLOWED)])
    return {cards_in(cards): float(odds) for cards, odds in list(passes.items())[:most]}


def evaluate(
    view: View,
    moves: Iterable[CardLike | Iterable[CardLike]],
    *,
    seed: int,
    worlds: int = 64,
    goal: Goal = "points",
    reads: bool = False,
) -> Outcomes:
    """Play out each of `moves`, which are legal cards or passes, in each of `worlds` worlds.

    The worlds depend on the view, the seed, their number and the goal, and not on the moves. With
    the goal "win", the seats mind the totals as they play on. With `reads`, the worlds are those in
    which the others' plays so far make most sense, and cost about twice as much.
    """
    position, players = _position(view, goal), view.rules.players
    worlds = checks.whole_number("worlds", worlds, 2, MOST_WORLDS)
    rng = np.random.default_rng((read_seed(seed) or 0) % 2**64)
    drawn = draw_worlds(view, position, worlds, rng, reads=reads)
    listed = checks.items("moves", list(moves) if isinstance(moves, dict) else moves, MOST_MOVES)
    tried = tuple(_read_move(view, drawn[0], move) for move in listed)

    # Late in a deal few worlds are possible, and each is played once however often it is drawn.
    hands = drawn["hands"][:, :players].copy()
    _, firsts, same_as = np.unique(hands, axis=0, return_index=True, return_inverse=True)
    laws = np.repeat(records.laws_array([view.rules]), len(firsts) * max(1, len(tried)))
    ends = _after(laws, drawn[firsts], tried)
    rollouts.play_out(laws, ends)
    batch.play_at_random(laws, ends, rng)
    points, _, win_chances, shooter = batch.score(laws, ends)

    rows = np.arange(len(tried))[:, None] * len(firsts) + same_as.reshape(-1)
    return Outcomes(
        view=view,
        moves=tried,
        hands=hands,
        points=points[rows, :players],
        win_chances=win_chances[rows, :players],
        piles=ends["taken"][rows, :players],
        played_by=ends["played_by"][rows, :players],
        plays=ends["plays"][rows, : len(view.rules.deck)],
        shooter=shooter[rows],
    )


def _position(view: View, goal: Goal) -> Position:
    require_move(view, "pass" if view.phase == "pass" else "play")
    return position_of(view, for_the_game=checks.one_of("goal", goal, GOALS) == "win")


def _read_move(view: View, world: np.void, move: object) -> Move:
    cards = [Card(move)] if isinstance(move, Card | str) else read_cards("move", move)
    if view.phase == "pass":
        replay(view, world).pass_cards(view.seat, cards)
    else:
        checks.whole_number("cards in a move", len(cards), 1, 1)
        if cards[0] not in view.legal:
            replay(view, world).play(cards[0])  # which says why not
    return tuple(sorted(cards))


def _after(laws: records.LawsArray, worlds: Positions, moves: tuple[Move, ...]) -> Positions:
    """Every world after the first move, then every world after the second, and so on."""
    if worlds[0]["passing"]:
        rollouts.let_the_others_pass(laws, worlds)
    positions = np.tile(worlds, len(moves))
    for cards in zip(*moves, strict=True):
        indices = np.repeat([card.index for card in cards], len(worlds))
        batch.make_moves(laws, positions, np.arange(len(positions)), indices)
    return positions
