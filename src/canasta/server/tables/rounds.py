"""Starting games and rounds, and what follows from any change: the next deal, the tally, the clock."""

import time
from typing import Final

from canasta.server.errors import Refusal
from canasta.server.tables import seating
from canasta.server.tables.document import Clock, Member
from canasta.server.tables.match import Match
from canasta.server.tables.table import LINK_LENGTH, Table, new_token

_SECONDS_TO_WATCH_A_BOT: Final = 3  # bots move at once, but a screen takes time to show it


def deal(table: Table, member: Member) -> None:
    """A new game. The host starts one from the lobby; any player may start a rematch."""
    document = table.document
    if table.is_playing:
        raise Refusal("game-in-play", "A game is being played.")
    if not table.match or not table.place_of(member.id):
        table.require_host(member)
    unaware = [each for each in document.rules_unseen_by if each in table.present and table.place_of(each)]
    if unaware:
        names = " and ".join(table.member(each).name for each in unaware)
        raise Refusal("rules-unseen", f"The rules have changed, and {names} must tap OK before the deal.")
    if not any(place.member for place in document.places):
        raise Refusal("nobody-seated", "Somebody must take a seat first.")
    start_game(table)


def start_game(table: Table) -> None:
    document = table.document
    if table.match:
        seating.rotate(table, table.match.state.round)
    table.match = None
    seating.fill_seats(table)
    if any(place.bot for place in table.seats):
        table.require_bots_allowed()
    for each in document.members:
        each.time_outs = 0
    match = table.match = Match.load(new_token(LINK_LENGTH), table.rules, time.time())
    match.begin(match.log.next_deal(first=document.first), table.names)
    document.game, document.first, document.paused = match.id, table.rules.left_of(document.first), False
    follow_up(table, was_playing=True)  # a deal can bring an auto win


def back_to_lobby(table: Table, host: Member) -> None:
    table.require_host(host)
    if table.is_playing:
        raise Refusal("game-in-play", "Finish the game first, or resign it.")
    table.match = table.document.game = None


def mark_ready(table: Table, member: Member) -> None:
    if not table.is_playing or table.require_match().state.to_act:
        raise Refusal("not-between-rounds", "There is no round to wait for.")
    if member.id not in table.document.ready:
        table.document.ready.append(member.id)


def waiting_for(table: Table) -> list[int]:
    """The players who are still reading the score sheet."""
    if not table.is_playing or table.require_match().state.to_act:
        return []
    return [member for member in table.people_playing() if member not in table.document.ready]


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
        return
    votes = document.last_round_votes
    if votes and match.state.to_act and set(votes) >= set(table.people_playing()):
        match.end_with_this_round()
        table.say("Agreed: this is the last round.")
        votes.clear()
    if not match.state.to_act:
        votes.clear()
        if table.is_playing and document.ready and not waiting_for(table) and not document.paused:
            seating.rotate(table, match.state.round)
            match.begin(match.log.next_deal(), table.names)
    if match.state.to_act or match.state.outcome:
        document.ready.clear()
    if was_playing and match.state.outcome:
        _tally(table, match.state.outcome.winner)
    totals = " to ".join(f"{total:,}" for total in match.state.totals)
    document.standing = f"Round {match.state.round} · {totals}" if table.is_playing else ""
    _set_clock(table, match)


def _tally(table: Table, winner: int) -> None:
    for number, place in enumerate(table.document.places, 1):
        if place.member:
            member = table.member(place.member)
            member.games += 1
            member.wins += table.rules.side_of(number) == winner


def _set_clock(table: Table, match: Match) -> None:
    document, state = table.document, match.state
    people = table.people_playing()
    seat = match.awaited
    is_timed = seat or (document.fixture and table.is_playing)  # an event waits for no score sheet either
    if not document.settings.clock or document.paused or not is_timed:
        document.clock = None
        return
    turn = f"{state.round}/{sum(event.kind in ('discard', 'keep', 'cut') for event in state.history)}/{seat}"
    if seat and table.place(seat).member not in people:
        document.clock = None
    elif document.clock is None or document.clock.turn != turn:
        seconds = document.settings.clock + _SECONDS_TO_WATCH_A_BOT * (table.rules.players - len(people))
        document.clock = Clock(turn=turn, deadline=time.time() + seconds)
