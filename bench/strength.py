"""`expert`'s strength, as the tables in docs/bots.md: `python -m bench.strength PART…`.

The parts are `classic`, `partner`, `budgets`, `variants` and `others`. None of the seeds was used in tuning.
"""

import sys
from functools import partial

from canasta.bots.arena import Pair, margin, on_all_cores, play_game, play_pair, result_for, win_rate
from canasta.bots.expert import why_unable
from canasta.engine.options import Rules
from canasta.rulebook.loading import load_rules
from canasta.rulebook.presets import rule_sets

SEED = 20_261_228
VARIANTS = {
    "two-handed": 120,
    "nt": 150,
    "747": 150,
    "10-me": 150,
    "4on": 150,
    "modern-american": 120,
    "hand-and-foot": 80,
}


def report(title: str, pairs: list[Pair], unit: str) -> None:
    lead, wins = margin(pairs), win_rate(pairs)
    won = f"{wins.value:.0%} ({wins.low:.0%} to {wins.high:.0%})" if unit == "games" else ""
    print(
        (
            f"| {title} | {2 * len(pairs)} {unit} | {lead.value:+,.0f} "
            f"({lead.low:+,.0f} to {lead.high:+,.0f}) | {won} |"
        ),
        flush=True,
    )


def match(rules: Rules, bot: str, rival: str, pairs: int, *, games: bool = False) -> None:
    played = list(on_all_cores(partial(play_pair, rules, bot, rival, SEED, games), pairs))
    report(
        f"`{rules.id}` for {rules.players}, `{bot}` against `{rival}`", played, "games" if games else "rounds"
    )


def partner_pair(others: str, number: int) -> Pair:
    def play_from(side: int):
        bots = ["expert:1000" if seat == side else others for seat in range(1, 5)]
        return result_for(side, play_game(load_rules(), bots, SEED, number, rounds=1), False)

    return play_from(1), play_from(2)


def main(part: str) -> None:
    classic = load_rules()
    if part == "classic":
        match(classic, "normal", "easy", 200, games=True)
        match(classic, "expert:2000", "normal", 150, games=True)
        match(classic, "expert:2000", "easy", 50, games=True)
    elif part == "partner":
        for others in ("normal", "easy"):
            pairs = list(on_all_cores(partial(partner_pair, others), 200))
            report(f"`{others}` with an `expert:1000` partner against two `{others}`", pairs, "rounds")
    elif part == "budgets":
        for playouts in (50, 200, 2000, 10_000):
            match(classic, f"expert:{playouts}", "normal", 500)
    elif part == "variants":
        for name, pairs in VARIANTS.items():
            match(load_rules(name), "expert:500", "normal", pairs)
    elif part == "others":
        for each in sorted(rule_sets().values(), key=lambda each: each.shelf == "league"):
            if each.id not in ("classic", *VARIANTS) and not why_unable(each.resolve()):
                match(each.resolve(), "expert:300", "normal", 100)
    else:
        sys.exit(f"There is no part {part}.")


if __name__ == "__main__":
    for chosen in sys.argv[1:]:
        main(chosen)
