import { expect, test } from "vitest";
import { listed, tn } from "./words";

test("English needs no catalogue", () => {
  const cards = (count: number) => tn("{count} card", "{count} cards", count);
  expect([0, 1, 2].map(cards)).toEqual(["0 cards", "1 card", "2 cards"]);
});

test("people's words stay as they are", () => {
  expect(listed(["{last}", "Bob", "Cy"])).toBe("{last}, Bob and Cy");
});
