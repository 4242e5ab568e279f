"""The players on a board have no names or numbers, so its refusals say where each one sits."""

from collections.abc import Sequence

from hearts.core.errors import IllegalMove, InputError
from hearts.core.wording import pass_direction
from hearts.learn.board.position import Position
from hearts.locales import Argument, Message


def by_place(error: InputError, position: Position) -> IllegalMove:
    """Returns the refusal with "Player 2" and the like put as "the player on your left"."""

    def reworded(message: Message) -> Message:
        if message.key == "common.seat" and isinstance(number := message.args["number"], int):
            return _player_at(position.place_of(number - 1), position.rules.players)
        return Message(message.key, **{slot: within(each) for slot, each in message.args.items()})

    def within(argument: Argument) -> Argument:
        if isinstance(argument, Sequence) and not isinstance(argument, str):
            return [within(each) for each in argument]
        return reworded(argument) if isinstance(argument, Message) else argument

    return IllegalMove(error.reason, reworded(error.message))


def _player_at(place: int, players: int) -> Message:
    side = pass_direction(players, place)
    return Message(side.key.replace("common.pass", "why.player"), **side.args)
