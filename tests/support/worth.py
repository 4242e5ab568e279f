"""An analysis that needs no search, to go with a judge that needs none."""

import pytest

from hearts.coach.analysis import Analysis, WeighedMove
from hearts.locales import Message


@pytest.fixture
def quick_analysis(monkeypatch, uncompiled):
    """Each move costs a point more than the last. It returns the views that were weighed."""
    asked = []

    def analyse(view, *, played):
        asked.append(view)
        cards = [] if view.phase == "pass" else [(card,) for card in view.legal]
        moves = dict.fromkeys([*(each for each in cards if each != played), played])
        weighed = (WeighedMove(move, n, n / 4, n, 0.25) for n, move in enumerate(moves))
        return Analysis(tuple(weighed), Message("why.settled"))

    monkeypatch.setattr("hearts.coach.analyse", analyse)
    return asked
