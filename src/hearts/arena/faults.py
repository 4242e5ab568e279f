"""A move that a bot failed to make: whose, where, why, and what was done about it."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from hearts.arena.protocol import BotFailure
from hearts.core.cards import Card
from hearts.core.deal import Deal
from hearts.core.errors import IllegalMove
from hearts.core.view import View
from hearts.locales import Language, Message

Action: TypeAlias = Literal["replayed", "stand-in"]


@dataclass(frozen=True)
class Fault:
    bot: str
    game: int | None
    deal: int
    view: View
    seed: int
    """The one that the bot was given."""
    reason: str
    cause: Message
    action: Action

    @property
    def message(self) -> Message:
        return Message(
            f"arena.fault-{self.action}",
            bot=self.bot,
            position=position(self.view, self.deal, self.game),
            cause=self.cause,
        )

    def to_dict(self, language: Language) -> dict[str, object]:
        return {
            "bot": self.bot,
            "game": self.game,
            "deal": self.deal,
            "trick": None if self.view.phase == "pass" else len(self.view.tricks),
            "seat": self.view.seat,
            "reason": self.reason,
            "action": self.action,
            "message": self.message.text(language),
            "seed": self.seed,
            "view": self.view.to_dict(),
        }


def position(view: View, deal: int, game: int | None = None) -> Message:
    if view.phase == "pass":
        place = Message("arena.at-pass", deal=deal + 1, seat=view.seat + 1)
    else:
        trick = len(view.tricks) + 1
        place = Message("arena.at-trick", deal=deal + 1, trick=trick, seat=view.seat + 1)
    return place if game is None else Message("arena.in-game", game=game + 1, place=place)


def make_move(deal: Deal, seat: int, cards: list[Card]) -> None:
    """Make a bot's move; one against the rules is a `BotFailure` that names the rule."""
    try:
        deal.move(seat, cards)
    except IllegalMove as error:
        raise BotFailure(error.reason, "broke-rule", cards=cards, cause=error.message) from None
