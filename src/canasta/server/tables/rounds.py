"""From one round to the next: who is ready, whether it is the last, and dealing when all agree."""

from collections.abc import Set

from canasta.server.refusal import Refusal
from canasta.server.tables import seating
from canasta.server.tables.chat import announce
from canasta.server.tables.dealing import ask_for_rematch, next_players, start_game
from canasta.server.tables.document import Member
from canasta.server.tables.standing import take_stock
from canasta.server.tables.table import Table
from canasta.text import t


def mark_ready(table: Table, member: Member) -> None:
    if table.match and table.match.is_over and table.document.ready:
        return ask_for_rematch(table, member, agree=True)
    if not table.is_playing or table.require_match().state.to_act:
        raise Refusal("not-between-rounds", t("There is no round to wait for."))
    if member.id not in table.document.ready:
        table.document.ready.append(member.id)
    return None


def waiting_for(table: Table, present: Set[int]) -> list[int]:
    """The players who are still reading the score sheet, or have yet to agree to a rematch."""
    match, ready = table.match, table.document.ready
    if not match or match.state.to_act:
        return []
    if match.is_over:
        return [each for each in next_players(table) if ready and not (each in ready and each in present)]
    return [member for member in table.people_playing() if member not in ready]


def vote_last_round(table: Table, member: Member, agree: bool) -> None:
    table.require_seat(member)
    votes = table.document.last_round_votes
    if not table.require_match().state.to_act:
        raise Refusal("round-over", t("The round is over. Propose it in the next one."))
    if agree and member.id not in votes:
        votes.append(member.id)
    elif votes and not agree:
        votes.clear()
        announce(table, "play-on", name=member.name)


def follow_up(table: Table, *, was_playing: bool) -> None:
    document, match = table.document, table.match
    if match is None:
        return None
    votes = document.last_round_votes
    if votes and match.state.to_act and set(votes) >= set(table.people_playing()):
        match.end_with_this_round()
        announce(table, "last-round")
        votes.clear()
    if not match.state.to_act:
        votes.clear()
    if not match.state.to_act and document.ready and not waiting_for(table, table.present):
        if not was_playing:
            return start_game(table)
        if table.is_playing and not document.paused:
            seating.rotate(table, match.state.round)
            match.begin(table.kind.deal(document, match), table.names)
    return take_stock(table, match, was_playing=was_playing)
