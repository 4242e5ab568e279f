"""Plays boards in this process: asks each bot for its moves, and deals with those that fail."""

import time
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from hearts.arena.faults import Fault, make_move
from hearts.arena.program import Program
from hearts.arena.protocol import BotFailure, Move
from hearts.arena.schedule import Schedule
from hearts.bots import make_bot, warm_up
from hearts.bots.base import moon_choice_of, move_of
from hearts.core.deal import Deal
from hearts.core.errors import InputError
from hearts.core.game import standing_of
from hearts.core.view import View

STAND_IN = "random"

Player: TypeAlias = Callable[[View], Move]


@dataclass
class Showing:
    """How one entrant did on one board."""

    points: float = 0.0
    """The mean for one seat in one deal."""
    wins: float = 0.0
    """The share of the games that it won; a shared win counts in part."""
    moons_shot: int = 0
    moons_conceded: int = 0
    moves: int = 0
    seconds: float = 0.0
    slowest: float = 0.0
    deals_seated: int = 0
    deals_failed: int = 0
    faults: list[Fault] = field(default_factory=list)


class Playing(NamedTuple):
    """One playing of a board, with the entrant in each seat."""

    seating: list[int]
    deals: list[Deal]


class PlayedBoard(NamedTuple):
    showings: list[Showing]
    playings: list[Playing]
    """It is empty unless the schedule keeps this board."""


class Referee:
    def __init__(self, schedule: Schedule) -> None:
        self.schedule = schedule
        self._programs: dict[tuple[int, int], Program] = {}
        for entrant in schedule.entrants:
            if entrant.kind == "level":
                warm_up(entrant.source[0])

    def play(self, board: int) -> PlayedBoard:
        showings = [Showing() for _ in self.schedule.entrants]
        seatings = self.schedule.seatings(board)
        playings = []
        for seating in seatings:
            deals: list[Deal] = []
            dealt: Deal | None = self.schedule.first_deal(board)
            while dealt:
                deals.append(self._play_deal(board, dealt, seating, showings))
                dealt = self.schedule.next_deal(board, deals[-1])
            playings.append(Playing(seating, deals))

            winners = standing_of(deals[-1]).winners if self.schedule.whole_games else ()
            for seat, entrant in enumerate(seating):
                points = sum(deal.points[seat] for deal in deals if deal.points)
                showings[entrant].points += points / len(deals)
                showings[entrant].wins += 1 / len(winners) if seat in winners else 0
        for entrant, showing in enumerate(showings):
            showing.points /= sum(seating.count(entrant) for seating in seatings)
            showing.wins /= len(seatings)
        return PlayedBoard(showings, playings if board < self.schedule.kept else [])

    def close(self) -> None:
        for program in list(self._programs.values()):
            program.close()

    def _play_deal(
        self, board: int, dealt: Deal, seating: list[int], showings: list[Showing]
    ) -> Deal:
        for attempt in range(self.schedule.replays + 1):
            deal = copy(dealt)
            if self._attempt(board, deal, seating, showings, attempt):
                break
        for entrant in set(seating):
            showings[entrant].deals_seated += 1
            if deal.shooter is not None and seating[deal.shooter] == entrant:
                showings[entrant].moons_shot += 1
            elif deal.shooter is not None:
                showings[entrant].moons_conceded += 1
        return deal

    def _attempt(
        self, board: int, deal: Deal, seating: list[int], showings: list[Showing], attempt: int
    ) -> bool:
        """Play the deal out, unless a fault sends it back to be replayed."""
        schedule = self.schedule
        seeds = [schedule.bot_seed(board, deal.number, s, attempt) for s in range(len(seating))]
        players = [self._player(seating, seat, seed) for seat, seed in enumerate(seeds)]
        out = set(schedule.withdrawn)
        while deal.phase != "over":
            seat = deal.to_move[0]
            entrant = seating[seat]
            if len(forced := deal.legal_cards()) == 1:
                deal.play(forced[0])
                continue
            view = deal.view(seat)
            if entrant in out:
                make_move(deal, seat, level_player(STAND_IN, seeds[seat])(view))
                continue
            try:
                self._timed_move(deal, view, players[seat], showings[entrant])
            except BotFailure as failure:
                self._restart(entrant)
                replayed = attempt < schedule.replays
                showings[entrant].faults.append(
                    self._fault(board, entrant, view, seeds[seat], failure, replayed)
                )
                if replayed:
                    return False
                out.add(entrant)
                showings[entrant].deals_failed += 1
        return True

    def _timed_move(self, deal: Deal, view: View, player: Player, showing: Showing) -> None:
        start = time.perf_counter()
        move = player(view)
        seconds = time.perf_counter() - start
        make_move(deal, view.seat, move)
        showing.moves += 1
        showing.seconds += seconds
        showing.slowest = max(showing.slowest, seconds)

    def _player(self, seating: list[int], seat: int, seed: int) -> Player:
        index = seating[seat]
        entrant = self.schedule.entrants[index]
        if entrant.kind == "level":
            return level_player(entrant.source[0], seed, to_win=self.schedule.whole_games)
        # A process for each seat, so that none is shown two hands of a deal in play.
        key = (index, seating[:seat].count(index))
        if key not in self._programs:
            self._programs[key] = Program(entrant, self.schedule.timeout)
        program = self._programs[key]
        if index not in self.schedule.withdrawn:
            # Now, so that loading is not counted as thinking. A failure shows at its first move.
            with suppress(InputError):
                program.check()
        return lambda view: program.ask(view, seed)

    def _restart(self, entrant: int) -> None:
        """After a fault, a program's next line may not be its next answer."""
        for (index, _), program in self._programs.items():
            if index == entrant:
                program.kill()

    def _fault(
        self, board: int, entrant: int, view: View, seed: int, failure: BotFailure, replayed: bool
    ) -> Fault:
        games = self.schedule.whole_games
        return Fault(
            bot=self.schedule.entrants[entrant].name,
            game=board if games else None,
            deal=view.number if games else board,
            view=view,
            seed=seed,
            reason=failure.reason,
            cause=failure.message,
            action="replayed" if replayed else "stand-in",
        )


def level_player(level: str, seed: int, *, to_win: bool = False) -> Player:
    bot = make_bot(level, seed=seed, goal="win" if to_win else "points")
    return lambda view: (
        moon_choice_of(bot, view) if view.phase == "choose" else [*move_of(bot, view)]
    )
