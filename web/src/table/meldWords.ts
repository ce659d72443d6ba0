import { rankOf } from "../cards/cards";
import type { MeldView } from "../protocol";
import { figure, t, tn } from "../words";

const CANASTA_SIZE = 7;

function nameOf({ canasta, label }: MeldView): string {
  if (canasta === "natural") return t("natural canasta of {ranks}", { ranks: label });
  if (canasta === "mixed") return t("mixed canasta of {ranks}", { ranks: label });
  return canasta ? t("wild canasta of {ranks}", { ranks: label }) : label;
}

export const newCards = (meld: MeldView) => tn("{count} new", "{count} new", meld.new);
export const progress = ({ cards }: MeldView) =>
  t("{count} of {size}", { count: cards.length, size: CANASTA_SIZE });
export const meldsCounted = (melds: MeldView[]) => tn("{count} meld", "{count} melds", melds.length);

export function describe(meld: MeldView): string {
  const facts = [
    tn("{meld}: {count} card", "{meld}: {count} cards", meld.cards.length, { meld: nameOf(meld) }),
    meld.wilds > 0 && meld.rank !== "wild" && tn("{count} wild", "{count} wilds", meld.wilds),
    meld.penalty > 0 && t("{points} against", { points: figure(meld.penalty) }),
    meld.new > 0 && newCards(meld),
  ];
  return facts.filter(Boolean).join(", ");
}

/** "Q", or "4–9" for a sequence. */
export function ranksOf(meld: MeldView): string {
  if (!meld.is_sequence) return meld.rank;
  return [meld.cards[meld.wilds] as string, ...meld.cards.slice(-1)].map(rankOf).join("–");
}
