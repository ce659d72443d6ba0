"""An event as it is stored. A new field needs a default."""

from typing import Literal

from pydantic import BaseModel

from canasta.server.errors import Refusal
from canasta.server.protocol.event import NewEvent


class Entrant(BaseModel):
    id: int
    name: str
    device: str
    partner: int | None = None


class Result(BaseModel):
    winner: int  # a team
    how: Literal["played", "bye", "no-show", "corrected"]
    totals: list[int] | None = None
    won_by: str = "points"


class Pairing(BaseModel):
    stage: int
    teams: list[int | None]  # none for a bye, or for the winner of a game that is still to come
    feeders: list[int] = []  # in a knock-out, the pairings whose winners meet here
    table: str | None = None  # its link; chosen first, so that making the table can be repeated safely
    game: str | None = None  # once it is finished
    result: Result | None = None


class Event(BaseModel):
    id: str
    host_device: str
    plan: NewEvent
    people: list[Entrant] = []
    people_ever: int = 0
    teams: list[list[int]] = []  # of entrants; fixed at the start
    pairings: list[Pairing] = []
    log: list[str] = []  # what the host has decided

    @property
    def is_doubles(self) -> bool:
        return self.plan.rules.players == 4

    def person(self, number: int) -> Entrant:
        for person in self.people:
            if person.id == number:
                return person
        raise Refusal("no-such-person", "That person is not at this event.", 404)

    def person_with(self, device: str) -> Entrant | None:
        return next((person for person in self.people if person.device == device), None)

    def team_of(self, person: int) -> int | None:
        return next((number for number, team in enumerate(self.teams) if person in team), None)

    def team_name(self, team: int) -> str:
        return " & ".join(self.person(person).name for person in self.teams[team])

    def in_play(self) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.table and not pairing.result]
