"""Score sheets and outcomes as they are stored: kinds and numbers. A new field needs a default."""

from typing import Literal

from pydantic import BaseModel

from canasta.engine.breaches import PILE_TAKEN, TIME_OUTS, twist_breaches
from canasta.engine.options import Rules
from canasta.engine.scoring import line_of
from canasta.engine.state import Breach, Outcome, ScoreLine
from canasta.text import verbatim


class StoredLine(BaseModel):
    kind: str
    points: int
    times: int | None = None
    name: str = ""

    @classmethod
    def of(cls, line: ScoreLine) -> "StoredLine":
        return cls(kind=line.kind, points=line.points, times=line.times, name=line.name)

    def under(self, rules: Rules) -> ScoreLine:
        return line_of(rules, self.kind, self.points, self.times, self.name)


class StoredBreach(BaseModel):
    kind: Literal["time-outs", "pile-taken", "twist", "other"]
    clause: int = 0
    words: str = ""  # of the kind "other"

    def under(self, rules: Rules, round_number: int) -> Breach:
        match self.kind:
            case "time-outs":
                return TIME_OUTS
            case "pile-taken":
                return PILE_TAKEN
            case "twist":
                return twist_breaches(rules, round_number)[self.clause]
            case "other":
                return Breach("other", verbatim(self.words))


class StoredOutcome(BaseModel):
    winner: int
    won_by: Literal["points", "resignation", "forfeit", "auto-win", "disqualification"]
    breach: StoredBreach | None = None

    @classmethod
    def of(cls, outcome: Outcome) -> "StoredOutcome":
        breach = (
            StoredBreach(kind=outcome.breach.kind, clause=outcome.breach.clause) if outcome.breach else None
        )
        return cls(winner=outcome.winner, won_by=outcome.won_by, breach=breach)

    def under(self, rules: Rules, round_number: int) -> Outcome:
        return Outcome(
            self.winner, self.won_by, self.breach.under(rules, round_number) if self.breach else None
        )
