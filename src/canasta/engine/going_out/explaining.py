"""Why a seat cannot go out, for the position at hand."""

from canasta.engine.cards import counted, listed, plural, rank_name, split_by_rank
from canasta.engine.going_out.conditions import foot_bars_going_out, permission_fault, table_bars_going_out
from canasta.engine.going_out.search import can_go_out
from canasta.engine.shapes import SMALLEST_MELD
from canasta.engine.view import View


def why_no_way_out(view: View) -> str:
    is_playing = view.to_act == view.seat and view.turn.phase == "play"
    if is_playing and can_go_out(view):
        fault = permission_fault(view)
        if fault and view.turn.permission is None:
            return "You can, once you have asked your partner and they have said yes."
        return fault.message if fault else "You can! Tap Go out."
    reasons = [fault.message for fault in (foot_bars_going_out(view), table_bars_going_out(view)) if fault]
    by_rank, wilds = split_by_rank(view.hand)
    melded = {meld.rank for meld in view.melds}
    odd = [
        rank
        for rank, held in by_rank.items()
        if rank not in melded and len(held) + bool(wilds) < SMALLEST_MELD
    ]
    count = sum(len(by_rank[rank]) for rank in odd)
    if count > 1:
        names = listed(rank_name(rank) if len(by_rank[rank]) == 1 else plural(rank) for rank in odd)
        reasons.append(
            "You can discard only one card, "
            f"and {counted(count, 'card')} fit no meld of a rank: your {names}."
        )
    if not is_playing:
        reasons.append("You go out in your own turn, after you draw.")
    return (
        " ".join(reasons) or "Your cards cannot all be melded: there are too few wilds, or no room for some."
    )
