"""Players, seats and results for what the first release stored.

It knows that release's formats by itself, since today's models will change. A log names those who were
dealt a hand, so a seat is a player's only if the name has always been theirs at that table.
"""

import json
import secrets
import time
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from alembic import op
from sqlalchemy import Connection, MetaData, Row, func, insert, select

revision = "4"
down_revision = "3"

Json = dict[str, Any]

_DEFAULTS: Json = {"members": [], "members_ever": 0, "places": [], "game": None, "chat": [], "fixture": None}
# Announcements after which a name may be somebody else's.
_DOUBTS = (
    "{name} has left.",
    " has removed {name}.",
    " has given the seat of {name} to ",
    "{name} is now called ",
    " plays in place of {name}.",
)
_BOT_NAMES = ("Rosa", "Mateo", "Clara", "Hugo", "Lola", "Bruno", "Inés", "Tomás", "Pilar", "Diego")


class _Game(NamedTuple):
    id: str
    started: float
    rules: Json
    summary: Json | None
    log: dict[int, Json]  # by number, without the moves
    length: int

    def side_of(self, seat: int) -> int:
        players: int = self.rules["players"]
        return (seat - 1) % (2 if players == 4 and self.rules["deal"]["partnerships"] else players) + 1

    def dealt(self) -> Iterator[tuple[int, int, str]]:
        """The entry, the seat and the name."""
        for number, entry in self.log.items():
            for seat, name in entry.get("names", {}).items():
                yield number, int(seat), name


def upgrade() -> None:
    database = _Database(op.get_bind())
    papers, tables = database.tables["papers"], database.tables["tables"]
    for row in database.all(select(papers.c.id).where(papers.c.kind.in_(("Bookmarks", "SavedRules")))):
        database.player_of(row.id)
    for table in database.all(select(tables.c.id)):
        (stored,) = database.all(select(tables.c.document).where(tables.c.id == table.id))
        _convert_table(database, _DEFAULTS | json.loads(stored.document), list(database.games_at(table.id)))


class _Database:
    def __init__(self, connection: Connection) -> None:
        found = MetaData()
        found.reflect(connection)
        self.tables = found.tables
        self._connection = connection
        self._players = {row.id: row.player_id for row in self.all(select(self.tables["devices"]))}

    def all(self, query: Any) -> Sequence[Row[Any]]:
        return self._connection.execute(query).all()

    def add(self, table: str, /, **row: object) -> None:
        self._connection.execute(insert(self.tables[table]), row)

    def player_of(self, device: str) -> str:
        if device not in self._players:
            player = self._players[device] = secrets.token_hex(10)
            self.add("players", id=player, made=time.time())
            self.add("devices", id=device, player_id=player, added=time.time())
        return str(self._players[device])

    def games_at(self, table_id: str) -> Iterator[_Game]:
        games, entries = self.tables["games"], self.tables["entries"]
        for game in self.all(select(games).where(games.c.table_id == table_id)):
            is_own, is_move = entries.c.game_id == game.id, entries.c.entry.startswith('{"kind":"move"')
            rows = self.all(select(entries).where(is_own, ~is_move).order_by(entries.c.number))
            log = {row.number: json.loads(row.entry) for row in rows}
            ((length,),) = self.all(select(func.count()).where(is_own))
            summary = json.loads(game.summary) if game.summary else None
            yield _Game(game.id, game.started, json.loads(game.rules), summary, log, length)


def _convert_table(database: _Database, document: Json, games: list[_Game]) -> None:
    players = {member["id"]: database.player_of(member["device"]) for member in document["members"]}
    certain = {
        member["name"]: players[member["id"]]
        for member in document["members"]
        if _has_kept_name(document, member["name"]) and _tally_agrees(member, games)
    }
    if document["members_ever"] == 1 and 1 in players:  # whoever is no bot is that person, under any name
        dealt = {name for game in games for _, _, name in game.dealt()}
        certain |= dict.fromkeys(dealt.difference(_BOT_NAMES), players[1])
    for game in games:
        seats = _seats(document, game, certain, players)
        for row in seats:
            database.add("seats", game_id=game.id, side=game.side_of(row["seat"]), **row)
        if game.summary:
            _add_result(database, game, game.summary, seats)


def _has_kept_name(document: Json, name: str) -> bool:
    chat = document["chat"]
    is_chat_whole = not chat or chat[0]["number"] == 1
    has_nobody_gone = document["members_ever"] == len(document["members"]) and not document["fixture"]
    announced = [line["text"] for line in chat if line["name"] is None]
    is_doubted = any(doubt.format(name=name) in text for doubt in _DOUBTS for text in announced)
    return (is_chat_whole or has_nobody_gone) and not is_doubted


def _tally_agrees(member: Json, games: list[_Game]) -> bool:
    """The table counted each member's games and wins, whatever they were called."""
    played = {
        (game.id, game.side_of(seat) == game.summary["winner"])
        for game in games
        for _, seat, name in game.dealt()
        if game.summary and name == member["name"]
    }
    return (member["games"], member["wins"]) == (len(played), sum(has_won for _, has_won in played))


def _seats(document: Json, game: _Game, certain: dict[str, str], players: dict[int, str]) -> list[Json]:
    """A row for each change. The table's places tell of its current game too."""
    is_current = game.id == document["game"]
    is_in_play = is_current and not game.summary
    places, members = document["places"], {member["id"]: member for member in document["members"]}
    bots = {place["bot_name"]: place["bot"] for place in places if is_current}
    seated = {members[place["member"]]["name"] for place in places if place["member"] and is_in_play}
    rows: list[Json] = []
    latest: dict[int, tuple[object, ...]] = {}

    def sit(since: int, seat: int, name: str, player: str | None, stand_in: bool | None = None) -> None:
        if stand_in or latest.get(seat) != (name, player):
            latest[seat] = (name, player)
            sitter = {"name": name, "player_id": player, "bot": bots.get(name), "has_stand_in": stand_in}
            rows.append({"seat": seat, "since": since, **sitter})

    for number, seat, name in game.dealt():
        sit(number, seat, name, certain.get(name) if game.summary or name in seated else None)
    for seat, place in enumerate(places[: game.rules["players"]] if is_in_play else (), 1):
        if member := members.get(place["member"]):
            sit(game.length, seat, member["name"], players[member["id"]], member["has_stand_in"])
        else:
            sit(game.length, seat, place["bot_name"], None)
    return rows


def _add_result(database: _Database, game: _Game, summary: Json, seats: list[Json]) -> None:
    scored = [entry for entry in game.log.values() if entry["kind"] == "score"]
    winner, won_by, breach = scored[-1]["outcome"]
    cause = "twist" if breach.startswith("That goes against the twist") else "pile-taken" if breach else None
    if breach and won_by == "resignation":
        won_by, cause = "forfeit", "time-outs"
    database.add(
        "results",
        game_id=game.id,
        rule_set=game.rules["id"],
        rules_name=summary["rules"],
        mode=game.rules["mode"],
        date=summary["date"],
        rounds=summary["rounds"],
        winner=winner,
        won_by=won_by,
        cause=cause,
        used_hints=False if game.rules["mode"] == "strict" else None,
        used_undo=any(entry["kind"] == "undo" for entry in game.log.values()),
    )
    for side, (name, total) in enumerate(zip(summary["sides"], summary["totals"], strict=True), 1):
        rounds = [sum(line[1] for line in entry["sheet"][side - 1]) for entry in scored if entry["sheet"]]
        best = max(rounds, default=None)
        database.add("result_sides", game_id=game.id, side=side, name=name, total=total, best_round=best)
    for player, side in {(row["player_id"], game.side_of(row["seat"])) for row in seats if row["player_id"]}:
        won = side == winner
        database.add(
            "histories", game_id=game.id, player_id=player, side=side, has_won=won, played=game.started
        )
