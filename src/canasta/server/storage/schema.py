"""The database's tables as they are now. Every change to them needs a migration."""

from sqlalchemy import Column, Double, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("document", Text, nullable=False),
    Column("updated", Double, nullable=False),
    Column("idle_days", Integer, nullable=False, server_default="0"),  # of uptime, since it last changed
)

memberships = Table(
    "memberships",
    metadata,
    Column("device", String(64), primary_key=True),
    Column("table_id", ForeignKey("tables.id"), primary_key=True, index=True),
)

games = Table(
    "games",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("table_id", ForeignKey("tables.id"), nullable=False, index=True),
    Column("started", Double, nullable=False),
    Column("rules", Text, nullable=False),
    Column("summary", Text),  # once the game is over
)

entries = Table(
    "entries",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("entry", Text, nullable=False),
)

papers = Table(
    "papers",
    metadata,
    Column("kind", String(32), primary_key=True),
    Column("id", String(64), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("body", Text, nullable=False),
    Column("updated", Double, nullable=False),
)

uptime = Table(  # one row
    "uptime",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("hours", Integer, nullable=False),  # in which any server ran
    Column("probed", Double, nullable=False),  # written to find out whether anything can be
)

presences = Table(  # only where servers share the database
    "presences",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("server", String(32), primary_key=True),
    Column("member", Integer, primary_key=True),
    Column("seen", Double, nullable=False),
)
