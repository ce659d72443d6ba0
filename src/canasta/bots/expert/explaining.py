"""Reasons for a move that search has found. Each names a fact of the position that speaks for it."""

from canasta.bots.normal.memory import Memory
from canasta.engine.cards import THREE, WILD, Card, counted, plural, rank_name
from canasta.engine.going_out.needs import still_needed
from canasta.engine.melds import meld_of, rank_of
from canasta.engine.moves import Move
from canasta.engine.pile import freezing_card, haul_of, is_frozen
from canasta.engine.shapes import CANASTA_SIZE
from canasta.engine.tally import canasta_word
from canasta.engine.view import View

_BIG_PILE = 6
_SHORT_HAND = 4


def why(view: View, move: Move, instead_of: Move | None = None) -> str:
    if move.card:
        return _why_discard(
            view, move.card, instead_of.card if instead_of and instead_of.kind == "discard" else None
        )
    if move.kind == "meld":
        return _why_meld(view, move)
    if move.kind == "take":
        size = counted(
            len(haul_of(view.rules, view.pile).cards) + (view.rules.pile.taken != "freely"), "card"
        )
        gain = "opens for your side" if not view.melds and move.cards else "keeps it from the next player"
        return f"The pile brings {size}, and {gain}."
    spent = instead_of.cards if instead_of else ()
    if any(card.is_wild for card in spent):
        return "This pile is not worth a wild."
    return "The stock may bring a wild, and your pairs can win a bigger pile later."


def why_go_out(view: View) -> str:
    held = [size for seat, size in enumerate(view.hand_sizes, 1) if view.rules.side_of(seat) != view.side]
    if sum(held) > _SHORT_HAND * len(held):
        return f"The opponents would be caught with {sum(held)} cards, which could yet become canastas."
    return "Playing on would give the opponents the chance to go out first."


def why_hold_back(view: View, meld: Move) -> str:
    if not meld.groups:
        return "Your side gains from playing on."
    if any(card.is_wild for card in meld.cards):
        return "Keep your wilds for now: they may have a better use."
    ranks = plural(rank_of(meld.groups[0]))
    if view.rules.pile.taken == "never":
        return f"Keep your {ranks} in hand for now."
    return f"Keep your {ranks} in hand: they can win the pile, or be safe discards."


def _why_meld(view: View, move: Move) -> str:
    if not view.melds:
        return "Open now, so that your side can start building canastas."
    group = move.groups[0]
    rank = rank_of(group)
    meld = meld_of(view.melds, rank)
    size = len(meld.cards) if meld and not group.new else 0
    if size < CANASTA_SIZE <= size + len(group.cards):
        return f"Finish the {canasta_word(view.rules)} of {plural(rank)} now, while the bonus is certain."
    if _is_threatened(view):
        return f"An opponent may soon go out, so get your {plural(rank)} onto the table."
    if rank != WILD and any(card.is_wild for card in group.cards):
        return (
            f"A wild on the {plural(rank)} brings your side nearer "
            f"to a {canasta_word(view.rules)}, and to going out."
        )
    return f"Lay down your {plural(rank)}, so that your side can add to them."


def _is_threatened(view: View) -> bool:
    return any(
        size <= _SHORT_HAND
        and not still_needed(view.rules, view.sides[view.rules.side_of(seat) - 1].melds).canastas
        for seat, size in enumerate(view.hand_sizes, 1)
        if view.rules.side_of(seat) != view.side
    )


def _why_discard(view: View, card: Card, other: Card | None) -> str:
    name, has_pile = rank_name(card.rank), view.rules.pile.taken == "by-melding"
    if card.is_wild and has_pile:
        if freezing_card(view.rules, view.pile) or view.rules.pile.always_frozen:
            return "Any other card could give this pile away. A wild blocks it."
        return "Freeze the pile, so that the opponents need a pair to take it."
    if card.rank == THREE and has_pile:
        return f"A black three blocks this pile of {counted(len(view.pile) + 1, 'card')}."
    if (
        other
        and has_pile
        and not (other.is_wild or other.rank == THREE)
        and (safety := _why_safer(view, card, other))
    ):
        return safety
    held = [each.rank for each in view.hand]
    if other and other.is_wild:
        return f"Keep your wild: it is worth more than this pile. Let the {name} go."
    if other and other.rank == THREE and has_pile:
        return f"Save your black three for a bigger pile, and let the {name} go."
    if other and held.count(other.rank) > held.count(card.rank):
        return f"Keep your {plural(other.rank)} together, and let the {name} go."
    if other and card.points > other.points and _is_threatened(view):
        return f"The round may end soon, and the {name} would cost you more than the {rank_name(other.rank)}."
    if held.count(card.rank) > 2 and has_pile:
        return f"Throw one of your {plural(card.rank)} as bait: you still hold a pair to take the pile."
    if other and meld_of(view.melds, other.rank) and not meld_of(view.melds, card.rank):
        return f"The {rank_name(other.rank)} fits your side's meld, and the {name} does not."
    if other and (memory := Memory(view)).unseen(other.kind) > memory.unseen(card.kind):
        return f"More {plural(other.rank)} than {plural(card.rank)} are still to come, so let the {name} go."
    if other and other.points > card.points and not view.melds:
        return f"The {rank_name(other.rank)} is worth more towards your opening than the {name}."
    return f"You can best spare the {name}."


def _why_safer(view: View, card: Card, other: Card) -> str | None:
    memory, name = Memory(view), rank_name(card.rank)
    theirs = view.sides[view.rules.side_of(memory.next_seat) - 1].melds
    if memory.taken[other.kind] > memory.taken[card.kind]:
        count = memory.taken[other.kind]
        taken = f"{count} {plural(other.rank)}" if count > 1 else f"one of the {plural(other.rank)}"
        return f"The next player took {taken} earlier; the {name} is safer."
    if meld_of(theirs, other.rank) and not meld_of(theirs, card.rank):
        return f"The opponents collect {plural(other.rank)}; the {name} is safer."
    if len(view.pile) >= _BIG_PILE or is_frozen(view):
        if card.rank in memory.refused and other.rank not in memory.refused:
            return f"The next player has thrown {plural(card.rank)} away, so the {name} is safer."
        if memory.unseen(card.kind) < memory.unseen(other.kind):
            return (
                f"More of the {plural(card.rank)} have been seen, "
                "so the next player is less likely to hold a pair."
            )
    return None
