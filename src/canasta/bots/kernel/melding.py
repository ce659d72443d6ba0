"""What to lay down in a turn that does not go out."""

from canasta.bots import judgement
from canasta.bots.kernel import layout as k
from canasta.bots.kernel.aims import fewest_to_start, saves_wilds, turns_left, unseen
from canasta.bots.kernel.allowed import canastas_lacking, is_frozen, largest, may_lay
from canasta.bots.kernel.compiling import compiled
from canasta.bots.kernel.layout import BLACK_THREE, MELD, NO_SLOT, TWO, WILD_MELD, Options, Table
from canasta.bots.kernel.moving import (
    has,
    has_talon_to_come,
    held_at_least,
    lay,
    lay_with_wilds,
    lowest,
    size_of,
    wilds_in,
)
from canasta.bots.kernel.opening import lay_opening, plan_opening
from canasta.bots.weights import Weights
from canasta.engine.shapes import CANASTA_SIZE, SMALLEST_MELD

_cards_to_start_a_meld = compiled(judgement.cards_to_start_a_meld)
_wilds_can_wait = compiled(judgement.wilds_can_wait)


@compiled
def try_to_lay(table: Table, options: Options, slot: int, naturals: int, wilds: int) -> bool:
    if not may_lay(table, options, slot, naturals, wilds):
        return False
    lay_with_wilds(table, options, MELD, slot, naturals, wilds)
    return True


@compiled
def try_to_open(table: Table, options: Options, weights: Weights) -> None:
    seat = table.seats[table.turn]
    if options.melds_need_canasta and turns_left(table, options) < 1:
        return
    cards = plan_opening(table, options, weights, NO_SLOT)
    is_urgent = table.is_ending
    for number in range(options.sides):
        is_urgent |= table.sides[number].finished != 0
    fewest = 0 if seat.foot_size else 1 if has_talon_to_come(table, options) else 2
    left = seat.size - cards
    if cards and left >= fewest and (is_urgent or left + 0.5 > weights.hand_after_opening):
        lay_opening(table, options, NO_SLOT)


@compiled
def meld_some(table: Table, options: Options, weights: Weights) -> None:
    seat = table.seats[table.turn]
    side = table.sides[seat.side]
    is_saving = saves_wilds(table, options, seat, side)
    if is_saving:
        _build_wild_meld(table, options, weights)
    if table.wanted:
        meld_pairs(table, options, table.wanted)
    most = 0 if is_saving else min(wilds_in(seat), options.wilds_allowed[CANASTA_SIZE])
    lacks = 0  # a bit for each number of wilds that would finish some canasta
    for slot in range(BLACK_THREE + 1):
        size = size_of(side, slot)
        lacks |= (size < CANASTA_SIZE) << max(0, CANASTA_SIZE - size - seat.hand[slot])
    for wilds in range(most + 1):
        if has(lacks, wilds):
            _finish_canastas(table, options, weights, wilds)
    _lay_naturals(table, options, weights)
    if not wilds_in(seat):
        return
    is_ready = canastas_lacking(options, side) <= 0 and not table.wanted and seat.size <= weights.hand_to_shed
    is_near_foot = seat.foot_size > 0 and _could_empty_hand(table, options)
    if table.is_ending or is_near_foot or (is_ready and not is_saving):
        meld_pairs(table, options, ~options.auto_win)
    if table.is_ending or (is_near_foot and seat.size > 1):
        shed_wilds(table, options, 0, False)


@compiled
def _build_wild_meld(table: Table, options: Options, weights: Weights) -> None:
    seat = table.seats[table.turn]
    size = table.sides[seat.side].wilds[WILD_MELD]
    count = min(wilds_in(seat), CANASTA_SIZE - size)
    if (size or count >= fewest_to_start(table, options, weights, WILD_MELD)) and may_lay(
        table, options, WILD_MELD, 0, count
    ):
        twos = min(count, seat.hand[TWO])
        lay(table, options, MELD, WILD_MELD, 0, twos, count - twos)


@compiled
def _finish_canastas(table: Table, options: Options, weights: Weights, wilds: int) -> None:
    """Those that need just so many wilds."""
    seat = table.seats[table.turn]
    side = table.sides[seat.side]
    for slot in range(BLACK_THREE + 1):
        size = size_of(side, slot)
        if size >= CANASTA_SIZE or max(0, CANASTA_SIZE - size - seat.hand[slot]) != wilds:
            continue
        if wilds and has(table.clean, slot):
            continue
        if wilds and not table.is_ending and not has(table.wanted, slot):
            can_wait = _wilds_can_wait(
                weights, wilds, unseen(table, options, seat, slot), turns_left(table, options)
            )
            if (can_wait and not side.wilds[slot]) or (
                table.wanted & ~table.clean and wilds_in(seat) - wilds < 2
            ):
                continue
        try_to_lay(table, options, slot, min(seat.hand[slot], options.most_cards - size), wilds)


@compiled
def _lay_naturals(table: Table, options: Options, weights: Weights) -> None:
    seat = table.seats[table.turn]
    side = table.sides[seat.side]
    plays_for_pile = options.has_pile and not (options.is_pile_free or table.is_ending or seat.foot_size)
    keeps_pairs = (
        plays_for_pile and table.pile_size >= weights.pile_worth_a_pair and is_frozen(table, options)
    )
    lacks_canasta = plays_for_pile and canastas_lacking(options, side) > 0
    slots = held_at_least(seat, 1) & side.melded | held_at_least(seat, SMALLEST_MELD)
    while slots:
        slot = lowest(slots)
        slots &= slots - 1
        held, size = seat.hand[slot], size_of(side, slot)
        room = largest(table, options, side, slot) - size
        count = min(held - 2 if keeps_pairs and 2 <= held < room else held, room)
        if not size and not has(table.wanted, slot):
            fewest = _cards_to_start_a_meld(weights, side.meld_count, seat.size, lacks_canasta)
            if count < max(fewest, fewest_to_start(table, options, weights, slot)):
                continue
        count = count if seat.foot_size else min(count, seat.size - 2)
        if count > 0:
            try_to_lay(table, options, slot, count, 0)


@compiled
def _could_empty_hand(table: Table, options: Options) -> bool:
    seat, pairs = table.seats[table.turn], 0
    for slot in range(BLACK_THREE):
        pairs += seat.hand[slot] == 2
    return pairs <= wilds_in(seat) and seat.size - wilds_in(seat) - 2 * pairs <= 1


@compiled
def meld_pairs(table: Table, options: Options, slots: int) -> None:
    """Each with a wild."""
    seat = table.seats[table.turn]
    for slot in range(BLACK_THREE, -1, -1):
        if seat.hand[slot] == 2 and has(slots, slot) and not size_of(table.sides[seat.side], slot):
            try_to_lay(table, options, slot, 2, 1)


@compiled
def shed_wilds(table: Table, options: Options, keep: int, may_spoil: bool) -> None:
    """Onto the longest unfinished meld, then a mixed canasta, and only if it may, a natural one."""
    seat = table.seats[table.turn]
    side = table.sides[seat.side]
    while wilds_in(seat) > keep:
        best, best_worth = NO_SLOT, 0 if may_spoil else 1
        for slot in range(k.SLOTS):
            size = size_of(side, slot)
            is_precious = not side.wilds[slot] and (size >= CANASTA_SIZE or has(table.clean, slot))
            worth = 1 if is_precious else 2 if size >= CANASTA_SIZE else size
            if size and worth > best_worth and may_lay(table, options, slot, 0, 1):
                best, best_worth = slot, worth
        if best == NO_SLOT:
            return
        lay_with_wilds(table, options, MELD, best, 0, 1)
