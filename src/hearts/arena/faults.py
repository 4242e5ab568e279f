"""A move that a bot failed to make: whose, where, why, and what was done about it."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from hearts.arena.protocol import BotFailure, Move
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
            "trick": len(self.view.tricks) if self.view.phase == "play" else None,
            "seat": self.view.seat,
            "reason": self.reason,
            "action": self.action,
            "message": self.message.text(language),
            "seed": self.seed,
            "view": self.view.to_dict(),
        }


def position(view: View, deal: int, game: int | None = None) -> Message:
    if view.phase != "play":
        key = "arena.at-pass" if view.phase == "pass" else "arena.at-moon"
        place = Message(key, deal=deal + 1, seat=view.seat + 1)
    else:
        trick = len(view.tricks) + 1
        place = Message("arena.at-trick", deal=deal + 1, trick=trick, seat=view.seat + 1)
    return place if game is None else Message("arena.in-game", game=game + 1, place=place)


def make_move(deal: Deal, seat: int, move: Move) -> None:
    """Make a bot's move; one against the rules is a `BotFailure` that names the rule."""
    if isinstance(move, str):
        deal.choose_moon(move)
        return
    try:
        deal.move(seat, move)
    except IllegalMove as error:
        raise BotFailure(error.reason, "broke-rule", cards=move, cause=error.message) from None
