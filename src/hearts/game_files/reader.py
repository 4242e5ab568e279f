"""Tells a file's form from its text, and reads it."""

import re
import unicodedata

from hearts.adapters.openspiel import openspiel_rules, read_histories
from hearts.core.errors import InputError, malformed
from hearts.core.laws import MAX_DEALS
from hearts.core.record import FORMAT, MAX_RECORD_BYTES, MAX_RECORD_MB, read_head, replay_deals
from hearts.core.rules import Rules
from hearts.core.standing import Standing
from hearts.core.text import decode, read_json, readings
from hearts.game_files.game_file import GameFile, RulesChoice
from hearts.game_files.pbn import is_pbn, read_pbn
from hearts.game_files.replaying import replay_transcripts
from hearts.game_files.transcript import broken, check_deal_count, unknown_form
from hearts.game_files.trick_lines import read_trick_lines
from hearts.game_files.typed_line import has_cards
from hearts.locales import Message

MAX_LINES = 100_000

_JSON = re.compile(r'[\s\[]*(?:\{\s*(?:["}]|$)|\]\s*$)')
_BROKEN_JSON = re.compile(rf"[\s\[]*\{{|.{{0,200}}{FORMAT}", re.DOTALL)
_HISTORY = re.compile(r"(?:[\s,;\[\]]*-?\d++){12}")


def read_game_file(
    data: bytes,
    choice: RulesChoice | None = None,
    *,
    most_deals: int | None = None,
    most_text_mb: int = MAX_RECORD_MB,
) -> GameFile:
    """Reads a game record, OpenSpiel histories, PBN, or text with a trick to a line.

    A file past a limit is refused before any deal is played through. `most_text_mb` is the limit
    for every form but the record.
    """
    choice, text = choice or RulesChoice(), _text_of(data)
    # A PBN file may begin with a comment in braces.
    if _JSON.match(text) or (not is_pbn(text) and _BROKEN_JSON.match(text)):
        return read_record(read_json(text), choice, most_deals)
    if len(data) > most_text_mb * 1024**2:
        raise malformed("file-too-large", megabytes=most_text_mb)
    if _HISTORY.match(unicodedata.normalize("NFKC", text.lstrip()[:200]).partition("\n")[0]):
        return _read_histories(text, choice, most_deals)
    text = re.sub("\r\n?", "\n", text)
    if not (is_pbn(text) or has_cards(text)):
        raise unknown_form()
    if text.count("\n") > MAX_LINES:
        raise broken("too-many-lines", most=MAX_LINES)
    most = most_deals or MAX_DEALS
    if is_pbn(text):
        return replay_transcripts("pbn", read_pbn(text, most), choice)
    return replay_transcripts("tricks", read_trick_lines(text, most, _players(choice)), choice)


def read_record(record: object, choice: RulesChoice, most_deals: int | None = None) -> GameFile:
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise _with_the_forms(malformed("not-a-record", format=FORMAT))
    head = read_head(record | _other_rules(record.get("rules") or {}, choice))
    check_deal_count(len(head.deals), most_deals)
    game = replay_deals(head)
    start = Standing(head.rules, head.start_totals, head.first_deal, carry=head.start_carry)
    deals = game.deals if game else ()
    return GameFile("record", head.preset, start, head.players, deals, game, record.get("seats"))


def _players(choice: RulesChoice) -> int:
    """Returns how many play where the file does not show it."""
    rules = choice.named[1] if choice.named else Rules()
    return Rules(players=choice.changes.get("players", rules.players)).players


def _text_of(data: bytes) -> str:
    if len(data) > MAX_RECORD_BYTES:
        raise malformed("file-too-large", megabytes=MAX_RECORD_MB)
    if not data.strip():
        raise malformed("empty-file")
    try:
        # PBN's own character set is Latin-1, which lacks the bytes that begin Japanese letters.
        if is_pbn(data.decode("latin-1")) and not re.search(b"[\x81-\x9f]", data):
            found = readings(data, "en")
            return found.get("utf_8") or data.decode("latin-1")
        return decode(data)
    except InputError as error:
        raise _with_the_forms(error) from None


def _with_the_forms(error: InputError) -> InputError:
    return InputError(
        error.reason,
        Message("files.not-one-of-the-forms", cause=error.message, forms=Message("files.forms")),
    )


def _other_rules(own: object, choice: RulesChoice) -> dict[str, object]:
    if not isinstance(own, dict):
        return {}
    if choice.named is None:
        return {"rules": {**own, **choice.changes}}
    # The hands are already dealt, so what the record says of the deck still holds.
    deck = {name: own[name] for name in ("players", "widow", "removed") if name in own}
    preset, rules = choice.named
    return {"preset": preset, "rules": rules.replace(**{**deck, **choice.changes}).to_dict()}


def _read_histories(text: str, choice: RulesChoice, most_deals: int | None) -> GameFile:
    check_deal_count(sum(1 for line in text.splitlines() if line.strip()), most_deals)
    preset, rules = choice.named or ("classic", openspiel_rules())
    rules = rules.replace(**choice.changes)
    deals = list(read_histories(text, rules))
    start, players = Standing.start(rules), ("",) * rules.players
    return GameFile("openspiel", preset, start, players, deals, rules_assumed=not choice.named)
