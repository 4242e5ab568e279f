"""Stored reviews with known mistakes, so that puzzles can be tested without the search."""

import random

from hearts import Card, Rules
from hearts.app.coaching import Subject
from hearts.app.ids import hashed
from hearts.coach.verdicts import Review, Verdict, choices, grade_of, when
from hearts.locales import Message
from tests.support.games import play_out, random_deal

WHY = Message("why.close", card=Card("2C"), other=Card("3C"))


def review_with(costs, *, rules=None, seat=0, seed=0, deal=None):
    """The seat's first decisions cost this much. The better move is any other legal one."""
    rng = random.Random(seed)
    deal = deal or play_out(random_deal(rules or Rules(), rng), rng)
    verdicts = []
    for cost, (position, played) in zip(costs, choices(deal, seat), strict=False):
        view = position.view(seat)
        best = tuple(card for card in view.legal if card not in played)[: len(played)]
        (trick, pass_number), grade = when(view), grade_of(cost, deal.rules)
        verdicts.append(Verdict(trick, played, best, cost, grade, WHY, pass_number))
    return Review(deal, seat, tuple(verdicts))


def keep_review(server, cookie, review, game=None, deal=0):
    """`server` runs in a thread of this process. By default each person has a game of their own."""
    subject = Subject(game or hashed(cookie)[:20], deal, review.seat)
    server.call(server.parts.app.coaching.keep(subject, review, player=hashed(cookie)))
