"""Moves at a table, by people and by the bots that play for them."""

from typing import NamedTuple

from canasta.engine.judge import judge, way_out
from canasta.engine.moves import Move
from canasta.engine.view import View, view_of
from canasta.records.notation import read_move
from canasta.server.errors import Refusal
from canasta.server.protocol.commands import AtEntry
from canasta.server.tables.document import Member
from canasta.server.tables.table import Table


class BotTurn(NamedTuple):
    view: View
    level: str
    asks_partner: bool


def seat_view(table: Table, member: Member, command: AtEntry) -> View:
    """The member's view, if the command answers the position as it is now."""
    seat, match = table.require_seat(member), table.require_match()
    if (command.game, command.entry) != (match.id, match.entry):
        raise Refusal("stale", "The table had moved on, so that was not played.")
    if table.document.paused:
        raise Refusal("paused", "The host has paused the game.")
    return view_of(match.state, seat)


def play(table: Table, view: View, move: str) -> None:
    table.require_match().play(view.seat, read_move(move))


def check(view: View, move: str) -> None:
    judge(view, read_move(move))


def go_out(table: Table, view: View) -> None:
    moves = way_out(view)
    if not moves:
        raise Refusal("cannot-go-out", "You cannot go out now.")
    for move in moves:
        table.require_match().play(view.seat, move)


def undo(table: Table, view: View) -> None:
    match = table.require_match()
    if not table.document.settings.undo:
        raise Refusal("undo-off", "This table plays without undo.")
    if not match.log.can_undo(view.seat):
        raise Refusal("nothing-to-undo", "Only your melds of this turn can be taken back.")
    match.undo()


def resign(table: Table, member: Member, game: str) -> None:
    seat, match = table.require_seat(member), table.require_match()
    if game != match.id:
        raise Refusal("stale", "That game is over.")
    match.play(seat, Move("resign"))


def stand_in(table: Table, actor: Member, absent: Member) -> None:
    if not table.place_of(actor.id):
        table.require_host(actor)
    if absent.id in table.present:
        raise Refusal("is-present", f"{absent.name} is here.")
    if not absent.has_stand_in:
        absent.has_stand_in = True
        table.say(f"A bot plays for {absent.name} until they are back.")


def run_out_of_time(table: Table) -> None:
    clock, seat = table.document.clock, table.require_match().state.to_act
    if clock and seat:
        clock.ran_out = True
        table.say(f"Time is up for {table.names[seat]}, so a bot plays this turn.")


def has_person_as_partner(table: Table, seat: int) -> bool:
    partner = table.rules.partner_of(seat)
    return partner is not None and table.place(partner).member in table.people_playing()


def bot_turn(table: Table) -> BotTurn | None:
    """What a bot needs in order to move, if the next move is a bot's."""
    seat = table.match.state.to_act if table.match else None
    if not table.match or not seat or table.document.paused:
        return None
    place, clock = table.place(seat), table.document.clock
    is_late = clock is not None and clock.ran_out
    if place.member in table.people_playing() and not is_late:
        return None
    asks = has_person_as_partner(table, seat) and not is_late
    return BotTurn(view_of(table.match.state, seat), place.bot or "normal", asks)
