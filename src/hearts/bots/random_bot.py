"""Any legal move, each as likely as the next."""

import random

from hearts.bots.base import SeededBot, require_move
from hearts.core.cards import Card
from hearts.core.view import View


class RandomBot(SeededBot):
    def choose_pass(self, view: View) -> list[Card]:
        require_move(view, "pass")
        return sorted(random.Random(self._seed_for(view)).sample(view.legal, view.rules.pass_count))

    def choose_card(self, view: View) -> Card:
        require_move(view, "play")
        return random.Random(self._seed_for(view)).choice(view.legal)
