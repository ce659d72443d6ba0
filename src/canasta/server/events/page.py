"""An event as its page, its text and its CSV show it."""

from collections.abc import Iterator

from canasta.server.events import decision_sentences, undo_rules
from canasta.server.events.event import Event, Pairing, Result
from canasta.server.events.protocol import DecisionView, EntrantView, EventPage, PairingView, StandingView
from canasta.server.setup.choice import resolve_rules

_LAST_STAGES = ("Final", "Semi-finals", "Quarter-finals")
_MANNERS = {"played": "", "bye": "bye", "no-show": "no-show", "corrected": "corrected by the host"}


def event_page(event: Event, device: str, url: str | None) -> EventPage:
    me = event.person_with(device)
    team = event.team_of(me.id) if me else None
    due = next((each.table for each in event.in_play() if team is not None and team in each.teams), None)
    pairings = [_pairing_view(event, number, each) for number, each in enumerate(event.pairings)]
    standings = _standings(event) if event.plan.format == "round-robin" else []
    winner = _winner(event, standings)
    decisions = _decision_views(event)
    log = event.log + [
        line
        for decision, view in zip(event.decisions, decisions[len(event.log) :], strict=True)
        if event.subject_of(decision).kind not in ("start", "removal")  # neither bears on a result
        for line in view.lines
    ]
    return EventPage(
        id=event.id,
        url=url,
        title=event.plan.title,
        details=_details(event),
        rules=event.plan.rules,
        host=event.plan.host,
        is_host=device == event.host_device,
        is_doubles=event.is_doubles,
        has_started=bool(event.teams),
        you=me.id if me else None,
        your_table=f"/t/{due}" if due else None,
        people=[
            EntrantView(
                id=each.id,
                name=each.name,
                partner=each.partner,
                is_spare=bool(event.teams) and event.team_of(each.id) is None,
            )
            for each in event.people
        ],
        pairings=pairings,
        standings=standings,
        winner=winner,
        log=log,
        decisions=decisions,
        as_text="\n".join(_lines(event, pairings, standings, log, winner)),
    )


def _decision_views(event: Event) -> list[DecisionView]:
    undoable = undo_rules.undoable(event)
    return [DecisionView(lines=[line], undo=None) for line in event.log] + [
        DecisionView(
            lines=list(decision_sentences.sentences(event, each)), undo=number if number in undoable else None
        )
        for number, each in enumerate(event.decisions)
    ]


def _details(event: Event) -> str:
    plan, rules = event.plan, resolve_rules(event.plan.rules)
    parts = (
        rules.name + ", strict" * (rules.mode == "strict"),
        "doubles" if event.is_doubles else "singles",
        "round robin" if plan.format == "round-robin" else plan.format,
        f"{plan.clock} seconds a turn" * bool(plan.clock),
        f"{plan.minutes} minutes a game" * bool(plan.minutes),
    )
    return " · ".join(filter(None, parts))


def _stage(event: Event, pairing: Pairing) -> str:
    to_go = event.pairings[-1].stage - pairing.stage
    is_late = event.plan.format == "knock-out" and to_go < len(_LAST_STAGES)
    return _LAST_STAGES[to_go] if is_late else f"Game {pairing.stage + 1}"


def _manner(pairing: Pairing, result: Result) -> str:
    if result.how == "corrected" and result.won_by != "points" and pairing.trails(result):
        return f"by {result.won_by}, corrected by the host"
    return _MANNERS[result.how] or f"by {result.won_by}" * (result.won_by != "points")


def _pairing_view(event: Event, number: int, pairing: Pairing) -> PairingView:
    result = pairing.result
    totals = " to ".join(f"{total:,}" for total in result.totals or ()) if result else ""
    is_bye = result is not None and result.how == "bye"
    scored = event.last_scored(number)
    return PairingView(
        number=number,
        stage=_stage(event, pairing),
        teams=pairing.teams,
        names=["" if team is None else event.team_name(team) for team in pairing.teams],
        status="bye" if is_bye else "done" if result else "playing" if pairing.table else "waiting",
        winner=result.winner if result else None,
        result=", ".join(filter(None, (totals, _manner(pairing, result)))) if result else "",
        totals=scored.totals if scored else None,
        on_points=scored is None or scored.won_by == "points",
        table=f"/t/{pairing.table}" if pairing.table and not result else None,
        replay=f"/r/{pairing.game}/1" if pairing.game else None,
    )


def _standings(event: Event) -> list[StandingView]:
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


def _winner(event: Event, standings: list[StandingView]) -> str | None:
    results = [pairing.result for pairing in event.pairings]
    if not results or results[-1] is None or None in results:
        return None
    if not standings:
        return event.team_name(results[-1].winner)
    best = standings[0]
    return " and ".join(row.name for row in standings if (row.won, row.lead) == (best.won, best.lead))


def _lines(
    event: Event,
    pairings: list[PairingView],
    standings: list[StandingView],
    log: list[str],
    winner: str | None,
) -> Iterator[str]:
    yield from (event.plan.title, _details(event))
    for each in pairings:
        if each.status == "done":
            won = each.names[each.teams.index(each.winner)]
            yield f"{each.stage}: {' v '.join(each.names)}: {won} won ({each.result})"
    for place, row in enumerate(standings, 1):
        yield f"{place}. {row.name}: won {row.won} of {row.played}, {row.lead:+,}"
    yield from log
    if winner:
        yield f"Winner: {winner}"


def result_rows(event: Event) -> Iterator[list[str | int]]:
    yield ["Stage", "First", "Second", "First's total", "Second's total", "Winner", "How"]
    for pairing in event.pairings:
        if result := pairing.result:
            names = ("" if team is None else event.team_name(team) for team in pairing.teams)
            yield [
                _stage(event, pairing),
                *names,
                *(result.totals or ("", "")),
                event.team_name(result.winner),
                _manner(pairing, result) or "played",
            ]
    if event.plan.format == "round-robin":
        yield []
        yield ["Place", "Name", "Played", "Won", "Points ahead"]
        standings = _standings(event)
        marks = [(row.won, row.lead) for row in standings]
        for row, mark in zip(standings, marks, strict=True):
            yield [marks.index(mark) + 1, row.name, row.played, row.won, row.lead]
