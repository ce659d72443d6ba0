"""What a player must keep in mind in this game: the twist, what the side still needs, and penalties."""

from collections.abc import Iterator

from canasta.engine.bonuses import PRIZE_HOARD, bonuses_of
from canasta.engine.cards import RANKS, THREE, listed, plural
from canasta.engine.going_out.needs import needed_to_go_out, still_needed
from canasta.engine.opening import opening_terms
from canasta.engine.opening import tell_needs as tell_opening_needs
from canasta.engine.tally import tell_needs
from canasta.engine.twist import clauses_of
from canasta.engine.view import View, dead_ranks
from canasta.server.games.protocol import Note


def notes_for(view: View, *, is_seated: bool) -> Iterator[Note]:
    """A watcher's are made from any seat's view, and say nothing of that seat."""
    rules = view.rules
    for clause in clauses_of(rules, view.round):
        is_met = clause.is_met(view) if is_seated and rules.mode == "guided" else None
        yield Note(mark="rule" if is_met is None else "done" if is_met else "to-do", text=str(clause))
    if dead := dead_ranks(rules, view.sides):
        yield Note(mark="rule", text=f"dead: {listed(map(plural, sorted(dead, key=RANKS.index)))}")
    if not is_seated:
        return
    if needs := tell_opening_needs(opening_terms(view)[0].needs):
        yield Note(mark="to-do", text=f"in your opening, {needs}")
    if any(needed_to_go_out(rules)[1:]):
        lacks = still_needed(rules, view.melds)
        told = tell_needs(rules, lacks if lacks.canastas else needed_to_go_out(rules))
        yield Note(mark="to-do" if lacks.canastas else "done", text=f"{told} to go out")
    yield from _penalties_in_hand(view)


def _penalties_in_hand(view: View) -> Iterator[Note]:
    bonuses = bonuses_of(view.rules)
    for rank in view.rules.scoring.prize_ranks if "hoard" in bonuses else ():
        if (held := sum(card.rank == rank for card in view.hand)) >= PRIZE_HOARD:
            yield Note(
                mark="warning", text=f"{held} {plural(rank)} in hand: {-bonuses['hoard'].points:,} against"
            )
    for key, is_red in (("red-held", True), ("black-held", False)):
        if key in bonuses and any(card.rank == THREE and card.is_red_three == is_red for card in view.hand):
            colour = "red" if is_red else "black"
            yield Note(mark="warning", text=f"each {colour} three in hand: {-bonuses[key].points} against")
