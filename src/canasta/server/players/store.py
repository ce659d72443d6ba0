"""Players, and the devices by which they are known."""

import time

from sqlalchemy import Connection, delete, insert, select

from canasta.server.storage.schema import devices, players
from canasta.server.storage.statements import upsert
from canasta.server.tokens import LINK_LENGTH, new_token


def player_with(connection: Connection, device: str) -> str | None:
    """For a mere look, which makes nobody."""
    player: str | None = connection.scalar(select(devices.c.player_id).where(devices.c.id == device))
    return player


def enrol(connection: Connection, device: str) -> str:
    """The player of a device that sits or acts, made if need be.

    Enrol several devices in sorted order, or two servers could deadlock.
    """
    if known := player_with(connection, device):
        return known
    player, now = new_token(LINK_LENGTH), time.time()
    connection.execute(insert(players).values(id=player, made=now))
    claim = (
        upsert(connection, devices).values(id=device, player_id=player, added=now).on_conflict_do_nothing()
    )
    if connection.scalar(claim.returning(devices.c.id)):
        return player
    connection.execute(delete(players).where(players.c.id == player))  # another server was first
    return enrol(connection, device)
