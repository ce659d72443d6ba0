"""Tables, their members' devices, games and their logs, papers, and who is present."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, String, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("id", String(32), primary_key=True),
        Column("version", Integer, nullable=False),
        Column("document", Text, nullable=False),
        Column("updated", Double, nullable=False),
    )
    op.create_table(
        "memberships",
        Column("device", String(64), primary_key=True),
        Column("table_id", String(32), ForeignKey("tables.id"), primary_key=True, index=True),
    )
    op.create_table(
        "games",
        Column("id", String(32), primary_key=True),
        Column("table_id", String(32), ForeignKey("tables.id"), nullable=False, index=True),
        Column("started", Double, nullable=False),
        Column("rules", Text, nullable=False),
        Column("summary", Text),
    )
    op.create_table(
        "entries",
        Column("game_id", String(32), ForeignKey("games.id"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("entry", Text, nullable=False),
    )
    op.create_table(
        "papers",
        Column("kind", String(32), primary_key=True),
        Column("id", String(64), primary_key=True),
        Column("version", Integer, nullable=False),
        Column("body", Text, nullable=False),
        Column("updated", Double, nullable=False),
    )
    op.create_table(
        "presences",
        Column("table_id", String(32), primary_key=True),
        Column("server", String(32), primary_key=True),
        Column("member", Integer, primary_key=True),
        Column("seen", Double, nullable=False),
    )
