import { expect, test } from "vitest";
import { INDEX, inOrder } from "../cards/cards";
import type { HandOrder } from "../preferences";
import { type HandLayout, layHand, TOUCH } from "./handLayout";

const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
const DECK = ["JK", "JK", ...RANKS.flatMap((rank) => [..."CDHS"].map((suit) => rank + suit))];
const PHONE = { width: 375, height: 108 };
const TABLET = { width: 1024, height: 133 };
const BOXES = [
  { width: 348, height: 105 },
  PHONE,
  { width: 390, height: 138 },
  { width: 648, height: 53 },
  { width: 750, height: 66 },
  { width: 1004, height: 127 },
  { width: 748, height: 195 },
  { width: 820, height: 248 },
  { width: 1440, height: 170 },
];
const SLACK = 0.01;

function lay(cards: string[], box: typeof PHONE, order: HandOrder = "rising", wishes = {}) {
  const held = cards.map((card) => ({ card }));
  const groups = inOrder(held, order).map((group) => group.length);
  return {
    groups,
    layout: layHand(groups, box, {
      isBySuit: order === "suit",
      suitsMatter: false,
      isLarge: false,
      ...wishes,
    }),
  };
}

function indexOf({ card, hasBigIndex }: HandLayout) {
  const { size, column } = hasBigIndex ? INDEX.big : INDEX.usual;
  return { size: (size * card.width) / 100, column: (column * card.width) / 100 };
}

function* seededHands() {
  let seed = 14;
  const below = (limit: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  for (let trial = 0; trial < 4000; trial++) {
    const least = BOXES[below(BOXES.length)] as typeof PHONE;
    const box = trial % 2 ? least : { width: least.width + below(90), height: least.height + below(40) };
    const cards = Array.from({ length: 1 + below(40) }, () => DECK[below(DECK.length)] as string);
    const order = below(2) ? "suit" : "rising";
    const wishes = { suitsMatter: !below(2), isLarge: !below(3) };
    const about = JSON.stringify({ box, order, ...wishes, cards: cards.join(" ") });
    yield { ...lay(cards, box, order, wishes), box, order, about };
  }
}

function everyHand(isRight: (hand: (typeof HANDS)[number]) => boolean) {
  expect(HANDS.find((hand) => !isRight(hand))?.about).toBeUndefined();
}

const HANDS = [...seededHands()];

test("every card is laid once, in order", () => {
  everyHand(({ groups, layout }) => {
    const laid = layout.pieces.flatMap(({ group, from, count }) =>
      Array.from({ length: count }, (_, at) => [group, from + at]),
    );
    const held = groups.flatMap((count, group) => Array.from({ length: count }, (_, at) => [group, at]));
    return laid.join(";") === held.join(";");
  });
});

test("pieces keep inside the box and off each other", () => {
  everyHand(({ box, layout: { pieces, card, lift } }) =>
    pieces.every(({ x, y, width }, at) => {
      const [next, bottom] = [pieces[at + 1], y + card.height + lift];
      const isInside = x >= 0 && y >= 0 && x + width <= box.width && bottom <= box.height;
      return isInside && (!next || next.x >= x + width - SLACK || next.y >= bottom - SLACK);
    }),
  );
});

test("every control is big enough for a finger", () => {
  everyHand(({ layout: { control, pieces, card, lift, step, hasChips } }) => {
    const widths = pieces.map(({ width, count }) =>
      control === "card" ? Math.min(step, width - step * (count - 1)) : width,
    );
    return Math.min(...widths, card.height + lift - (hasChips ? TOUCH : 0)) >= TOUCH - SLACK;
  });
});

test("every index shows, at 14 px on a phone and 20 on a tablet", () => {
  everyHand(({ box, layout }) => {
    const { size, column } = indexOf(layout);
    const isTablet = box.width >= 748 && box.height >= 127;
    return size >= (isTablet ? 20 : 14) && (layout.control === "stack" || layout.step >= column * 0.9);
  });
});

test("a hand by suit never stacks, and one by rank never fans", () => {
  everyHand(({ order, layout }) => layout.control !== (order === "suit" ? "stack" : "fan"));
});

test("a hand overlaps before it stacks", () => {
  const dealt = (count: number) => DECK.filter((_, at) => at % 2).slice(0, count);
  expect(lay(dealt(14), PHONE).layout.control).toBe("card");
  expect(lay(dealt(22), PHONE).layout.control).toBe("stack");
  expect(lay(dealt(22), TABLET).layout).toMatchObject({ control: "card", hasChips: true });
});

test("larger cards have a larger index", () => {
  const size = (isLarge: boolean) =>
    indexOf(lay(DECK.slice(0, 11), TABLET, "rising", { isLarge }).layout).size;
  expect(size(true)).toBeGreaterThan(size(false) * 1.2);
});

test("an empty hand has no pieces", () => {
  expect(lay([], PHONE).layout.pieces).toEqual([]);
});

test.each<[HandOrder, string]>([
  ["rising", "JK | 2H | 3S | 5H 5C | 10H | AC"],
  ["falling", "JK | 2H | AC | 10H | 5H 5C | 3S"],
  ["suit", "JK 2H 3S | 5C AC | 5H 10H"],
])("in the order %s the wilds are on the left", (order, expected) => {
  const cards = "AC 5H 2H 10H JK 5C 3S".split(" ").map((card) => ({ card }));
  const groups = inOrder(cards, order).map((group) => group.map(({ card }) => card).join(" "));
  expect(groups.join(" | ")).toBe(expected);
});
