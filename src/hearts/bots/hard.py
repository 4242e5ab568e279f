"""The network's first choice, with no search. It needs NumPy and nothing else."""

from hearts.bots.base import SeededBot, require_move
from hearts.bots.instinct import first_choice
from hearts.bots.network import shipped_network
from hearts.core.cards import DECK, Card, cards_in
from hearts.core.view import View
from hearts.kernels.position import least_telling, pass_card, position_of


class HardBot(SeededBot):
    @classmethod
    def warm_up(cls) -> None:
        shipped_network()

    def choose_pass(self, view: View) -> list[Card]:
        require_move(view, "pass")
        laws, position = view.rules.laws, position_of(view, for_the_game=True)
        for _ in range(laws.pass_count):
            pass_card(laws, position, first_choice(laws, position))
        return list(cards_in(position.passed[view.seat]))

    def choose_card(self, view: View) -> Card:
        require_move(view, "play")
        laws, position = view.rules.laws, position_of(view, for_the_game=True)
        return DECK[least_telling(laws, position, first_choice(laws, position))]
