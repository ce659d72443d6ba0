import type { GameView, Result } from "../protocol";
import { figure, t, tn } from "../words";

type Course = Pick<GameView, "totals_by_round">;

/** By how much a side led the best of the others after each round. */
function leadsOf({ totals_by_round }: Course, side: number): number[] {
  return totals_by_round.map(
    (totals) => (totals[side - 1] ?? 0) - Math.max(...totals.filter((_, index) => index !== side - 1)),
  );
}

function bestRoundOf({ totals_by_round }: Course, side: number): string {
  const totals = totals_by_round.map((each) => each[side - 1] ?? 0);
  const scores = totals.map((total, index) => total - (totals[index - 1] ?? 0));
  const best = Math.max(...scores);
  if (scores.length < 2 || best <= 0) return "";
  return t("Your best was round {round}, which scored {points}.", {
    round: scores.indexOf(best) + 1,
    points: figure(best),
  });
}

/** A line on how the game went for a side, which finds something good to say to the losers too. */
export function storyOf(
  game: Course,
  result: Pick<Result, "winner" | "won_by" | "text">,
  side?: number,
): string {
  if (!side || result.won_by !== "points") return result.text;
  const leads = leadsOf(game, side);
  const margin = leads[leads.length - 1] ?? 0;
  const [worst, best] = [Math.min(...leads), Math.max(...leads)];
  if (side !== result.winner) {
    if (best > 0)
      return t("You were ahead by {points} after round {round}.", {
        points: figure(best),
        round: leads.indexOf(best) + 1,
      });
    return bestRoundOf(game, side) || t("The next deal may be kinder.");
  }
  if (worst < 0) return t("You came from {points} behind.", { points: figure(-worst) });
  if (leads.length > 1 && worst > 0) return t("You led after every round.");
  return tn("You finished {points} point ahead.", "You finished {points} points ahead.", margin, {
    points: figure(margin),
  });
}
