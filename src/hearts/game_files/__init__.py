"""Every kind of file that holds played deals, read by one function (docs/game-files.md)."""

from hearts.game_files.game_file import GameFile, RulesChoice
from hearts.game_files.reader import read_game_file

__all__ = ["GameFile", "RulesChoice", "read_game_file"]
