"""What to lay down, and what to hold back, in a turn that does not go out."""

from collections.abc import Iterator

from canasta.bots.advice import Advice
from canasta.bots.common import is_legal, meld_move
from canasta.bots.normal.situation import Situation
from canasta.engine.cards import THREE, plural
from canasta.engine.melds import CANASTA_SIZE, SMALLEST_MELD, Meld, wilds_allowed
from canasta.engine.moves import Move
from canasta.engine.solver import cheapest_opening

_KEPT = 2  # one card to discard and one to hold: going out is decided elsewhere


def next_meld(now: Situation) -> Advice | None:
    spare = len(now.view.hand) - _KEPT
    for advice in _ideas(now) if now.melds else _opening(now):
        if len(advice.move.cards) <= spare and is_legal(now.view, advice.move):
            return advice
    return None


def _opening(now: Situation) -> Iterator[Advice]:
    view, weights = now.view, now.weights
    is_urgent = now.is_ending or any(meld.is_canasta for side in view.sides for meld in side.melds)
    keep = _KEPT if is_urgent else round(weights.hand_after_opening)
    groups = cheapest_opening(view.rules, view.hand, view.minimum, keep=keep, wild_cost=weights.opening_wild)
    if groups:
        reason = f"Open with few cards: these make your {view.minimum}, and the rest can win the pile."
        yield Advice(Move("meld", groups), reason)


def _ideas(now: Situation) -> Iterator[Advice]:
    yield from _canastas(now)
    yield from _naturals(now)
    if now.wilds and now.is_ending:
        yield from _shed_wilds(now)
    elif now.wilds and not now.lacks_canastas and len(now.view.hand) <= now.weights.hand_after_opening:
        yield from _pairs_with_a_wild(now, "Your side has its canastas, so get ready to go out")


def _canastas(now: Situation) -> Iterator[Advice]:
    """Each canasta within reach, the one that needs the fewest wilds first."""
    found = []
    for rank in {**now.melds, **now.by_rank}:
        meld, held = now.melds.get(rank) or Meld(rank, (), 0), now.by_rank.get(rank, [])
        wilds = max(0, CANASTA_SIZE - len(meld.cards) - len(held))
        if wilds > len(now.wilds) or meld.is_canasta:
            continue
        if meld.wilds + wilds <= wilds_allowed(now.view.rules.melds, rank, meld.naturals + len(held)):
            found.append((wilds, rank, held))
    for wilds, rank, held in sorted(found, key=lambda each: each[0]):
        means = "Use your wilds to finish" if wilds > 1 else "Use a wild to finish" if wilds else "Finish"
        cards = held + now.wilds[::-1][:wilds]
        yield Advice(meld_move(rank, cards), f"{means} the canasta of {plural(rank)}.")


def _naturals(now: Situation) -> Iterator[Advice]:
    view, weights = now.view, now.weights
    keeps_pairs = now.is_frozen and not now.is_ending and len(view.pile) >= weights.pile_worth_a_pair
    holds_back = (
        not now.is_ending
        and now.lacks_canastas
        and len(now.melds) >= weights.few_melds
        and len(view.hand) < weights.big_hand
    )
    for rank, held in now.by_rank.items():
        laid = held[2:] if keeps_pairs and len(held) >= 2 else held
        kept = ", and keep a pair for the frozen pile" if len(laid) < len(held) else ""
        if rank in now.melds and laid:
            reason = f"Build up your side's {plural(rank)}{kept}."
            yield Advice(meld_move(rank, laid[: len(view.hand) - _KEPT] or laid), reason)
        elif rank != THREE and len(laid) >= SMALLEST_MELD + holds_back:
            if now.is_ending:
                reason = f"{now.why_ending}, so meld your {plural(rank)} while you can."
            else:
                reason = f"Start a meld of {plural(rank)} for your side to build on{kept}."
            yield Advice(meld_move(rank, laid), reason)


def _shed_wilds(now: Situation) -> Iterator[Advice]:
    yield from _pairs_with_a_wild(now, now.why_ending)
    for meld in sorted(now.melds.values(), key=lambda meld: (meld.is_canasta, -len(meld.cards))):
        if meld.wilds or not meld.is_canasta:
            reason = f"{now.why_ending}. Do not be caught with a wild: put it on the {plural(meld.rank)}."
            yield Advice(meld_move(meld.rank, now.wilds[-1:]), reason)


def _pairs_with_a_wild(now: Situation, why: str) -> Iterator[Advice]:
    for rank, held in reversed(now.by_rank.items()):
        if len(held) == 2 and rank != THREE and rank not in now.melds:
            reason = f"{why}: meld your two {plural(rank)} with a wild."
            yield Advice(meld_move(rank, [*held, now.wilds[-1]]), reason)
