"""`normal` and the look-ahead with 60 cards in the hand, in CPU time: `python -m bench.large_hands`.

Each position is from a real round, with the hand of the seat to act made up to 60 from unseen cards.
"""

import time
from random import Random
from statistics import quantiles

from canasta.bots.arena import play_game
from canasta.bots.roster import advise
from canasta.engine.cards import in_order
from canasta.engine.going_out.search import way_out
from canasta.engine.state import replaced
from canasta.engine.taking import legal_takes
from canasta.engine.threes import leaves_by_itself
from canasta.engine.view import view_of
from canasta.rulebook.loading import load_rules

GAMES = ("classic", "canasta-for-two", "modern-american", "hand-and-foot", "samba", "bolivia", "brazilian")
HAND = 60
POSITIONS = 400


def views(name: str):
    rules, chance = load_rules(name), Random(name)
    for number in range(10**6):
        played = play_game(rules, ["normal"] * rules.players, 3, number, rounds=1).rounds[0]
        for state in played.states():
            seat = state.to_act
            if not seat or state.turn.phase == "answer" or state.turn.permission is not None:
                continue
            hand, others = state.hands[seat - 1], state.hands[: seat - 1] + state.hands[seat:]
            spare = [card for cards in (state.stock, *others, *state.feet) for card in cards]
            spare = [card for card in spare if not leaves_by_itself(rules, card)]
            if len(hand) <= HAND <= len(hand) + len(spare) and chance.random() < 0.3:
                hand = in_order([*hand, *chance.sample(spare, HAND - len(hand))])
                yield view_of(
                    state._replace(hands=replaced(state.hands, seat, hand), feet=((),) * rules.players), seat
                )


def look_ahead(view) -> object:
    return list(legal_takes(view)) if view.turn.phase == "draw" else way_out(view, once_asked=True)


def slowest_percent(work, positions) -> float:
    times = []
    for view in positions:
        started = time.process_time()
        work(view)
        times.append(1000 * (time.process_time() - started))
    return quantiles(times, n=100)[-1]


if __name__ == "__main__":
    print("| Rule set | Look-ahead, ms | `normal`, ms |\n|---|---|---|")
    for game in GAMES:
        found = views(game)
        first, second = ([next(found) for _ in range(POSITIONS)] for _ in range(2))
        print(
            f"| `{game}` | {slowest_percent(look_ahead, first):.0f} | {slowest_percent(advise, second):.0f} |"
        )
