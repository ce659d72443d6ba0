"""The database as the rest of the server uses it. Every call runs off the event loop, in one transaction."""

import secrets

from sqlalchemy import Connection, Engine

from canasta.server.storage.batching import Batches, Write
from canasta.server.storage.database import is_shared
from canasta.server.storage.papers import Papers
from canasta.server.storage.presence import announce
from canasta.server.storage.transactions import Transactions


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.server = secrets.token_hex(8)  # tells this process from others
        self.is_shared = is_shared(engine)
        transactions = Transactions(engine)
        self.run = transactions.run
        self.check_health = transactions.check_health
        self.close = transactions.close
        self.papers = Papers(self.run)
        self._batches = Batches(self.run)

    async def save(self, table_id: str, write: Write) -> None:
        """Commit a change to a table, all or nothing, and tell other servers. Raises Conflict."""

        def write_and_announce(connection: Connection) -> None:
            write(connection)
            announce(connection, self.server, table_id)

        # Servers that each locked several tables at once could deadlock.
        await (self.run(write_and_announce) if self.is_shared else self._batches.write(write))
