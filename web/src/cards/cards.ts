/** Cards are codes such as "10H" and "JK". This file knows how they look and sound, not how they play. */

const RANK_WORDS: Record<string, string> = { J: "jack", Q: "queen", K: "king", A: "ace", JK: "joker" };
const SUIT_WORDS: Record<string, string> = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

export const SUIT_SIGNS: Record<string, string> = { C: "♣", D: "♦", H: "♥", S: "♠" };
export const CARD_SHAPE = 1.4;

export function rankOf(card: string): string {
  return card === "JK" ? card : card.slice(0, -1);
}

export function suitOf(card: string): string {
  return card === "JK" ? "" : card.slice(-1);
}

export function rankWord(rank: string): string {
  return RANK_WORDS[rank] ?? rank;
}

export function spoken(card: string): string {
  return card === "JK" ? "joker" : `${rankWord(rankOf(card))} of ${SUIT_WORDS[suitOf(card)]}`;
}

export function suitWord(suit: string): string {
  return SUIT_WORDS[suit] ?? "";
}

function grouped<T>(cards: T[], keyOf: (card: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const each of cards) groups.set(keyOf(each), [...(groups.get(keyOf(each)) ?? []), each]);
  return [...groups.values()];
}

export function byRank<T extends { card: string }>(cards: T[]): T[][] {
  return grouped(cards, (each) => rankOf(each.card));
}

/** Jokers, twos and threes first, as in a hand by rank; then the suits, with colours alternating. */
export function bySuit<T extends { card: string }>(cards: T[]): T[][] {
  const isApart = (each: T) => ["JK", "2", "3"].includes(rankOf(each.card));
  const suits = [..."CDSH"].map((suit) =>
    cards.filter((each) => !isApart(each) && suitOf(each.card) === suit),
  );
  return [cards.filter(isApart), ...suits].filter((group) => group.length);
}
