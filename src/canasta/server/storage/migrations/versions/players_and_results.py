"""Players, their devices, who sat in each seat, and results."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, String, Text

revision = "3"
down_revision = "2"


def upgrade() -> None:
    for name in ("used_hints", "used_stand_in"):
        op.add_column("games", Column(name, Boolean))
    op.create_table(
        "players",
        Column("id", String(32), primary_key=True),
        Column("made", Double, nullable=False),
    )
    op.create_table(
        "devices",
        Column("id", String(64), primary_key=True),
        Column("player_id", String(32), ForeignKey("players.id"), nullable=False, index=True),
        Column("added", Double, nullable=False),
    )
    op.create_table(
        "seats",
        Column("game_id", String(32), ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        Column("seat", Integer, primary_key=True),
        Column("since", Integer, primary_key=True),
        Column("side", Integer, nullable=False),
        Column("player_id", String(32), ForeignKey("players.id"), index=True),
        Column("name", Text, nullable=False),
        Column("bot", String(32)),
        Column("has_stand_in", Boolean),
    )
    op.create_table(
        "results",
        Column("game_id", String(32), ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        Column("rule_set", Text, nullable=False),
        Column("rules_name", Text, nullable=False),
        Column("mode", String(32), nullable=False),
        Column("date", String(10), nullable=False),
        Column("ended", Double),
        Column("rounds", Integer, nullable=False),
        Column("winner", Integer, nullable=False),
        Column("won_by", String(32), nullable=False),
        Column("cause", String(32)),
        Column("used_hints", Boolean),
        Column("used_undo", Boolean),
        Column("used_stand_in", Boolean),
    )
    op.create_table(
        "result_sides",
        Column("game_id", String(32), ForeignKey("results.game_id", ondelete="CASCADE"), primary_key=True),
        Column("side", Integer, primary_key=True),
        Column("name", Text, nullable=False),
        Column("total", Integer, nullable=False),
        Column("best_round", Integer),
    )
    op.create_table(
        "histories",
        Column("game_id", String(32), ForeignKey("results.game_id", ondelete="CASCADE"), primary_key=True),
        Column("player_id", String(32), ForeignKey("players.id"), primary_key=True),
        Column("side", Integer, primary_key=True),
        Column("has_won", Boolean, nullable=False),
        Column("played", Double, nullable=False),
        Index("ix_histories_player_id_played", "player_id", "played"),
    )
