"""Starting games and rounds, and what follows from any change: the next deal, the tally, the clock."""

import time
from collections.abc import Set

from canasta.server.games.match import Match
from canasta.server.refusal import Refusal
from canasta.server.tables import seating, timekeeping
from canasta.server.tables.document import Member
from canasta.server.tables.table import Table
from canasta.server.tokens import LINK_LENGTH, new_token


def deal(table: Table, member: Member) -> None:
    """A new game. The host starts one from the lobby, and any player a rematch with everybody here."""
    document = table.document
    if table.match:
        ask_for_rematch(table, member, agree=True)
        if set(_next_players(table)) <= table.present:
            start_game(table)
        return
    table.require_host(member)
    unaware = [each for each in document.rules_unseen_by if each in table.present and table.place_of(each)]
    if unaware:
        names = " and ".join(table.member(each).name for each in unaware)
        raise Refusal("rules-unseen", f"The rules have changed, and {names} must tap OK before the deal.")
    _require_a_player(table)
    start_game(table)


def ask_for_rematch(table: Table, member: Member, *, agree: bool) -> None:
    if not table.require_match().is_over:
        raise Refusal("game-in-play", "A game is being played.")
    if not table.place_of(member.id):
        table.require_host(member)
    ready = table.document.ready
    ready[:] = [each for each in ready if each != member.id]
    if agree:
        _require_a_player(table)
        if seating.is_short_of_people(table):
            table.require_bots_allowed()
        ready.append(member.id)


def _require_a_player(table: Table) -> None:
    if not any(place.member for place in table.document.places):
        raise Refusal("nobody-seated", "Somebody must take a seat first.")


def _next_players(table: Table) -> list[int]:
    placed = (table.member(place.member) for place in table.document.places if place.member)
    return [member.id for member in placed if not member.has_stand_in]


def start_game(table: Table) -> None:
    document, last_game = table.document, table.match
    _clear_away(table)
    seating.fill_seats(table)
    if last_game:
        seating.rotate(table, last_game.state.round)
    if any(place.bot for place in table.seats):
        table.require_bots_allowed()
    for each in document.members:
        each.time_outs = 0
    match = table.match = Match.load(new_token(LINK_LENGTH), table.rules, time.time())
    match.begin(match.log.next_deal(first=document.first), table.names)
    document.game, document.first = match.id, table.rules.left_of(document.first)
    follow_up(table, was_playing=True)  # a deal can bring an auto win


def back_to_lobby(table: Table, host: Member) -> None:
    table.require_host(host)
    if table.is_playing:
        raise Refusal("game-in-play", "Finish the game first, or resign it.")
    _clear_away(table)


def call_off(table: Table, host: Member, game: str) -> None:
    """End the game with no result. Its finished rounds can still be replayed."""
    table.require_host(host)
    if not table.is_playing or game != table.require_match().id:
        raise Refusal("stale", "That game is over.")
    _clear_away(table)
    table.say(f"{host.name} has called off the game. It has no result.")
    seating.seat_people(table, table.members_present)


def _clear_away(table: Table) -> None:
    document = table.document
    table.match = document.game = document.clock = None
    document.standing, document.paused = "", False
    document.ready, document.last_round_votes, document.newcomers = [], [], []


def mark_ready(table: Table, member: Member) -> None:
    if table.match and table.match.is_over and table.document.ready:
        return ask_for_rematch(table, member, agree=True)
    if not table.is_playing or table.require_match().state.to_act:
        raise Refusal("not-between-rounds", "There is no round to wait for.")
    if member.id not in table.document.ready:
        table.document.ready.append(member.id)
    return None


def waiting_for(table: Table, present: Set[int]) -> list[int]:
    """The players who are still reading the score sheet, or have yet to agree to a rematch."""
    match, ready = table.match, table.document.ready
    if not match or match.state.to_act:
        return []
    if match.is_over:
        return [each for each in _next_players(table) if ready and not (each in ready and each in present)]
    return [member for member in table.people_playing() if member not in ready]


def vote_last_round(table: Table, member: Member, agree: bool) -> None:
    table.require_seat(member)
    votes = table.document.last_round_votes
    if not table.require_match().state.to_act:
        raise Refusal("round-over", "The round is over. Propose it in the next one.")
    if agree and member.id not in votes:
        votes.append(member.id)
    elif votes and not agree:
        votes.clear()
        table.say(f"{member.name} would like to play on.")


def follow_up(table: Table, *, was_playing: bool) -> None:
    document, match = table.document, table.match
    if match is None:
        return None
    votes = document.last_round_votes
    if votes and match.state.to_act and set(votes) >= set(table.people_playing()):
        match.end_with_this_round()
        table.say("Agreed: this is the last round.")
        votes.clear()
    if not match.state.to_act:
        votes.clear()
    if not match.state.to_act and document.ready and not waiting_for(table, table.present):
        if not was_playing:
            return start_game(table)
        if table.is_playing and not document.paused:
            seating.rotate(table, match.state.round)
            match.begin(match.log.next_deal(), table.names)
    if match.state.to_act:
        document.ready.clear()
    if was_playing and match.state.outcome:
        document.ready.clear()
        _tally(table, match.state.outcome.winner)
        if not document.fixture:
            seating.seat_people(table, table.members_present)
    totals = " to ".join(f"{total:,}" for total in match.state.totals)
    document.standing = f"Round {match.state.round} · {totals}" if table.is_playing else ""
    return timekeeping.set_clock(table, match)


def _tally(table: Table, winner: int) -> None:
    for number, place in enumerate(table.document.places, 1):
        if place.member and table.has_played(place):
            member = table.member(place.member)
            member.games += 1
            member.wins += table.rules.side_of(number) == winner
