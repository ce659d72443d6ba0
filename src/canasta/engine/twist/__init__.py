"""League twists. Each clause judges a move, describes itself, and says what it asks of a plan."""

from collections.abc import Iterator
from functools import lru_cache

from canasta.engine.melds import Melds, meld_of
from canasta.engine.options import Clauses, Rules
from canasta.engine.state import Side
from canasta.engine.twist import canastas, ending, melding, opening
from canasta.engine.twist.clause import Clause
from canasta.engine.view import View


@lru_cache(maxsize=1024)
def clauses_of(rules: Rules, round_number: int) -> tuple[Clause, ...]:
    twist = rules.twist
    this_round = twist.by_round[(round_number - 1) % len(twist.by_round)] if twist.by_round else Clauses()
    return (*clauses_in(this_round), *clauses_in(twist))


def clauses_in(twist: Clauses) -> Iterator[Clause]:
    """In the order in which a round meets them."""
    if twist.red_three_first:
        yield melding.RedThreeFirst()
    if twist.open_with:
        yield opening.OpenWith(twist.open_with)
    if twist.opening_turn_only:
        yield opening.OnlyRanks(twist.opening_turn_only)
    if twist.opening_turn_size:
        yield opening.ExactSize(twist.opening_turn_size)
    if twist.opening_turn_naturals:
        yield opening.CleanMeld(twist.opening_turn_naturals)
    if twist.opening_turn_no_canasta:
        yield opening.NoCanasta()
    if twist.never_meld:
        yield melding.NeverMeld(twist.never_meld)
    if twist.no_jokers_on:
        yield melding.NoJokers(twist.no_jokers_on)
    if twist.call_on:
        yield canastas.Call(twist.call_on)
    if twist.gate:
        yield canastas.Gate(twist.gate)
    if twist.canasta_needs:
        yield canastas.CanastaNeeds(twist.canasta_needs, twist.canasta_needs_same_move)
    if twist.canastas_only:
        yield canastas.OnlyOf(twist.canastas_only)
    if twist.one_canasta_among:
        yield canastas.OneAmong(twist.one_canasta_among)
    if twist.out_needs:
        yield ending.OutNeeds(twist.out_needs, of_canastas=False)
    if twist.out_needs_canastas:
        yield ending.OutNeeds(twist.out_needs_canastas, of_canastas=True)
    if twist.auto_win:
        yield ending.AutoWin(twist.auto_win)
    if twist.auto_win_red_threes:
        yield ending.AllRedThreesWin()


def enforced_clauses(view: View) -> tuple[Clause, ...]:
    """Those whose breach is refused. In strict a breach is played, and looking ahead ignores the twist."""
    return () if view.rules.mode == "strict" else clauses_of(view.rules, view.round)


def rank_to_call(rules: Rules, round_number: int) -> str | None:
    clauses = clauses_of(rules, round_number)
    return next((clause.rank for clause in clauses if isinstance(clause, canastas.Call)), None)


def is_time_to_call(rules: Rules, round_number: int, side: Side) -> bool:
    meld = meld_of(side.melds, rank_to_call(rules, round_number) or "")
    return meld is not None and len(meld.cards) == canastas.CALL_SIZE and not side.has_called


def side_after(rules: Rules, round_number: int, side: Side, melds: Melds) -> Side:
    """A side after a move that leaves these melds: its auto win earned or lapsed, and in guided, its call."""
    after = Side(side.total, melds, side.threes, side.has_called)
    if not clauses_of(rules, round_number):
        return after
    calls = rules.mode == "guided" and is_time_to_call(rules, round_number, after)
    wins = earns_auto_win(rules, round_number, side, after)
    return after._replace(has_called=side.has_called or calls, may_claim=wins)


def earns_auto_win(rules: Rules, round_number: int, before: Side, after: Side) -> bool:
    return any(clause.wins(rules, before, after) for clause in clauses_of(rules, round_number))


def side_in_position(rules: Rules, round_number: int, side: Side) -> Side:
    """A side as a position shows it: what its table implies about the call and an auto win."""
    meld = meld_of(side.melds, rank_to_call(rules, round_number) or "")
    called_from = canastas.CALL_SIZE + (rules.mode == "strict")  # guided has made the call at four
    return side._replace(
        has_called=meld is not None and len(meld.cards) >= called_from,
        may_claim=earns_auto_win(rules, round_number, side._replace(threes=()), side),
    )
