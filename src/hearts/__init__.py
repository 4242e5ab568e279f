"""Hearts, the card game, with many house rules. The public names are in docs/python.md."""

from hearts.core.cards import Card
from hearts.core.deal import Deal
from hearts.core.errors import IllegalMove
from hearts.core.game import Game
from hearts.core.record import Record
from hearts.core.rules import Rules
from hearts.core.view import Trick, View

__all__ = ["Card", "Deal", "Game", "IllegalMove", "Record", "Rules", "Trick", "View"]
