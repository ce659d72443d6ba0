"""Playing rounds to their end. These are the functions that Python calls.

Each gets `tables`, of which the first is the position and the others are room to work in.
"""

from collections.abc import Sequence
from typing import Any

from numpy import random
from numpy.typing import NDArray

from canasta.bots.kernel import layout as k
from canasta.bots.kernel import moving
from canasta.bots.kernel.aims import take_aim
from canasta.bots.kernel.allowed import canastas_lacking
from canasta.bots.kernel.compiling import compiled, entry
from canasta.bots.kernel.dealing import deal_round, deal_unseen
from canasta.bots.kernel.discarding import best_discard
from canasta.bots.kernel.going_out import might_go_out, try_to_go_out, wants_to_go_out
from canasta.bots.kernel.layout import Beliefs, Options, Step, Table
from canasta.bots.kernel.melding import meld_some, try_to_open
from canasta.bots.kernel.scoring import score_of
from canasta.bots.kernel.taking import try_to_take
from canasta.bots.weights import Weights

POSITION, WORLD, LIVE, TABLES = range(4)
_DEALS_TO_FIND_A_WAY_OUT = 100
AUTO_WINNER = k.SEATS  # the column of a result that follows the sides' scores


@compiled
def _begin_turn(table: Table, options: Options, weights: Weights) -> None:
    can_draw = table.stock_size >= options.fewest_to_draw
    if (not can_draw and options.ends_with_stock) or 0 < options.most_idle_turns <= table.idle_turns:
        table.is_over = True
    elif not try_to_take(table, options, weights):
        table.is_over = not can_draw
        if can_draw:
            moving.draw(table, options)


@compiled
def _lay_out_threes(table: Table, options: Options) -> None:
    seat = table.seats[table.turn]
    while seat.size > 1 and not table.is_over:
        kind = k.RED_THREE if seat.hand[k.RED_THREE] else k.BLACK_THREE
        if not seat.hand[kind] or not moving.has(options.laid_out, kind):
            return
        moving.give_up_three(table, options, seat, kind)


@compiled
def _meld(table: Table, options: Options, weights: Weights, manner: int) -> None:
    seat = table.seats[table.turn]
    side = table.sides[seat.side]
    while not table.is_over:
        take_aim(table, options, weights)
        if not side.meld_count:
            try_to_open(table, options, weights)
        if side.meld_count and not table.is_over:
            if manner != k.STAY_IN and might_go_out(table, options):
                is_willing = manner == k.GO_OUT or wants_to_go_out(table, options, weights)
                if is_willing and try_to_go_out(table, options):
                    return
            meld_some(table, options, weights)
        if seat.size or not seat.foot_size:
            return
        moving.pick_up_foot_if_due(table, options, seat)


@compiled
def _end_turn(table: Table, options: Options, kind: int) -> None:
    seat = table.seats[table.turn]
    if kind != k.NO_SLOT:
        moving.discard(table, options, kind)
    if not seat.size and canastas_lacking(options, table.sides[seat.side]) <= 0:
        table.out, table.is_over = table.turn, True
    elif not table.is_over:
        moving.pass_turn(table, options)


@compiled
def _finish_turn(table: Table, options: Options, weights: Weights, manner: int) -> None:
    """`manner` is FREE_PLAY, STAY_IN or GO_OUT; or END, for no more melds."""
    if options.keeps_one_three or options.threes_by_choice:
        _lay_out_threes(table, options)
    if manner == k.END:
        take_aim(table, options, weights)
    else:
        _meld(table, options, weights, manner)
    if not table.is_over:
        _end_turn(table, options, best_discard(table, options, weights))


@compiled
def _play_on(table: Table, options: Options, weights: Sequence[Weights]) -> None:
    """From the start of a turn. Side 0 has the first weights, and the others the last."""
    while not table.is_over:
        own = weights[0] if table.seats[table.turn].side == 0 else weights[len(weights) - 1]
        _begin_turn(table, options, own)
        if not table.is_over:
            _finish_turn(table, options, own, k.FREE_PLAY)


@compiled
def _follow(table: Table, options: Options, weights: Weights, script: Sequence[Step]) -> None:
    """Play the turn as a script says."""
    seat, to_gather = table.seats[table.turn], 0
    for index in range(len(script)):
        step = script[index]
        if step.action != k.AND_MELD:
            if to_gather or table.took:
                moving.gather_pile(table, options, to_gather)
                to_gather = 0
            if table.sides[seat.side].meld_count:
                moving.clear_threes(table, options, seat)
            moving.pick_up_foot_if_due(table, options, seat)
        if table.is_over:
            return
        if step.action == k.DRAW:
            moving.draw(table, options)
        elif step.action in (k.TAKE, k.MELD, k.AND_MELD):
            if step.action == k.TAKE:
                table.took, to_gather = True, moving.haul_size(table, options) - (step.slot != k.NO_SLOT)
            if step.slot != k.NO_SLOT:
                moving.lay(table, options, step.action, step.slot, step.naturals, step.twos, step.jokers)
        elif step.action == k.DISCARD:
            kind = step.slot if seat.hand[step.slot] else best_discard(table, options, weights)
            _end_turn(table, options, kind)
            return
        else:
            _finish_turn(table, options, weights, step.action)
            return


@compiled
def _write_result(table: Table, options: Options, result: NDArray[Any]) -> None:
    for side in range(options.sides):
        result[side] = score_of(table, options, side)
    result[AUTO_WINNER] = table.auto_winner


@entry
def try_scripts(
    tables: list[Table],
    rules: Sequence[Options],
    weights: Sequence[Weights],
    beliefs: Sequence[Beliefs],
    scripts: Sequence[Sequence[Step]],
    seed: int,
    results: NDArray[Any],
) -> None:
    """Play each script out in the same worlds. `results` is by script, world and side."""
    options = rules[0]
    random.seed(seed)
    for world in range(results.shape[1]):
        for _ in range(_DEALS_TO_FIND_A_WAY_OUT):
            tables[WORLD] = tables[POSITION]
            deal_unseen(tables[WORLD], options, beliefs[0])
            if not beliefs[0].has_been_asked or might_go_out(tables[WORLD], options):
                break
        for index in range(len(scripts)):
            tables[LIVE] = tables[WORLD]
            _follow(tables[LIVE], options, weights[0], scripts[index])
            _play_on(tables[LIVE], options, weights)
            _write_result(tables[LIVE], options, results[index, world])


@entry
def play_rounds(
    tables: list[Table],
    rules: Sequence[Options],
    weights: Sequence[Weights],
    deck: list[int],
    seed: int,
    results: NDArray[Any],
) -> None:
    """Deal and play a round for each row of `results`. With an empty deck, play the position as it stands."""
    options = rules[0]
    random.seed(seed)
    for number in range(len(results)):
        tables[LIVE] = tables[POSITION]
        table = tables[LIVE]
        if len(deck):
            table.turn = number % options.players
            deal_round(table, options, deck)
        _play_on(table, options, weights)
        _write_result(table, options, results[number])
