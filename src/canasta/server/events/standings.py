"""Who is ahead, and who has won."""

from canasta.server.events.event import Event
from canasta.server.events.protocol import StandingView


def standings_of(event: Event) -> list[StandingView]:
    """By games won, then by points for less points against."""
    rows = [
        StandingView(name=event.team_name(team), played=0, won=0, lead=0) for team in range(len(event.teams))
    ]
    for pairing in event.pairings:
        result = pairing.result
        for place, team in enumerate(pairing.teams):
            if result and result.how != "bye" and team is not None:
                rows[team].played += 1
                rows[team].won += team == result.winner
                rows[team].lead += result.totals[place] - result.totals[1 - place] if result.totals else 0
    return sorted(rows, key=lambda row: (-row.won, -row.lead))


def winners_of(event: Event, standings: list[StandingView]) -> list[str]:
    """None before the end, and several if a round robin ends level."""
    results = [pairing.result for pairing in event.pairings]
    if not results or results[-1] is None or None in results:
        return []
    if not standings:
        return [event.team_name(results[-1].winner)]
    best = standings[0]
    return [row.name for row in standings if (row.won, row.lead) == (best.won, best.lead)]
