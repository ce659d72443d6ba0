"""Keeping an event and its tables in step. Every step can be repeated, so a crash loses nothing."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from canasta.server.errors import Conflict, Refusal
from canasta.server.events.event import Entrant, Event, Pairing, Result
from canasta.server.events.pairing import advance
from canasta.server.live.hub import Hub
from canasta.server.protocol.base import Settings
from canasta.server.protocol.http import PastGame
from canasta.server.tables import membership, seating
from canasta.server.tables.document import Document, Fixture
from canasta.server.tables.table import Table


async def current(hub: Hub, event_id: str) -> Event:
    """With the results of the games that have finished, and a table for each that is due."""
    event = await hub.store.papers.read(Event, event_id) if event_id.isalnum() else None
    if event is None:
        raise Refusal("no-such-event", "This link leads to no event.", 404)
    found = await hub.store.results(_tables_in_play(event))
    if any(found.values()):
        return await changed(hub, event, partial(_take_results, found))
    await _make_tables(hub, event, set(found))
    return event


async def changed(hub: Hub, before: Event, change: Callable[[Event], None]) -> Event:
    def apply(stored: Event | None) -> Event:
        event = stored or before
        change(event)
        advance(event)
        return event

    event = await hub.store.papers.change(Event, before.id, apply)
    await _make_tables(hub, event, set(await hub.store.results(_tables_in_play(event))))
    if event.log != before.log:  # the host has stepped in
        for link in {pairing.table for pairing in before.in_play() + event.in_play() if pairing.table}:
            async with hub.room(link) as room:
                await room.change(partial(_bring_into_line, event))
    return event


def _table_id(pairing: Pairing) -> str:
    return (pairing.table or "").partition("-")[0]


def _tables_in_play(event: Event) -> list[str]:
    return list(map(_table_id, event.in_play()))


def _take_results(found: dict[str, PastGame | None], event: Event) -> None:
    for pairing in event.in_play():
        if (game := found.get(_table_id(pairing))) and (winner := pairing.teams[game.winner - 1]) is not None:
            pairing.game, pairing.result = (
                game.id,
                Result(winner=winner, how="played", totals=game.totals, won_by=game.won_by),
            )


def _by_seat(event: Event, pairing: Pairing) -> list[Entrant]:
    teams = [event.teams[team] for team in pairing.teams if team is not None]
    return [event.person(person) for partners in zip(*teams, strict=True) for person in partners]


async def _make_tables(hub: Hub, event: Event, made: set[str]) -> None:
    for pairing in event.in_play():
        table_id, _, secret = (pairing.table or "").partition("-")
        if table_id in made:
            continue
        plan = event.plan
        settings = Settings(hints=False, undo=False, free_chat=not event.is_doubles, clock=plan.clock)
        fixture = Fixture(event=event.id, title=plan.title, minutes=plan.minutes)
        table = Table(
            table_id,
            Document(secret=secret, solo=False, rules=plan.rules, settings=settings, fixture=fixture),
        )
        seating.lay_out_places(table)
        for person in _by_seat(event, pairing):
            membership.join(table, person.name, person.device)
        table.document.chat.clear()
        with suppress(Conflict):  # another request has just made it
            await hub.store.save(None, table)


def _bring_into_line(event: Event, table: Table) -> None:
    pairing = next((each for each in event.in_play() if _table_id(each) == table.id), None)
    if pairing is None:
        if table.document.fixture:
            table.document.fixture.is_void = table.document.paused = True
        return
    for seat, person in enumerate(_by_seat(event, pairing), 1):
        membership.seat_substitute(table, seat, person.name, person.device)
