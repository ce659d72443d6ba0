"""`random`: legal moves of every kind but resigning, so that tests reach the corners of the rules."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from canasta.bots.advice import Advice
from canasta.bots.common import draw_or_pass, is_legal, run_move
from canasta.engine.cards import THREE, WILD, Cards, Rank, split_by_rank, without
from canasta.engine.going_out.search import way_out
from canasta.engine.melds import meld_of
from canasta.engine.moves import ASK, CALL, CLAIM, NO, PASS, SPECIAL, YES, Group, Move, discard, lay_out
from canasta.engine.pile import meld_rank
from canasta.engine.shapes import SMALLEST_MELD
from canasta.engine.solver.openings import openings
from canasta.engine.solver.runs import runs_in
from canasta.engine.taking import legal_takes
from canasta.engine.view import View
from canasta.text import t

_WILDS_IN_A_GROUP = (0, 0, 0, 1, 1, 2, 3)
_GROUPS_IN_A_MOVE = (1, 1, 2, 3)
_GUESSES = 3
_EFFORT = 40


def advise(view: View, chance: Random) -> Advice:
    if view.turn.phase == "answer":
        move = chance.choice((YES, NO))
    else:
        ideas = _ways_to_start if view.turn.phase == "draw" else _ways_to_play
        move = next(move for move in ideas(view, chance) if is_legal(view, move))
    return Advice(move, t("This is a legal move, picked by chance."))


def _ways_to_start(view: View, chance: Random) -> Iterator[Move]:
    takes = list(legal_takes(view))
    if not takes or _heads(chance):
        yield draw_or_pass(view)
    for _ in range(_GUESSES):
        first = Group(_some_cards(view.hand, meld_rank(view.pile[-1]), 0, chance))
        further = _some_groups(view, without(view.hand, first.cards), chance) if _heads(chance) else ()
        yield Move("take", (first, *further) if first.cards or further else ())
    yield chance.choice(takes)


def _ways_to_play(view: View, chance: Random) -> Iterator[Move]:
    out = way_out(view, once_asked=True)
    if out and _heads(chance):
        yield ASK
    if out and _heads(chance):
        yield out[0]
    rare = [SPECIAL, CALL, CLAIM, PASS, *(lay_out(card) for card in view.hand if card.rank == THREE)]
    if _heads(chance):
        yield from rare
    if view.melds and _heads(chance):
        yield Move("join", argument=chance.choice(view.melds).rank)
    if _heads(chance) and (runs := runs_in(view.moment(), view.melds, view.hand)):
        run = chance.choice(runs)
        yield run_move(view, run, split_by_rank(view.hand)[1][: run.wilds + _heads(chance)])
    for _ in range(chance.randint(0, _GUESSES)):
        yield Move("meld", _some_groups(view, view.hand, chance))
    if not view.melds and _heads(chance):
        yield from (Move("meld", groups) for groups in islice(openings(view, effort=_EFFORT), 1))
    yield from map(discard, chance.sample(view.hand, len(view.hand)))
    yield from (*(out or ()), *rare)


def _some_groups(view: View, hand: Cards, chance: Random) -> tuple[Group, ...]:
    by_rank, _ = split_by_rank(hand)
    melded = [meld.rank for meld in view.melds if not meld.is_sequence]
    ranks = melded + [rank for rank, cards in by_rank.items() if len(cards) >= 2 and rank not in melded]
    ranks += [WILD] * (view.rules.melds.wild_melds != "none")
    groups = []
    for rank in chance.sample(ranks, min(len(ranks), chance.choice(_GROUPS_IN_A_MOVE))):
        is_new = meld_of(view.melds, rank) is None
        if cards := _some_cards(hand, rank, SMALLEST_MELD - 1 if is_new else 0, chance):
            hand = without(hand, cards)
            is_named = not is_new and (cards[0].is_wild or _heads(chance))
            groups.append(
                Group(cards, rank if is_named else None, new=not is_named and chance.random() < 0.1)
            )
    return tuple(groups)


def _some_cards(hand: Cards, rank: Rank, fewest: int, chance: Random) -> Cards:
    """Cards of a rank, often all of them, and perhaps wilds."""
    by_rank, wilds = split_by_rank(hand)
    held = by_rank.get(rank, [])
    naturals = len(held) if _heads(chance) else chance.randint(min(fewest, len(held)), len(held))
    wild_count = min(len(wilds), chance.choice(_WILDS_IN_A_GROUP))
    return (*chance.sample(held, naturals), *chance.sample(wilds, wild_count))


def _heads(chance: Random) -> bool:
    return bool(chance.getrandbits(1))
