"""Random seasons, written down in the layouts that people keep."""

import csv
import datetime
import io
import random
from typing import NamedTuple

from hearts import Rules
from hearts.core.errors import InputError
from hearts.core.standing import Standing
from hearts.pad.entries import Numbers, Taken
from hearts.pad.form import form_for
from hearts.pad.scores import score_row
from hearts.pad.sheets.reader import read_sheet
from tests.support.workbooks import as_workbook

PRESETS = ["classic"] * 4 + ["black-lady"] * 3 + ["omnibus", "pink-lady", "spot", "hearts-only"]
PEOPLE = {
    "en": "Ann Bob Cy Dee Eve Finn Gus Hal Ida Jo Kim Lou Mom Dad player_1 P2",
    "ja": "花子 太郎 さくら ゆい 健 田中 鈴木 母 父 おばあちゃん ケン 佐藤 一郎 三木",
}
# The reader knows few of these. A heading is also often nonsense.
HEADINGS = {
    "game": ("Game game_id Match Session Rubber G", "ゲーム 試合 対局 半荘 第何戦 セット"),
    "deal": ("Deal Hand hand_id Round Turn H#", "ラウンド 回 局 ディール 手番 何回目"),
    "name": ("Player Name who Member Person", "名前 プレイヤー 氏名 メンバー 選手"),
    "points": ("Points Score total_score Pts Penalty", "得点 点数 失点 スコア 合計"),
    "row id": ("id Row Ref Entry Key", "番号 連番 ID 整理番号"),
    "long id": ("uid Ticket table_id Code", "管理番号 コード 卓ID"),
    "flag": ("Moon shot_moon Checked Paid Redeal", "ムーン 確認 済 総取り"),
    "dealer": ("Dealer Dealt_by Scorer", "親 配った人 記録係"),
    "seat": ("dealer_seat Button Lead", "親の席 席番 先手"),
    "pass": ("Pass Direction Swap", "パス 交換 向き"),
    "from": ("received_cards_from From Passer", "もらった相手 交換元"),
    "date": ("Date Played When Night", "日付 開催日 いつ"),
    "note": ("Notes Gossip Story", "メモ ひとこと 感想"),
    "sum": ("Sum Check All Proof", "計 検算 全員分"),
    "minutes": ("Minutes Length mins", "分 所要 かかった時間"),
    "rank": ("Rank Finish Pos", "順位 着 何位"),
}
EXTRAS = ["row id", "long id", "flag", "dealer", "seat", "pass", "date", "note", "sum", "minutes"]


class Game(NamedTuple):
    names: list
    rows: list
    date: datetime.date


def random_deal(standing, rng):
    """Hearts fall a few at a time, and one deal in twelve is miscounted."""
    rules = standing.rules
    form, seats = form_for(rules), range(rules.players)
    luck = [rng.random() ** (12 if rng.random() < 0.1 else 1) for _ in seats]
    hearts = []
    while len(hearts) < len(form.counted):
        hearts += rng.choices(seats, luck) * rng.randint(1, 4)
    cards = {card: rng.choices(seats, luck)[0] for card in form.named}
    counts = tuple(map(hearts[: len(form.counted)].count, seats))
    row = score_row(standing, Taken(cards, counts))
    if rng.random() >= 1 / 12:
        return row
    points, seat = list(row.points), rng.choice(seats)
    slip = rng.choice([1, 1, 1, 2, 2, 3, 10, 13])
    points[seat] += -slip if points[seat] >= slip and rng.random() < 0.5 else slip
    return score_row(standing, Numbers(tuple(points)))


class Season:
    """The games, and one person's habits in writing them down."""

    def __init__(self, rng, *, games=None, finals=False, tiny=False):
        """A `tiny` season is one to three deals, or the final scores of one to three games."""
        self.rng, self.language = rng, rng.choice(["en", "ja"])
        self.preset = rng.choice(PRESETS)
        players = rng.choice([3, 4, 4, 4, 4, 4, 5, 5, 6, 7])
        self.roster = rng.sample(
            PEOPLE[self.language].split(), players + rng.choice([0, 0, 0, 1, 4])
        )
        self.rules = Rules.preset(self.preset, players=players)
        self.sign = -1 if self.rules.show_minus and rng.random() < 0.5 else 1
        self.cells = rng.choice(["points", "points", "totals", "totals", "countdown"])
        self.nought = rng.choice([0, 0, 0, ""]) if self.cells == "points" and not finals else 0
        self.numbered = rng.choice(["{}", "{}", "{}", "R{}" if self.language == "en" else "{}回戦"])
        self.headings = {}
        self.games, day = [], datetime.date(2026, 1, 9)
        count = games or rng.choice(([1, 2, 3] if finals else [1]) if tiny else [1, 2, 3, 4, 6])
        for number in range(count):
            names = sorted(rng.sample(self.roster, players), key=self.roster.index)
            # The last game may still be going on.
            most = rng.randint(3, 6) if number == count - 1 and rng.random() < 0.3 else 99
            most = rng.randint(1, 3) if tiny else most
            rows, standing = [], Standing.start(self.rules)
            while not standing.over and (finals or len(rows) < most):
                rows.append(random_deal(standing, rng))
                standing = rows[-1].after
            day += datetime.timedelta(rng.choice([0, 7]))
            self.games.append(Game(names, rows, day))
        self.roster = [name for name in self.roster if any(name in g.names for g in self.games)]

    def heading(self, what):
        rng = self.rng
        while what not in self.headings:
            letters = "bcdfgklmnprstvz" if self.language == "en" else "あかさたなはまやらわ"
            word = rng.choice(HEADINGS[what][self.language == "ja"].split())
            word = "".join(rng.choices(letters, k=4)) if rng.random() < 0.25 else word
            if word not in self.headings.values():
                self.headings[what] = word
        return self.headings[what]

    def numbers(self, game, row):
        """Returns what is written for each player."""
        if self.cells == "countdown":
            written = [self.rules.target - total for total in row.after.totals]
        else:
            kept = row.points if self.cells == "points" else row.after.totals
            written = [self.sign * number or self.nought for number in kept]
        return dict(zip(game.names, written, strict=True))

    def final(self, game):
        totals = game.rows[-1].after.totals
        return dict(zip(game.names, (self.sign * total for total in totals), strict=True))

    def labels(self, kinds, number, game, row, place):
        """Returns the cells of a row that hold no scores."""
        deal, rng = row.after.number, self.rng
        passes = "left right across hold" if self.language == "en" else "左 右 向かい なし"
        values = {
            "game": number,
            "deal": self.numbered.format(deal),
            "row id": place,
            "long id": 48200 + 17 * number,
            "flag": int(row.shooter is not None),
            "dealer": game.names[(deal - 1) % len(game.names)],
            "seat": 1 + (deal - 1) % len(game.names),
            "pass": passes.split()[(deal - 1) % 4],
            "date": game.date.isoformat(),
            "note": rng.choice(["", "", "", "", "close one", "お茶", "2 queens?"]),
            "sum": sum(row.points),
            "minutes": rng.randint(3, 12),
        }
        return {self.heading(kind): values[kind] for kind in kinds}

    def extras(self, *, never=()):
        kinds = [kind for kind in EXTRAS if kind not in never]
        return self.rng.sample(kinds, self.rng.choice([0, 0, 1, 1, 2, 3]))

    def table(self, records, order=None):
        """Returns a row of headings and the rows, with the columns in any order."""
        headings = list(dict.fromkeys(key for record in records for key in record))
        order = order or self.rng.random()
        if order > 0.4:
            random.Random(order).shuffle(headings)
        return [headings, *([record.get(key, "") for key in headings] for record in records)]

    def deal_records(self, kinds, games):
        records = []
        for number, game in games:
            for row in game.rows:
                labels = self.labels(kinds, number, game, row, len(records) + 1)
                records.append(labels | self.numbers(game, row))
        return records

    def blocks(self):
        """Returns a table for each game, with a row for each deal."""
        kinds = ["deal"] * (self.rng.random() < 0.7) + self.extras()
        has_totals, order = self.rng.random() < 0.4 and self.cells == "points", self.rng.random()
        tables = []
        for number, game in enumerate(self.games, 1):
            records = self.deal_records(kinds, [(number, game)])
            if has_totals:
                label = {self.heading("deal"): "Total" if self.language == "en" else "合計"}
                records.append((label if "deal" in kinds else {}) | self.final(game))
            tables.append(self.table(records, order))
        return tables

    def stacked(self, tables):
        title = self.rng.choice(["", "Game {}", "第{}試合", "Friday, table {}"])
        gap = [[]] * self.rng.choice([0, 1, 2])
        above = (gap + [[title.format(n)]] * bool(title) for n in range(1, len(tables) + 1))
        return [row for top, table in zip(above, tables, strict=True) for row in (*top, *table)]


def games_by_a_column(season):
    kinds = season.rng.choice([["game", "deal"], ["game", "deal"], ["game"], ["deal"]])
    return season.table(season.deal_records(kinds + season.extras(), enumerate(season.games, 1)))


def a_row_for_each_player_and_deal(season):
    rng = season.rng
    kinds = rng.choice([["game", "deal"], ["game", "deal"], ["game"]]) + season.extras()
    by_player, passer = rng.random() < 0.4, rng.random() < 0.3
    records = []
    for number, game in enumerate(season.games, 1):
        deals = [(row, season.labels(kinds, number, game, row, 0)) for row in game.rows]
        seats = range(len(game.names))
        pairs = [(seat, deal) for deal in deals for seat in seats]
        for seat, (row, labels) in sorted(pairs, key=lambda pair: pair[0] * by_player):
            name = game.names[seat]
            record = {season.heading("name"): name}
            record[season.heading("points")] = season.numbers(game, row)[name]
            if passer:
                record[season.heading("from")] = game.names[
                    seat - row.before.number % len(seats) - 1
                ]
            if "row id" in kinds:
                record[season.heading("row id")] = len(records) + 1
            records.append(labels | record)
    return season.table(records)


def players_in_rows(season):
    rng, tables = season.rng, []
    has_totals = rng.random() < 0.4 and season.cells == "points"
    for game in season.games:
        records = [{season.heading("name"): name} for name in game.names]
        for record, name in zip(records, game.names, strict=True):
            for row in game.rows:
                record[season.numbered.format(row.after.number)] = season.numbers(game, row)[name]
            if has_totals:
                record[season.heading("sum")] = season.final(game)[name]
        tables.append(records)
    if rng.random() < 0.5:
        order = rng.random()
        return season.stacked([season.table(records, order) for records in tables])
    numbered = enumerate(tables, 1)
    return season.table(
        [{season.heading("game"): n} | each for n, rows in numbered for each in rows]
    )


def games_in_blocks(season):
    return season.stacked(season.blocks())


def games_side_by_side(season):
    tables = season.blocks()[:4]
    del season.games[4:]
    rows = [[] for _ in range(max(map(len, tables)))]
    for table in tables:
        for n, row in enumerate(rows):
            row += [*(table[n] if n < len(table) else [""] * len(table[0])), ""]
    return rows


def games_on_worksheets(season):
    return {f"Sheet{n}": table for n, table in enumerate(season.blocks(), 1)}


def final_scores(season):
    rng, records = season.rng, []
    shape = rng.choice(["a row a game", "a row a game", "a row a player", "games along the top"])
    if shape == "games along the top":
        for name in season.roster:
            played = ((n, season.final(game)) for n, game in enumerate(season.games, 1))
            scores = {season.numbered.format(n): final.get(name, "") for n, final in played}
            records.append({season.heading("name"): name} | scores)
        return season.table(records)
    kinds = season.extras(never=["seat", "pass", "sum"])
    kinds += ["game"] * (shape == "a row a player" or rng.random() < 0.7)
    has_ranks = rng.random() < 0.4
    for number, game in enumerate(season.games, 1):
        labels = season.labels(kinds, number, game, game.rows[-1], number)
        if shape == "a row a game":
            records.append(labels | season.final(game))
            continue
        for (name, total), rank in zip(
            season.final(game).items(), game.rows[-1].after.ranks, strict=True
        ):
            record = {season.heading("name"): name, season.heading("points"): total}
            records.append(labels | record | ({season.heading("rank"): rank} if has_ranks else {}))
    return season.table(records)


LAYOUTS = [
    games_by_a_column,
    a_row_for_each_player_and_deal,
    players_in_rows,
    games_in_blocks,
    games_side_by_side,
    games_on_worksheets,
    final_scores,
]


def written(layout, seed, games=None, *, tiny=False):
    """Returns a random season, and the file that holds it in this layout."""
    rng = random.Random(f"{layout.__name__} {seed}")
    season = Season(rng, games=games, finals=layout is final_scores, tiny=tiny)
    rows = layout(season)
    if isinstance(rows, dict):
        return season, as_workbook(**rows)
    text = io.StringIO()
    csv.writer(text, delimiter=rng.choice(",,;\t")).writerows(rows)
    return season, text.getvalue().encode()


def outcome(season, data):
    """Returns "right" if every total and winner is, "asked", "refused", or else what went wrong.

    That is "misread" where no game was played to its end or read so, and otherwise "wrong".
    """
    try:
        sheet = read_sheet(data, code=season.preset, language=season.language)
    except InputError as error:
        return "asked" if error.reason == "ambiguous-sheet" else "refused"
    read = [_result(game.scores.names, game.scores.standing) for game in sheet.games]
    played = [_result(game.names, game.rows[-1].after) for game in season.games]
    if read == played:
        return "right"
    return "wrong" if any(winners for _, winners in read + played) else "misread"


def _result(names, standing):
    return dict(zip(names, standing.totals, strict=True)), {names[n] for n in standing.winners}
