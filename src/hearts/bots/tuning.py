"""How much `medium` makes of each rule of thumb. The figures were tuned by self-play."""

from typing import NamedTuple


class Weights(NamedTuple):
    # High cards
    height: float = 1.3  # how sharply danger rises with a card's rank among those left
    guard: float = 0.46  # the share of that danger which each lower card takes away
    suit_points: float = 0.15  # of the hearts that would follow suit under it
    discards: float = 0.14  # of the points that others might discard on it
    discards_late: float = 0.028  # and more as the suit runs out
    dead: float = 0.0095  # of the points out, for a card that nobody can follow

    # One's own penalty cards
    own_floor: float = 0.04  # of any such card, however safe
    own_points: float = 0.16  # of a bare queen
    own_guard: float = 0.87  # what is left of that with each guard

    # Someone else's queen
    caught: float = 0.2  # of it, for a bare ace or king above it
    caught_guard: float = 0.3  # what is left of that with each guard
    pass_guard: float = 0.1  # of it, for having no guard when it may be passed to us
    hunt: float = 0.1  # of it, gained by leading under it

    # Short suits
    void: float = 0.14  # the share of the whole burden that a void takes away
    void_decay: float = 0.61  # what is left of that with each card of the suit

    # The lead
    lead: float = 0.003  # of the points out, for having it
    stuck: float = 0.12  # and for having no card to lose it with

    # Bonus cards
    cash: float = 0.52  # of one that is held and is the highest left
    catch: float = 0.24  # of one that is out, for a higher card held; half for the next
    let_through: float = 0.69  # of one that the last seat is left free to cash

    # The moon
    moon: float = 0.6  # of the pot, for letting a feared shooter go on
