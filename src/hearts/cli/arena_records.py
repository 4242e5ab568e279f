"""The folder in which `hearts arena --save` keeps a game record of every playing."""

from collections.abc import Sequence

from hearts.arena.referee import Playing
from hearts.arena.schedule import Schedule
from hearts.cli.files import add_file, empty_folder
from hearts.core.checks import MAX_NAME_LENGTH
from hearts.core.record import dump_record, written_deal, written_record
from hearts.table.history import PERSON_IN_RECORD

DEFAULT_SAVED = 1000


class RecordFolder:
    def __init__(self, path: str, preset: str, schedule: Schedule, boards: int) -> None:
        self.path = empty_folder(path)
        self.files = 0
        self._preset, self._schedule = preset, schedule
        self._digits = len(str(boards))

    def save(self, board: int, playings: Sequence[Playing]) -> None:
        """The files are numbered from 1, as the faults on stderr are."""
        kind = "game" if self._schedule.whole_games else "deal"
        number = str(board + 1).zfill(self._digits)
        for turn, playing in enumerate(playings, start=1):
            text = dump_record(self._record(playing))
            add_file(self.path / f"{kind}-{number}-{turn}.json", text.encode())
            self.files += 1

    def _record(self, playing: Playing) -> dict[str, object]:
        bots = [self._schedule.entrants[entrant] for entrant in playing.seating]
        return written_record(
            self._preset,
            # The end of a long command is what tells it from another.
            [bot.name[-MAX_NAME_LENGTH:] for bot in bots],
            playing.deals[0].start,
            [written_deal(deal) for deal in playing.deals],
            # A review opens at the person's seat, and so at the author's own bot.
            seats=[bot.source[0] if bot.kind == "level" else PERSON_IN_RECORD for bot in bots],
        )
