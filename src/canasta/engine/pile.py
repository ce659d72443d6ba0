"""The discard pile: when it is frozen or blocked, and how it can be taken."""

from collections.abc import Iterator

from canasta.engine.cards import THREE, Card, Cards, in_order, plural, rank_name, without
from canasta.engine.laying import check_laying, hand_without
from canasta.engine.melds import Meld, meld_of, rank_of
from canasta.engine.moves import Group, IllegalMove, Move
from canasta.engine.solver import Groups, cheapest_opening, every_way_down
from canasta.engine.view import View


def is_blocked(pile: Cards) -> bool:
    return bool(pile) and (pile[-1].is_wild or pile[-1].rank == THREE)


def freezing_card(pile: Cards) -> Card | None:
    """The latest card that freezes the pile for everybody."""
    for card in reversed(pile):
        if card.is_wild or card.is_red_three:
            return card
    return None


def is_frozen(view: View) -> bool:
    """Whether the pile is frozen for this seat's side."""
    return not view.melds or freezing_card(view.pile) is not None


def buried_cards(pile: Cards) -> Cards:
    """What a take brings to the hand."""
    return tuple([card for card in pile[:-1] if not card.is_red_three])


def groups_with_top(move: Move, top: Card) -> Groups:
    first, *further = move.groups or (Group(()),)
    return (first._replace(cards=(top, *first.cards)), *further)


def check_take(view: View, move: Move) -> None:
    _check_pile_is_open(view)
    top = view.pile[-1]
    hand = hand_without(view, move.cards)
    groups = groups_with_top(move, top)
    matching = sum([card.rank == top.rank for card in groups[0].cards]) - 1
    if matching < 2 and is_frozen(view):
        raise _needs_pair(view)
    if len(groups[0].cards) < 3 and not meld_of(view.melds, top.rank):
        raise _needs_cards(top)
    check_laying(view, groups, hand + buried_cards(view.pile))


def legal_takes(view: View) -> Iterator[Move]:
    """The plain ways to take the pile, cheapest first. If there is none, no take is legal."""
    for move in _candidate_takes(view):
        try:
            check_take(view, move)
        except IllegalMove:
            continue
        yield move


def why_no_take(view: View) -> IllegalMove:
    """The refusal to show a player who has no legal take."""
    try:
        _check_pile_is_open(view)
        top = view.pile[-1]
        pair = _pair_for(view, top)
        if len(pair) == 2 and not view.melds:
            return IllegalMove(
                "opening-minimum",
                f"Taking the pile would be your opening, and you cannot make {view.minimum} "
                f"with its top {rank_name(top.rank)} and still end your turn.",
            )
        check_take(view, next(_candidate_takes(view), Move("take")))
    except IllegalMove as refusal:
        return refusal
    raise ValueError("the pile can be taken")


def _check_pile_is_open(view: View) -> None:
    if not view.pile:
        raise IllegalMove("pile-empty", "The pile is empty.")
    if is_blocked(view.pile):
        blocker = "wild" if view.pile[-1].is_wild else "three"
        raise IllegalMove("pile-blocked", f"The pile is blocked: nobody can take it with a {blocker} on top.")
    if len(view.hand) == 1 and len(view.pile) == 1:
        raise IllegalMove("one-card-pile", "With one card in your hand, you may not take a pile of one card.")


def _needs_pair(view: View) -> IllegalMove:
    cause = "The pile is frozen" if freezing_card(view.pile) else "Your side has not opened"
    pair = plural(view.pile[-1].rank)
    return IllegalMove("pile-frozen", f"{cause}, so taking the pile needs two {pair} from your hand.")


def _needs_cards(top: Card) -> IllegalMove:
    return IllegalMove(
        "pile-needs-cards", f"Taking the pile needs two {plural(top.rank)} from your hand, or one and a wild."
    )


def _pair_for(view: View, top: Card) -> Cards:
    return tuple([card for card in view.hand if card.rank == top.rank][:2])


def _candidate_takes(view: View) -> Iterator[Move]:
    # More cards than these can always follow in a meld move, so they make no take legal that was not.
    if not view.pile or is_blocked(view.pile):
        return
    top = view.pile[-1]
    pair = _pair_for(view, top)
    if not view.melds:
        if len(pair) == 2:
            yield from _candidate_openings(view, top, pair)
        return
    frozen = is_frozen(view)
    if not frozen and meld_of(view.melds, top.rank):
        yield Move("take")
    elif len(pair) == 2:
        yield Move("take", (Group(pair),))
    elif pair and not frozen:
        one_of_each = {card.rank: card for card in reversed(view.hand) if card.is_wild}
        for wild in one_of_each.values():
            yield Move("take", (Group((*pair, wild)),))


def _candidate_openings(view: View, top: Card, pair: Cards) -> Iterator[Move]:
    begun = Meld(top.rank, (top, *pair), 0)
    rest = without(view.hand, pair)
    keep = 2 - len(buried_cards(view.pile))
    cheapest = cheapest_opening(view.rules, rest, view.minimum, keep=keep, begun=begun)
    if cheapest is not None:
        yield _take_with(pair, cheapest)
    elif keep > 0:
        # No opening leaves two cards, so the hand is small, and the take must be a way out.
        for groups in every_way_down(view.rules, (begun,), rest):
            yield _take_with(pair, groups)


def _take_with(pair: Cards, groups: Groups) -> Move:
    rank = pair[0].rank
    more = in_order(card for group in groups if rank_of(group) == rank for card in group.cards)
    return Move("take", (Group(pair + more[::-1]), *[group for group in groups if rank_of(group) != rank]))
