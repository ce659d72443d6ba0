import type { HandCard } from "../protocol";

export interface Held {
  /** Tells apart two copies of a card. */
  key: string;
  card: string;
  new?: boolean;
  dead?: boolean;
}

export type OwnCard = HandCard & Held;

export function keyed<T extends { card: string }>(cards: T[]): (T & Held)[] {
  const seen: Record<string, number> = {};
  return cards.map((each) => {
    seen[each.card] = (seen[each.card] ?? 0) + 1;
    return { ...each, key: `${each.card}#${seen[each.card]}` };
  });
}

export function codes(cards: Held[]): string {
  return cards.map((held) => held.card).join(" ");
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
