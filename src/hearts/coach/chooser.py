"""`master` on the coach's budget, which keeps a hint within a second and a review within ten."""

from hearts.bots.master import MasterBot
from hearts.coach.trials import scaled_to_the_hand
from hearts.core.view import View

BUDGET = 20_000
"""In cards played in rollouts."""


class Chooser(MasterBot):
    def _budget(self, view: View) -> int:
        return scaled_to_the_hand(BUDGET, view)

    def _reads(self, view: View) -> bool:
        # Advice must not rest on knowing the network's habits, which no player could.
        return False
