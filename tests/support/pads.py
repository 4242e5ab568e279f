"""Filling in a score pad, as a table of people would."""

from hearts.pad.entries import Moon, Numbers, Taken, entry_json
from hearts.pad.form import form_for
from hearts.pad.scores import Scores, score_row
from hearts.pad.sides import side_sums

NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Flo", "Gus")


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


def by_sides_piles(deal):
    laws, entry = deal.rules.laws, by_piles(deal)
    cards = {card: seat % laws.sides for card, seat in entry.cards.items()}
    return Taken(cards, side_sums(laws, entry.hearts))


def points_taken(deal):
    seats = range(deal.rules.players)
    return tuple(sum(map(deal.rules.points_of, deal.taken(seat))) for seat in seats)


def truthfully(standing, entry, deal):
    """The row, once the table has answered all that the pad asks."""
    facts = {"sun" * deal.result.sun, "taken-off" * (deal.moon_choice == "shooter")}
    for side in deal.rules.sides:
        pile = [card for seat in side for card in deal.taken(seat)]
        truths = {
            "no-trick": not pile,
            "penalty": any(deal.rules.points_of(card) > 0 for card in pile),
            "moon": deal.shooter in side,
        }
        facts |= {f"{fact}:{seat}" for fact in truths for seat in side if truths[fact]}
    row = score_row(standing, entry)
    while row.question:
        row = score_row(standing, row.answered(row.question in facts))
    return row
