"""Making a table, and who belongs to it."""

from canasta.engine.moves import Move
from canasta.server import limits
from canasta.server.players.names import free_name
from canasta.server.refusal import Refusal
from canasta.server.tables import lessons, rounds, seating
from canasta.server.tables.document import Document, Member
from canasta.server.tables.protocol.http import NewTable
from canasta.server.tables.table import Table
from canasta.server.tokens import LINK_LENGTH, new_link, new_token


def new_table(request: NewTable, device: str) -> Table:
    table_id, _, secret = new_link().partition("-")
    table = Table(
        table_id, Document(secret=secret, solo=bool(request.bots or request.lesson), rules=request.rules)
    )
    seating.lay_out_places(table)
    host = join(table, request.name, device)
    if request.lesson:
        lessons.begin(table, request.lesson.course, request.lesson.number)
    elif request.bots:
        for seat in table.rules.seats[1:]:
            is_partner = table.rules.side_of(seat) == 1
            seating.put_bot(table, seat, request.bots.partner if is_partner else request.bots.opponents)
        rounds.deal(table, host)
    return table


def join(table: Table, name: str, device: str) -> Member:
    document = table.document
    if member := table.member_with(device):
        return member
    if len(document.members) >= limits.MEMBERS_AT_A_TABLE:
        raise Refusal(
            "table-full", f"A table holds {limits.MEMBERS_AT_A_TABLE} people, and this one is full."
        )
    document.members_ever += 1
    member = Member(id=document.members_ever, name=_free_name(table, name), device=device)
    if document.members:
        table.say(f"{member.name} has joined.")
    else:
        document.host = member.id
    document.members.append(member)
    seating.seat_people(table, [member])
    return member


def rename(table: Table, member: Member, name: str) -> None:
    if name != member.name:
        old, member.name = member.name, ""
        member.name = _free_name(table, name)
        table.say(f"{old} is now called {member.name}.")


def _free_name(table: Table, name: str) -> str:
    document = table.document
    return free_name(
        name, [*(each.name for each in document.members), *(each.bot_name for each in document.places)]
    )


def seat_substitute(table: Table, seat: int, name: str, device: str) -> None:
    """For an event. Whoever had the seat leaves the table."""
    place, spare = table.place(seat), table.member_with(device)
    old = table.member(place.member or 0)
    if spare is old:
        return
    table.say(f"{name} plays in place of {old.name}.")
    if spare is None:
        old.name, old.device, old.key, old.time_outs = name, device, "", 0
        return
    other_place = table.place_of(spare.id)
    place.member, spare.name = spare.id, name  # they stay the same member, and so stay connected
    if other_place:
        table.place(other_place).member = old.id  # until that seat's own substitute is seated
    else:
        _drop(table, old)


def give_seat(table: Table, host: Member, number: int, taker: Member) -> None:
    """Hand somebody a place: a bot's, or that of a person who has lost their way back to it."""
    table.require_host(host)
    place = table.place(number)
    left = table.place_of(taker.id)
    if left and table.is_playing:
        raise Refusal("has-a-seat", f"{taker.name} has a seat already.")
    if left == number:
        return
    if place.member in table.present:
        raise Refusal("is-present", f"{table.name_at(place)} is here, and keeps their seat.")
    table.say(f"{host.name} has given the seat of {table.name_at(place) or 'nobody'} to {taker.name}.")
    if left:  # between games a newcomer is seated at once, before the host can ask who they are
        table.place(left).member = None
        table.document.ready.clear()
    if place.member:
        lost = table.member(place.member)
        if taker.name.casefold().startswith(lost.name.casefold()):
            taker.name, taker.games, taker.wins = lost.name, lost.games, lost.wins
        place.member = None
        _drop(table, lost)
    seating.give_place(table, place, taker)


def remove(table: Table, host: Member, member: Member) -> None:
    table.require_host(host)
    table.say(f"{host.name} has removed {member.name}.")
    if _is_irreplaceable(table, member):
        rounds.call_off(table, host, table.require_match().id)  # or a host could win by removing a rival
    _drop(table, member)


def leave(table: Table, member: Member) -> None:
    table.say(f"{member.name} has left.")
    if _is_irreplaceable(table, member):
        table.require_match().play(table.require_seat(member), Move("resign"))
    _drop(table, member)


def _is_irreplaceable(table: Table, member: Member) -> bool:
    return table.is_playing and table.seat_of(member.id) is not None and not table.allows_bots


def _drop(table: Table, member: Member) -> None:
    document = table.document
    if number := table.place_of(member.id):
        table.place(number).member = None
        if not table.is_playing:
            document.ready.clear()  # those who asked for a rematch expected this player in it
        elif number <= table.rules.players:
            seating.put_bot(table, number, "normal")
    document.members.remove(member)
    for members in (document.ready, document.last_round_votes, document.rules_unseen_by):
        if member.id in members:
            members.remove(member.id)
    if document.absent_host == member.id:
        document.absent_host = None
    if document.host == member.id and document.members:
        _pass_hosting(table)
    if number:
        seating.seat_people(table, table.members_present)


def make_host(table: Table, host: Member, member: Member) -> None:
    table.require_host(host)
    table.document.host, table.document.absent_host = member.id, None
    table.say(f"{member.name} is now the host.")


def cover_for_host(table: Table) -> None:
    """Lend the hosting to somebody who is here, until the host is back."""
    document = table.document
    if table.present and document.host not in table.present:
        document.absent_host = document.absent_host or document.host
        _pass_hosting(table)


def _pass_hosting(table: Table) -> None:
    heir = max(table.document.members, key=lambda m: (m.id in table.present, bool(table.place_of(m.id))))
    table.document.host = heir.id
    table.say(f"{heir.name} is now the host.")


def come_back(table: Table, member: Member) -> None:
    document = table.document
    if member.has_stand_in:
        member.has_stand_in = False
        table.say(f"{member.name} is back.")
    if document.absent_host == member.id:
        document.host, document.absent_host = member.id, None
        table.say(f"{member.name} is the host again.")
    if not table.is_playing and member.id not in table.present:
        seating.seat_people(table, [member])
        if member.id in document.ready:
            document.ready.remove(member.id)  # an old wish for a rematch must not deal before they look


def replace_link(table: Table, host: Member) -> None:
    table.require_host(host)
    table.document.secret = new_token(LINK_LENGTH)
    for member in table.document.members:
        member.key = ""
    table.say(f"{host.name} has replaced the link. The old one lets nobody new in.")
