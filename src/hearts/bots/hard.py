"""The `hard` level, which plays the policy's best move with no search. It needs only NumPy."""

from hearts.bots.base import SeededBot
from hearts.bots.moon_choice import winning_moon
from hearts.bots.network import shipped_network
from hearts.bots.policy import greedy_move
from hearts.core.cards import DECK, Card, cards_in
from hearts.core.view import MoonWay, View
from hearts.kernels.position import least_revealing, pass_card, pass_so_far, position_of


class HardBot(SeededBot):
    @classmethod
    def warm_up(cls) -> None:
        shipped_network()

    def _pass(self, view: View) -> tuple[Card, ...]:
        laws, position = view.rules.laws, position_of(view, plays_to_win=self._goal == "win")
        for _ in range(view.pass_size):
            pass_card(laws, position, greedy_move(laws, position))
        return cards_in(pass_so_far(position, view.seat))

    def _play(self, view: View) -> Card:
        laws, position = view.rules.laws, position_of(view, plays_to_win=self._goal == "win")
        return DECK[least_revealing(laws, position, greedy_move(laws, position))]

    def _moon(self, view: View) -> MoonWay:
        return winning_moon(view)
