"""The start of a turn: take the pile, or draw."""

from canasta.bots import judgement
from canasta.bots.kernel import layout as k
from canasta.bots.kernel import moving
from canasta.bots.kernel.aims import fewest_to_start, take_aim
from canasta.bots.kernel.allowed import can_finish_turn, is_frozen, largest, wild_room
from canasta.bots.kernel.compiling import compiled
from canasta.bots.kernel.layout import JOKER, TWO, WILD_MELD, Options, Table
from canasta.bots.kernel.moving import has, haul_size, size_of, wilds_in
from canasta.bots.kernel.opening import lay_opening, plan_opening
from canasta.bots.weights import Weights
from canasta.engine.shapes import CANASTA_SIZE, SMALLEST_MELD

_worth_in_pile = compiled(judgement.worth_in_pile)
_price_of_take = compiled(judgement.price_of_take)


@compiled
def _is_worth_it(
    table: Table, options: Options, weights: Weights, cards: int, wilds: int, completes: bool
) -> bool:
    """Whether the pile is worth these cards from the hand, and the turn could then be finished."""
    seat = table.seats[table.turn]
    side = table.sides[seat.side]
    worth, gained, naturals = 0.0, 0, seat.size - wilds_in(seat) - (cards - wilds)
    naturals -= seat.hand[k.BLACK_THREE] + seat.hand[k.RED_THREE] if options.keeps_one_three else 0
    for depth in range(haul_size(table, options)):
        kind = table.pile[table.pile_size - 1 - depth]
        fits = 0 < size_of(side, kind) < CANASTA_SIZE
        is_useless = has(options.useless | table.dead, kind)
        if options.is_pile_free:
            is_useless = (
                kind != k.RED_THREE
                and not size_of(side, kind)
                and seat.hand[kind] + table.in_pile[kind] < SMALLEST_MELD
            )
        worth += _worth_in_pile(weights, kind >= TWO, is_useless, fits, seat.hand[kind] > 0)
        if depth and not has(options.laid_out, kind):
            gained += 1
            naturals += kind < TWO
    is_opening = not side.meld_count and not options.is_pile_free
    if not options.is_pile_free and not can_finish_turn(
        table, options, seat.size - cards + gained, naturals, True
    ):
        return False
    is_last_chance = table.stock_size < options.fewest_to_draw
    return is_last_chance or worth >= _price_of_take(
        weights, options.draw, cards, wilds, is_opening, completes
    )


@compiled
def try_to_take(table: Table, options: Options, weights: Weights) -> bool:
    if not options.has_pile or not table.pile_size:
        return False
    seat = table.seats[table.turn]
    count, top = haul_size(table, options), table.pile[table.pile_size - 1]
    if options.is_pile_free:
        if not _is_worth_it(table, options, weights, 0, 0, False):
            return False
        moving.note(table, k.TAKE, k.NO_SLOT, 0, 0, 0)
        moving.gather_pile(table, options, count)
        return True
    if seat.size == 1 and table.pile_size == 1:
        return False
    if not (
        _add_top(table, options, weights, top)
        if table.was_open
        else _open_with_top(table, options, weights, top)
    ):
        return False
    moving.gather_pile(table, options, count - 1)
    moving.pick_up_foot_if_due(table, options, seat)
    return True


@compiled
def _open_with_top(table: Table, options: Options, weights: Weights, top: int) -> bool:
    seat = table.seats[table.turn]
    if top >= TWO or seat.hand[top] < 2 or not options.takes_before_opening or options.has_twist:
        return False
    if has(options.useless | table.dead, top) or seat.hand[top] + 1 < fewest_to_start(
        table, options, weights, top
    ):
        return False
    take_aim(table, options, weights)
    cards = plan_opening(table, options, weights, top)
    if not cards or not _is_worth_it(table, options, weights, cards, table.plan[0].wild_count, False):
        return False
    lay_opening(table, options, top)
    return True


@compiled
def _add_top(table: Table, options: Options, weights: Weights, top: int) -> bool:
    seat = table.seats[table.turn]
    side = table.sides[seat.side]
    slot = WILD_MELD if top >= TWO else top
    size, held = size_of(side, slot), seat.hand[top]
    needs_pair = slot == WILD_MELD or is_frozen(table, options)
    if size and not needs_pair:
        matching, wilds = 0, 0
    elif held >= 2 and (slot != WILD_MELD or options.takes_wild_pairs):
        matching, wilds = 2, 0
    elif (
        held and not needs_pair and options.takes_with_wild and wild_room(table, options, seat, side, slot, 2)
    ):
        matching, wilds = 1, 1
    else:
        return False
    after = size + 1 + matching + wilds
    if after > largest(table, options, side, slot) or (size >= CANASTA_SIZE and not options.onto_canasta):
        return False
    if not size and max(held + 1, after) < fewest_to_start(table, options, weights, slot):
        return False
    spent_wilds = matching if slot == WILD_MELD else wilds
    if not _is_worth_it(table, options, weights, matching + wilds, spent_wilds, size < CANASTA_SIZE <= after):
        return False
    if slot == WILD_MELD:
        moving.lay(table, options, k.TAKE, slot, 0, matching * (top == TWO), matching * (top == JOKER))
    else:
        moving.lay_with_wilds(table, options, k.TAKE, slot, matching, wilds)
    return True
