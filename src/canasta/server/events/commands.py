"""What entrants and the host can do to an event."""

import random

from canasta.server import limits
from canasta.server.errors import Refusal
from canasta.server.events import pairing
from canasta.server.events.event import Entrant, Event, Result
from canasta.server.protocol import event as c
from canasta.server.tables.table import free_name


def obey(event: Event, device: str, command: c.EventCommand) -> None:
    me = event.person_with(device)
    is_own = isinstance(command, c.Withdraw | c.Partner) and me is not None and me.id == command.person
    if not (isinstance(command, c.Enter) or is_own or device == event.host_device):
        raise Refusal("not-host", f"Only the host, {event.plan.host}, can do that.", 403)
    match command:
        case c.Enter():
            enter(event, device, command.name)
        case c.Withdraw():
            _withdraw(event, event.person(command.person))
        case c.Partner():
            _partner(event, event.person(command.person), command.partner)
        case c.Start():
            _start(event)
        case c.Decide():
            _decide(event, command)
        case c.Substitute():
            _substitute(event, event.person(command.person), event.person(command.substitute))


def enter(event: Event, device: str, name: str) -> None:
    """After the start, a newcomer is a spare whom the host can seat as a substitute."""
    if event.person_with(device):
        return
    if len(event.people) >= limits.PEOPLE_AT_AN_EVENT:
        raise Refusal(
            "event-full", f"An event holds {limits.PEOPLE_AT_AN_EVENT} people, and this one is full."
        )
    event.people_ever += 1
    name = free_name(name, [person.name for person in event.people])
    event.people.append(Entrant(id=event.people_ever, name=name, device=device))


def _require_not_started(event: Event) -> None:
    if event.teams:
        raise Refusal("event-started", "The event has started.")


def _withdraw(event: Event, person: Entrant) -> None:
    if event.team_of(person.id) is not None:
        raise Refusal(
            "event-started", "The event has started. The host can record a no-show, or seat a substitute."
        )
    _part(event, person)
    event.people.remove(person)


def _part(event: Event, person: Entrant) -> None:
    if person.partner:
        event.person(person.partner).partner = None
    person.partner = None


def _partner(event: Event, person: Entrant, number: int | None) -> None:
    _require_not_started(event)
    _part(event, person)
    if number is not None:
        other = event.person(number)
        if other is person or other.partner or not event.is_doubles:
            raise Refusal("not-free", f"{other.name} is not free to be a partner.")
        person.partner, other.partner = other.id, person.id


def _start(event: Event) -> None:
    _require_not_started(event)
    single = [person.id for person in event.people if not person.partner]
    teams = [
        [person.id, person.partner]
        for person in event.people
        if person.partner and person.id < person.partner
    ]
    size = 1 + event.is_doubles
    teams += [single[at : at + size] for at in range(0, len(single) - size + 1, size)]
    if len(teams) < 2:
        raise Refusal("too-few", f"The event needs at least {2 * size} players.")
    if event.plan.format == "round-robin" and len(teams) > limits.TEAMS_IN_A_ROUND_ROBIN:
        raise Refusal(
            "too-many", f"A round robin is for at most {limits.TEAMS_IN_A_ROUND_ROBIN} players or pairs."
        )
    random.SystemRandom().shuffle(teams)
    event.teams = teams
    event.pairings = (pairing.knock_out if event.plan.format == "knock-out" else pairing.round_robin)(
        len(teams)
    )


def _decide(event: Event, command: c.Decide) -> None:
    chosen = event.pairings[command.pairing] if 0 <= command.pairing < len(event.pairings) else None
    teams = [team for team in (chosen.teams if chosen else ()) if team is not None]
    if chosen is None or len(teams) < 2 or command.winner not in teams:
        raise Refusal("no-such-pairing", "That game has no such player yet.", 404)
    winner, loser = (event.team_name(team) for team in sorted(teams, key=lambda team: team != command.winner))
    if command.type == "no-show":
        chosen.result = Result(winner=command.winner, how="no-show")
        event.log.append(f"{event.plan.host} recorded a no-show by {loser}, against {winner}.")
    else:
        chosen.result = Result(winner=command.winner, how="corrected", totals=command.totals)
        event.log.append(f"{event.plan.host} corrected a result: {winner} beat {loser}.")


def _substitute(event: Event, person: Entrant, spare: Entrant) -> None:
    team = event.team_of(person.id)
    if team is None or event.team_of(spare.id) is not None:
        raise Refusal("not-spare", "A substitute is somebody who has joined but is not playing.")
    event.teams[team] = [spare.id if each == person.id else each for each in event.teams[team]]
    event.log.append(f"{event.plan.host} seated {spare.name} in place of {person.name}.")
