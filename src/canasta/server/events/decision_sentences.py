"""The host's decisions, as sentences."""

from collections.abc import Iterator

from canasta.server.events.event import Decision, Event, Sides, Undone

_DONE = {
    "start": "{host} made the draw.",
    "removal": "{host} withdrew {0}.",
    "substitution": "{host} seated {1} in place of {0}.",
    "no-show": "{host} recorded a no-show by {1}, against {0}.",
    "correction": "{host} corrected a result: {0} beat {1}.",
}
_UNDONE = {
    "start": "{host} undid the draw.",
    "removal": "{host} undid the withdrawal of {0}.",
    "substitution": "{host} undid a substitution: {0} plays again, in place of {1}.",
    "no-show": "{host} undid the no-show by {1}, against {0}.",
    "correction": "{host} undid the correction by which {0} beat {1}.",
}
_SET_ASIDE = {
    "knock-out": "So the game between {} and {} no longer counts.",
    "round-robin": "So the game between {} and {} waits until both are free.",
}
_BROUGHT_BACK = {
    "knock-out": "So the game between {} and {} counts again.",
    "round-robin": "So the game between {} and {} goes on.",
}
# By whether the game was finished.
_WILL_SET_ASIDE = {
    False: "The game between {} and {} will be stopped, and set aside.",
    True: "The result between {} and {} will be set aside.",
}
_WILL_BRING_BACK = {
    False: "The game between {} and {} will go on from where it stopped.",
    True: "The result between {} and {} will count again.",
}


def sentences(event: Event, decision: Decision) -> Iterator[str]:
    """What was decided, and what followed for other games."""
    subject = event.subject_of(decision)
    half = (len(subject.people) + 1) // 2
    names = event.name_of(subject.people[:half]), event.name_of(subject.people[half:])
    yield (_DONE if subject is decision else _UNDONE)[subject.kind].format(*names, host=event.plan.host)
    if subject.kind == "start":
        return  # it is about every game
    for games, wording in ((decision.set_aside, _SET_ASIDE), (decision.brought_back, _BROUGHT_BACK)):
        yield from (
            wording[event.plan.format].format(*_names(event, game)) for game in games if not game.is_own
        )


def warnings(event: Event, decision: Decision) -> Iterator[str]:
    """For the host, before the decision is confirmed."""
    for game in decision.set_aside:
        yield _WILL_SET_ASIDE[game.was_finished].format(*_names(event, game))
    for game in decision.brought_back:
        yield _WILL_BRING_BACK[game.was_finished].format(*_names(event, game))
    if isinstance(decision, Undone) and event.subject_of(decision).kind == "start":
        yield "The draw and its games come back only if you start again with the same players."


def _names(event: Event, game: Sides) -> Iterator[str]:
    return map(event.name_of, game.people)
