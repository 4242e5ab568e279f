"""The `random` level, which makes each legal move with the same chance."""

import random

from hearts.bots.base import SeededBot
from hearts.core.cards import Card
from hearts.core.view import View


class RandomBot(SeededBot):
    def _pass(self, view: View) -> list[Card]:
        return random.Random(self._seed_for(view)).sample(view.legal, view.pass_size)

    def _play(self, view: View) -> Card:
        return random.Random(self._seed_for(view)).choice(view.legal)
