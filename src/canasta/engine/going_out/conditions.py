"""What bars a seat from going out, and what binds it to."""

from canasta.engine.bonuses import is_penalised
from canasta.engine.cards import THREE, listed, plural
from canasta.engine.going_out.needs import needed_to_go_out, still_needed
from canasta.engine.melds import Melds
from canasta.engine.moves import IllegalMove
from canasta.engine.opening import minimum_may_be_waived, opening_fault, talon_size
from canasta.engine.shapes import CANASTA_SIZE
from canasta.engine.tally import canasta_word, tell_needs
from canasta.engine.twist import enforced_clauses
from canasta.engine.twist.clause import breach
from canasta.engine.view import View


def only_going_out(view: View, melds: Melds) -> IllegalMove | None:
    rules = view.rules
    for meld in melds:
        if meld.rank == THREE and rules.threes.black_melded == "going-out":
            return IllegalMove("black-threes", "Black threes are melded only as you go out.")
        if meld.is_sequence and rules.melds.sequences == "natural" and len(meld.cards) > CANASTA_SIZE:
            return IllegalMove("meld-full", "A sequence passes seven cards only as you go out.")
    return None


def is_bound_to_go_out(view: View) -> bool:
    """Whether this turn's melds were legal only as steps in going out."""
    if only_going_out(view, view.melds):
        return True
    if view.turn.before or not view.melds or not minimum_may_be_waived(view):
        return False
    fault = opening_fault(view.with_own(view.own._replace(melds=())), view.melds)
    return fault is not None and fault.rule == "opening-minimum"


def table_bars_going_out(view: View) -> IllegalMove | None:
    """Why the side may not go out with the table as it is."""
    rules, melds = view.rules, view.melds
    if (needs := still_needed(rules, melds)).canastas:
        is_plain = needed_to_go_out(rules).canastas == 1 and not any(needs[1:])
        wanted = f"a {canasta_word(rules)}" if is_plain else tell_needs(rules, needs)
        has_some = any(meld.is_canasta for meld in melds)
        return IllegalMove("out-needs-canasta", f"Your side {'still ' * has_some}needs {wanted} to go out.")
    unfinished = [plural(meld.rank) for meld in melds if is_penalised(rules, meld.shape)]
    if unfinished and not rules.going_out.with_unfinished:
        return IllegalMove("out-unfinished", f"Your side must finish its {listed(unfinished)} to go out.")
    return next((breach(clause) for clause in enforced_clauses(view) if clause.bars_going_out(melds)), None)


def foot_bars_going_out(view: View) -> IllegalMove | None:
    partner = view.rules.partner_of(view.seat)
    if view.has_foot:
        return IllegalMove("out-from-foot", "You can go out only from your foot.")
    if partner and view.foot_sizes[partner - 1]:
        return IllegalMove("out-from-foot", "You can go out only once your partner plays from their foot.")
    return None


def why_not_out(view: View) -> IllegalMove:
    final_discard = IllegalMove("out-needs-discard", "You go out only by discarding your last card.")
    return table_bars_going_out(view) or foot_bars_going_out(view) or final_discard


def permission_fault(view: View) -> IllegalMove | None:
    """Why the partner's word, or the lack of it, keeps this seat from going out."""
    rules, permission = view.rules, view.turn.permission
    if permission is False:
        return IllegalMove("partner-said-no", "Your partner said no, so you may not go out in this turn.")
    if rules.going_out.needs_yes and not permission and rules.partner_of(view.seat):
        return IllegalMove("ask-first", "That would put you out. First ask your partner: May I go out?")
    return None


def must_go_out() -> IllegalMove:
    return IllegalMove("partner-said-yes", "Your partner said yes, so you must go out in this turn.")


def last_discard_goes_out(view: View) -> bool:
    """Not with a foot to pick up, nor with a talon to come while the side lacks its canastas."""
    if view.has_foot:
        return False
    return not (talon_size(view) and still_needed(view.rules, view.melds).canastas)
