/** Cards are codes such as "10H" and "JK". This file knows how they look and sound, not how they play. */

const RANK_WORDS: Record<string, string> = { J: "jack", Q: "queen", K: "king", A: "ace", JK: "joker" };
const SUIT_WORDS: Record<string, string> = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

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

export function byRank<T extends { card: string }>(cards: T[]): T[][] {
  const groups = new Map<string, T[]>();
  for (const each of cards) groups.set(rankOf(each.card), [...(groups.get(rankOf(each.card)) ?? []), each]);
  return [...groups.values()];
}
