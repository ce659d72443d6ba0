"""How long servers have run, and for how many of those days each table has stood idle."""

from alembic import op
from sqlalchemy import Column, Double, Integer

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("tables", Column("idle_days", Integer, nullable=False, server_default="0"))
    uptime = op.create_table(
        "uptime",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("hours", Integer, nullable=False),
        Column("probed", Double, nullable=False),
    )
    op.bulk_insert(uptime, [{"id": 1, "hours": 0, "probed": 0}])
