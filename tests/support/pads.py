"""Filling in a score pad, as a table of people would."""

from hearts.pad.entries import Moon, Numbers, Taken, entry_json
from hearts.pad.form import form_for
from hearts.pad.scores import Scores, score_row

NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Flo")


def scores_of(rules, *rows, ended=False):
    """A row is an entry, or plain numbers."""
    entries = [Numbers(row) if isinstance(row, tuple) else row for row in rows]
    return Scores(rules, NAMES[: rules.players], entries, ended=ended)


def numbers(*points):
    return entry_json(Numbers(points))


def takers(deal, cards):
    seats = range(deal.rules.players)
    return {card: seat for seat in seats for card in deal.taken(seat) if card in cards}


def by_piles(deal):
    form = form_for(deal.rules)
    counted = list(takers(deal, form.counted).values())
    return Taken(takers(deal, form.named), tuple(map(counted.count, range(deal.rules.players))))


def by_moon(deal):
    if deal.shooter is None:
        return by_piles(deal)
    bonus_cards = [card for card in deal.rules.deck if deal.rules.points_of(card) < 0]
    return Moon(deal.shooter, takers(deal, bonus_cards))


def truthfully(standing, entry, deal):
    """The row, once the table has answered all that the pad asks."""
    facts = {f"no-trick:{seat}" for seat in range(deal.rules.players) if not deal.taken(seat)}
    facts |= {f"moon:{deal.shooter}", "sun" if deal.result.sun else ""}
    row = score_row(standing, entry)
    while row.question:
        row = score_row(standing, row.answered(row.question in facts))
    return row
