"""Deals played by bots."""

from hearts.bots.base import moon_choice_of, move_of


def moves(deal, bots):
    """Play the deal out with a bot in each seat, yielding each view and its coming move."""
    while deal.phase != "over":
        view = deal.view(deal.to_move[0])
        if view.phase == "choose":
            deal.choose_moon(moon_choice_of(bots[view.seat], view))
            return
        move = move_of(bots[view.seat], view)
        yield view, move
        if view.phase == "pass":
            deal.pass_cards(view.seat, move)
        else:
            deal.play(*move)


def played_by(bots, deal):
    for _ in moves(deal, bots):
        pass
    return deal
