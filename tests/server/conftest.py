import pytest


@pytest.fixture
def gather(player):
    """Brings people to a table of friends. The first is its host."""

    def gather(*names, rules="classic", mode="guided"):
        host = player(names[0]).make_table(rules={"id": rules, "mode": mode}).connect()
        people = [host, *(player(name).join(host.link).connect() for name in names[1:])]
        return [each.sync() for each in people]

    return gather
