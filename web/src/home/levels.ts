import type { Opponents } from "../protocol";

export type Level = NonNullable<Opponents["partner"]>;

export const LEVELS: [Level, string][] = [
  ["easy", "Easy"],
  ["normal", "Normal"],
];
