import { expect, test } from "vitest";
import { storyOf } from "./story";

const won = { winner: 1, won_by: "points", text: "Ann won." };

test.each([
  [
    [
      [100, 1000],
      [5330, 4965],
    ],
    1,
    "You came from 900 behind.",
  ],
  [
    [
      [100, 1000],
      [5330, 4965],
    ],
    2,
    "You were ahead by 900 after round 1.",
  ],
  [
    [
      [900, 100],
      [5000, 1300],
    ],
    1,
    "You led after every round.",
  ],
  [
    [
      [900, 100],
      [5000, 1300],
    ],
    2,
    "Your best was round 2, which scored 1,200.",
  ],
  [[[5000, 100, 4000]], 1, "You finished 1,000 points ahead."],
  [[[5000, -100]], 2, "The next deal may be kinder."],
  [[[5000, -100]], undefined, "Ann won."],
])("the story of %j for side %s", (totals_by_round, side, told) => {
  expect(storyOf({ totals_by_round }, won, side)).toBe(told);
});
