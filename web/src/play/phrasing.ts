import { byRank, suitOf } from "../cards/cards";
import type { HandCard } from "../protocol";
import type { Held } from "../table/Hand";

export type OwnCard = HandCard & Held;

export function codes(cards: OwnCard[]): string {
  return cards.map((held) => held.card).join(" ");
}

export function notation(groups: OwnCard[][]): string {
  return groups.map(codes).join(" / ");
}

/** What the player most likely means by these cards: a group for each rank, and wilds with the shortest. */
export function intoGroups(cards: OwnCard[]): OwnCard[][] {
  const groups = byRank(cards.filter((held) => !held.wild));
  if (groups.length === 0) return [cards];
  const need = (group: OwnCard[]) => group.length + (group[0]?.fits ? 3 : 0);
  for (const wild of cards.filter((held) => held.wild)) {
    groups.reduce((a, b) => (need(b) < need(a) ? b : a)).push(wild);
  }
  return groups;
}

export function looksLikeSequence(cards: OwnCard[]): boolean {
  const naturals = cards.filter((held) => !held.wild);
  const suits = new Set(naturals.map((held) => suitOf(held.card)));
  return naturals.length > 1 && suits.size === 1 && byRank(naturals).length === naturals.length;
}

/** The hand's cards that the server means by these codes. */
export function pick(hand: OwnCard[], groups: string[][]): OwnCard[][] {
  const left = [...hand];
  return groups.map((group) =>
    group.flatMap((card) => {
      const index = left.findIndex((held) => held.card === card);
      return index < 0 ? [] : left.splice(index, 1);
    }),
  );
}
