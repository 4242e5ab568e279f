"""Plays transcribed deals through under the first rules that allow them."""

from dataclasses import replace
from typing import cast

from hearts.core.cards import texts
from hearts.core.deal import Deal
from hearts.core.errors import InputError, malformed
from hearts.core.game import Game
from hearts.core.laws import MAX_DEALS
from hearts.core.record import read_deal
from hearts.core.rules import Rules
from hearts.core.standing import Standing
from hearts.game_files.game_file import Form, GameFile, RulesChoice
from hearts.game_files.likely_rules import likely_rules, unlikely_lines
from hearts.game_files.transcript import Transcript, Transcripts, broken, check_deal_count, on_line
from hearts.locales import Message


def replay_transcripts(form: Form, read: Transcripts, choice: RulesChoice) -> GameFile:
    *stricter, loosest = likely_rules(read, choice)
    ruled_out: list[Message] = []
    for preset, rules in stricter:
        try:
            _check_likely(read, rules)
            file = _replayed(form, read, preset, rules)
            break
        except InputError as error:
            if error.reason == "opener-needed":  # That says nothing against these rules.
                raise
            title = Message(f"preset.{preset}")
            ruled_out.append(Message("files.ruled-out", rules=title, cause=error.message))
    else:
        file = _replayed(form, read, *loosest)
    notes = [*ruled_out[:1], *read.notes]
    if len(file.deals) > 1:
        notes.append(Message("files.one-game" if file.game else "files.separate-deals"))
    if file.deals[-1].number >= len(file.deals):
        notes.append(Message("files.numbered-by-lead", name=read.names[0] or "1"))
    return replace(file, rules_assumed=choice.named is None, notes=notes)


def _check_likely(read: Transcripts, rules: Rules) -> None:
    for line in (line for deal in read.deals for line in unlikely_lines(deal, rules)):
        with on_line(line):
            raise broken("early-penalty")


def _replayed(form: Form, read: Transcripts, preset: str, rules: Rules) -> GameFile:
    game = _as_one_game(read, rules) if read.same_players else None
    deals = list(game.deals) if game else []
    for each in () if game else read.deals:
        deals.append(_deal(each, _level_start(each, rules, deals), read))
    return GameFile(form, preset, deals[0].start, read.names, deals, game)


def _as_one_game(read: Transcripts, rules: Rules) -> Game | None:
    """Returns None if the game would be over before the last deal, or would skip or leave one."""
    deals: list[Deal] = []
    for each in read.deals:
        start = _level_start(each, rules, deals)
        if deals:
            result = deals[-1].result
            if result is None or result.after.over or result.after.number != start.number:
                return None
            start = result.after
        deals.append(_deal(each, start, read))
    return Game.of_deals(deals)


def _level_start(deal: Transcript, rules: Rules, earlier: list[Deal]) -> Standing:
    """Where the first lead goes round the table, it is a deal's number that says who has it."""
    number = earlier[-1].number + 1 if earlier else 0
    if rules.opening == "rotate" and deal.opener is not None:
        number += (deal.opener - number) % rules.players
    check_deal_count(number + 1, MAX_DEALS)
    return replace(Standing.start(rules), number=number)


def _deal(deal: Transcript, start: Standing, read: Transcripts) -> Deal:
    rules = start.rules
    for seat, hand in deal.hands.items():
        if len(hand) != rules.hand_size:
            with on_line(deal.hand_lines[seat]):
                raise malformed("wrong-hand-size", size=rules.hand_size, found=len(hand))
    written = {
        "opener": deal.opener,
        "hands": [hand and texts(hand) for hand in deal.known_hands(rules.hand_size, rules.deck)],
        "widow": deal.widow and texts(deal.widow),
        "plays": texts(play.card for play in deal.plays),
    }
    try:
        return read_deal(start, written)
    except InputError as error:
        raise _on_its_line(error, deal, read) from None


def _on_its_line(error: InputError, deal: Transcript, read: Transcripts) -> InputError:
    """A record's refusal says which deal and trick. This says which line, and whose card."""
    where = error.message.args
    cause, line, name = cast(Message, where["cause"]), deal.line, ""
    if "trick" in where:
        line = deal.plays[(cast(int, where["trick"]) - 1) * deal.players].line
        name = read.names[cast(int, where["seat"]) - 1] if "seat" in where else ""
    elif "opener" in error.reason and deal.plays:
        line = deal.plays[0].line
    if name:
        return type(error)(
            error.reason, Message("files.at-play", line=line, name=name, cause=cause)
        )
    return type(error)(error.reason, Message("error.in-line", line=line, cause=cause))
