"""Reasons for a move that search has found. Each names a fact of the position that speaks for it."""

from canasta.bots.normal.memory import Memory
from canasta.engine.cards import THREE, WILD, Card
from canasta.engine.going_out.needs import still_needed
from canasta.engine.melds import meld_of, rank_of
from canasta.engine.moves import Move
from canasta.engine.naming import canasta_word, plural, rank_name
from canasta.engine.pile import freezing_card, haul_of, is_frozen
from canasta.engine.shapes import CANASTA_SIZE
from canasta.engine.view import View
from canasta.text import Text, t, tn

_BIG_PILE = 6
_SHORT_HAND = 4


def why(view: View, move: Move, instead_of: Move | None = None) -> Text:
    if move.card:
        return _why_discard(
            view, move.card, instead_of.card if instead_of and instead_of.kind == "discard" else None
        )
    if move.kind == "meld":
        return _why_meld(view, move)
    if move.kind == "take":
        return _why_take(view, move)
    spent = instead_of.cards if instead_of else ()
    if any(card.is_wild for card in spent):
        return t("This pile is not worth a wild.")
    return t("The stock may bring a wild, and your pairs can win a bigger pile later.")


def why_go_out(view: View) -> Text:
    held = [size for seat, size in enumerate(view.hand_sizes, 1) if view.rules.side_of(seat) != view.side]
    if sum(held) > _SHORT_HAND * len(held):
        return tn(
            "The opponents would be caught with {count} card, which could yet become canastas.",
            "The opponents would be caught with {count} cards, which could yet become canastas.",
            sum(held),
        )
    return t("Playing on would give the opponents the chance to go out first.")


def why_hold_back(view: View, meld: Move) -> Text:
    if not meld.groups:
        return t("Your side gains from playing on.")
    if any(card.is_wild for card in meld.cards):
        return t("Keep your wilds for now: they may have a better use.")
    ranks = plural(rank_of(meld.groups[0]))
    if view.rules.pile.taken == "never":
        return t("Keep your {ranks} in hand for now.", ranks=ranks)
    return t("Keep your {ranks} in hand: they can win the pile, or be safe discards.", ranks=ranks)


def _why_take(view: View, move: Move) -> Text:
    size = len(haul_of(view.rules, view.pile).cards) + (view.rules.pile.taken != "freely")
    if not view.melds and move.cards:
        return tn(
            "The pile brings {count} card, and opens for your side.",
            "The pile brings {count} cards, and opens for your side.",
            size,
        )
    return tn(
        "The pile brings {count} card, and keeps it from the next player.",
        "The pile brings {count} cards, and keeps it from the next player.",
        size,
    )


def _why_meld(view: View, move: Move) -> Text:
    if not view.melds:
        return t("Open now, so that your side can start building canastas.")
    group = move.groups[0]
    rank = rank_of(group)
    meld = meld_of(view.melds, rank)
    size = len(meld.cards) if meld and not group.new else 0
    if size < CANASTA_SIZE <= size + len(group.cards):
        return t(
            "Finish the {canasta} of {ranks} now, while the bonus is certain.",
            canasta=canasta_word(view.rules),
            ranks=plural(rank),
        )
    if _is_threatened(view):
        return t("An opponent may soon go out, so get your {ranks} onto the table.", ranks=plural(rank))
    if rank != WILD and any(card.is_wild for card in group.cards):
        return t(
            "A wild on the {ranks} brings your side nearer to a {canasta}, and to going out.",
            ranks=plural(rank),
            canasta=canasta_word(view.rules),
        )
    return t("Lay down your {ranks}, so that your side can add to them.", ranks=plural(rank))


def _is_threatened(view: View) -> bool:
    return any(
        size <= _SHORT_HAND
        and not still_needed(view.rules, view.sides[view.rules.side_of(seat) - 1].melds).canastas
        for seat, size in enumerate(view.hand_sizes, 1)
        if view.rules.side_of(seat) != view.side
    )


def _why_discard(view: View, card: Card, other: Card | None) -> Text:
    name, has_pile = rank_name(card.rank), view.rules.pile.taken == "by-melding"
    if card.is_wild and has_pile:
        if freezing_card(view.rules, view.pile) or view.rules.pile.always_frozen:
            return t("Any other card could give this pile away. A wild blocks it.")
        return t("Freeze the pile, so that the opponents need a pair to take it.")
    if card.rank == THREE and has_pile:
        return tn(
            "A black three blocks this pile of {count} card.",
            "A black three blocks this pile of {count} cards.",
            len(view.pile) + 1,
        )
    if (
        other
        and has_pile
        and not (other.is_wild or other.rank == THREE)
        and (safety := _why_safer(view, card, other))
    ):
        return safety
    held = [each.rank for each in view.hand]
    if other and other.is_wild:
        return t("Keep your wild: it is worth more than this pile. Let the {card} go.", card=name)
    if other and other.rank == THREE and has_pile:
        return t("Save your black three for a bigger pile, and let the {card} go.", card=name)
    if other and held.count(other.rank) > held.count(card.rank):
        return t("Keep your {others} together, and let the {card} go.", others=plural(other.rank), card=name)
    if other and card.points > other.points and _is_threatened(view):
        return t(
            "The round may end soon, and the {card} would cost you more than the {other}.",
            card=name,
            other=rank_name(other.rank),
        )
    if held.count(card.rank) > 2 and has_pile:
        return t(
            "Throw one of your {ranks} as bait: you still hold a pair to take the pile.",
            ranks=plural(card.rank),
        )
    if other and meld_of(view.melds, other.rank) and not meld_of(view.melds, card.rank):
        return t(
            "The {other} fits your side's meld, and the {card} does not.",
            other=rank_name(other.rank),
            card=name,
        )
    if other and (memory := Memory(view)).unseen(other.kind) > memory.unseen(card.kind):
        return t(
            "More {others} than {ranks} are still to come, so let the {card} go.",
            others=plural(other.rank),
            ranks=plural(card.rank),
            card=name,
        )
    if other and other.points > card.points and not view.melds:
        return t(
            "The {other} is worth more towards your opening than the {card}.",
            other=rank_name(other.rank),
            card=name,
        )
    return t("You can best spare the {card}.", card=name)


def _why_safer(view: View, card: Card, other: Card) -> Text | None:
    memory, name = Memory(view), rank_name(card.rank)
    theirs = view.sides[view.rules.side_of(memory.next_seat) - 1].melds
    if memory.taken[other.kind] > memory.taken[card.kind]:
        return tn(
            "The next player took one of the {others} earlier; the {card} is safer.",
            "The next player took {count} of the {others} earlier; the {card} is safer.",
            memory.taken[other.kind],
            others=plural(other.rank),
            card=name,
        )
    if meld_of(theirs, other.rank) and not meld_of(theirs, card.rank):
        return t("The opponents collect {others}; the {card} is safer.", others=plural(other.rank), card=name)
    if len(view.pile) >= _BIG_PILE or is_frozen(view):
        if card.rank in memory.refused and other.rank not in memory.refused:
            return t(
                "The next player has thrown {ranks} away, so the {card} is safer.",
                ranks=plural(card.rank),
                card=name,
            )
        if memory.unseen(card.kind) < memory.unseen(other.kind):
            return t(
                "More of the {ranks} have been seen, so the next player is less likely to hold a pair.",
                ranks=plural(card.rank),
            )
    return None
