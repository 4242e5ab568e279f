"""The one table of routes. Each is a typed function, whose signature says what it takes.

After the `Call`, a parameter comes from the path if the path names it, and otherwise from the
query. Keyword-only parameters are the fields of a JSON body, less any final underscore. Three
names take a whole part of the request: `body`, `query`, and `file` for the body's bytes.
"""

from collections.abc import Awaitable, Callable
from typing import Any, Literal, NamedTuple

from hearts.app import (
    analysis,
    challenges,
    club_results,
    club_sheets,
    clubs,
    course,
    daily,
    lesson,
    overview,
    pad_evening,
    pads,
    progress,
    rating,
    records,
    reviews,
    rules,
    seats,
    sheets,
    site,
    tables,
)
from hearts.app.archive import bringing, saving
from hearts.app.archive.file import MAX_FILE_BYTES
from hearts.app.refusals import Refused, refused
from hearts.core.record import MAX_RECORD_BYTES
from hearts.pad.sheets.cells import MAX_SHEET_BYTES

MAX_BODY_BYTES = 64 * 1024


class Route(NamedTuple):
    method: Literal["GET", "POST", "DELETE", "FOLLOW"]
    """A `FOLLOW` route returns a `Follower`, which the door runs for as long as it is wanted."""
    path: str
    function: Callable[..., Awaitable[Any]]
    status: int = 200
    anonymous: bool = False
    """It makes no player of a newcomer. A page does not wait for a list, so a player that came
    with one could replace the player of a table that was opened meanwhile."""
    long: bool = False
    """It reads whole logs or long lists. A door that serves strangers has each person's requests
    take turns, and drops those whose caller has gone."""
    max_bytes: int = MAX_BODY_BYTES


def too_large(max_bytes: int) -> Refused:
    """Only a route that takes a file has a limit of its own."""
    if max_bytes == MAX_BODY_BYTES:
        return refused(413, "body-too-large", kilobytes=max_bytes // 1024)
    return refused(413, "error.file-too-large", megabytes=max_bytes // 1024**2)


ROUTES = (
    Route("POST", "/tables", tables.create_table, 201),
    Route("GET", "/tables", tables.list_tables, anonymous=True),
    Route("GET", "/tables/{id}", tables.read_table),
    Route("DELETE", "/tables/{id}", tables.unlist_table),
    Route("POST", "/tables/{id}/moves", tables.make_move),
    Route("GET", "/tables/{id}/record", tables.read_record, anonymous=True, long=True),
    Route("GET", "/tables/{id}/scores", tables.read_scores, anonymous=True, long=True),
    Route("FOLLOW", "/tables/{id}/events", tables.follow_table),
    Route("POST", "/tables/{id}/join", seats.join),
    Route("POST", "/tables/{id}/sit", seats.change_seat),
    Route("POST", "/tables/{id}/swap", seats.swap_seats),
    Route("POST", "/tables/{id}/seats", seats.hand_over),
    Route("POST", "/tables/{id}/start", seats.start),
    Route("POST", "/tables/{id}/stand-in", seats.stand_in),
    Route("POST", "/tables/{id}/react", seats.react),
    Route("POST", "/tables/{id}/rematch", seats.rematch),
    Route("POST", "/tables/{id}/hint", reviews.give_hint),
    Route("POST", "/reviews", records.import_record, 201, max_bytes=MAX_RECORD_BYTES),
    Route(
        "POST",
        "/reviews/preview",
        records.preview_record,
        anonymous=True,
        long=True,
        max_bytes=MAX_RECORD_BYTES,
    ),
    Route("POST", "/reviews/{id}/rules", records.change_record_rules, long=True),
    Route("GET", "/reviews", records.list_records, anonymous=True, long=True),
    Route("GET", "/reviews/{id}", reviews.read_game, long=True),
    Route("GET", "/reviews/{id}/overview", overview.read_overview, anonymous=True, long=True),
    Route("DELETE", "/reviews/{id}", records.remove_record),
    Route("POST", "/reviews/{id}/{deal}/{seat}", reviews.review_deal),
    Route("GET", "/reviews/{id}/{deal}/{seat}/moves/{move}", reviews.weigh_move, anonymous=True),
    Route(
        "GET", "/reviews/{id}/{deal}/{seat}/steps", reviews.read_steps, anonymous=True, long=True
    ),
    Route("POST", "/reviews/{id}/{deal}/{seat}/branches", reviews.play_on_from, 201, long=True),
    Route("POST", "/analysis", analysis.change_board, anonymous=True),
    Route("POST", "/analysis/worth", analysis.weigh_position, anonymous=True),
    Route("POST", "/analysis/holders", analysis.locate_unseen_cards, anonymous=True),
    Route("POST", "/analysis/record", analysis.read_position_record, anonymous=True),
    Route("POST", "/analysis/tables", analysis.play_on_from_board, 201),
    Route("GET", "/lesson", lesson.read_lesson, anonymous=True),
    Route("POST", "/lesson/{name}", lesson.play_scene, anonymous=True),
    Route("GET", "/course", course.read_course, anonymous=True),
    Route("GET", "/course/{chapter}", course.read_chapter, anonymous=True),
    Route("POST", "/course/{chapter}/{step}", course.answer_step, anonymous=True),
    Route("GET", "/me/statistics", progress.read_statistics, anonymous=True, long=True),
    Route("GET", "/me/rating", rating.read_rating, anonymous=True, long=True),
    Route("GET", "/me/errors", progress.read_errors, anonymous=True, long=True),
    Route("GET", "/me/puzzles", progress.read_puzzles, anonymous=True, long=True),
    Route("POST", "/me/puzzles/{id}", progress.answer_puzzle, long=True),
    Route("GET", "/me/data", saving.summarize_data, anonymous=True, long=True),
    Route("POST", "/me/export", saving.export_data, long=True),
    Route("POST", "/me/import", bringing.import_data, max_bytes=MAX_FILE_BYTES, long=True),
    Route("POST", "/challenges/links", challenges.open_link, long=True),
    Route("POST", "/challenges/{id}/claim", challenges.claim_challenge, long=True),
    Route("POST", "/challenges", challenges.create_challenge, 201, long=True),
    Route("GET", "/challenges", challenges.list_challenges, anonymous=True),
    Route("GET", "/challenges/{id}", challenges.read_challenge, long=True),
    Route("DELETE", "/challenges/{id}", challenges.unlist_challenge),
    Route("POST", "/challenges/{id}/join", challenges.join_challenge, long=True),
    Route("POST", "/daily", daily.open_daily, long=True),
    Route("GET", "/daily/{date}", daily.read_daily, anonymous=True, long=True),
    Route("POST", "/daily/{date}/master", daily.have_master_play),
    Route("POST", "/pads", pads.create_pad, 201),
    Route("GET", "/pads", pads.list_pads, anonymous=True),
    Route("GET", "/pads/{id}", pads.read_pad),
    Route("DELETE", "/pads/{id}", pads.unlist_pad),
    Route("POST", "/pads/{id}/edits", pads.edit_pad),
    Route("POST", "/pads/{id}/sharing", pads.share_pad),
    Route("POST", "/pads/{id}/again", pads.play_again),
    Route("GET", "/pads/{id}/evening", pad_evening.read_evening, anonymous=True, long=True),
    Route("FOLLOW", "/pads/{id}/events", pads.follow_pad),
    Route("GET", "/pads/{id}/sheet", sheets.export_sheet, anonymous=True, long=True),
    Route("POST", "/sheets", sheets.import_sheet, 201, max_bytes=MAX_SHEET_BYTES),
    Route(
        "POST", "/sheets/preview", sheets.preview_sheet, anonymous=True, max_bytes=MAX_SHEET_BYTES
    ),
    Route("POST", "/clubs", clubs.create_club, 201),
    Route("GET", "/clubs", clubs.list_clubs, anonymous=True),
    Route("GET", "/clubs/{id}", clubs.read_club),
    Route("DELETE", "/clubs/{id}", clubs.unlist_club),
    Route("POST", "/clubs/{id}/edits", clubs.edit_club),
    Route("POST", "/clubs/{id}/invitation", clubs.invite_scorers),
    Route("POST", "/clubs/{id}/scorers", clubs.join_club),
    Route("DELETE", "/clubs/{id}/scorers/{scorer}", clubs.dismiss_scorer),
    Route("FOLLOW", "/clubs/{id}/events", clubs.follow_club),
    Route("GET", "/clubs/{id}/standings", club_results.read_standings, anonymous=True, long=True),
    Route("GET", "/clubs/{id}/games", club_results.list_club_games, anonymous=True, long=True),
    Route(
        "GET", "/clubs/{id}/people/{person}", club_results.read_person, anonymous=True, long=True
    ),
    Route("GET", "/clubs/{id}/tables", club_results.read_table_sizes, anonymous=True),
    Route("GET", "/clubs/{id}/matches", club_results.match_pad, anonymous=True),
    Route("GET", "/clubs/{id}/sheet", club_sheets.export_season, anonymous=True, long=True),
    Route("POST", "/clubs/{id}/sheets", club_sheets.import_season, max_bytes=MAX_SHEET_BYTES),
    Route("GET", "/presets", rules.list_presets, anonymous=True),
    Route("GET", "/options", rules.list_options, anonymous=True),
    Route("POST", "/rules", rules.check_rules, anonymous=True),
    Route("GET", "/rules/{code}", rules.read_rules_code, anonymous=True),
    Route("GET", "/rules/{code}/book", rules.read_rulebook, anonymous=True),
    Route("GET", "/server", site.describe_server, anonymous=True),
    Route("GET", "/qr", site.draw_qr, anonymous=True),
)
