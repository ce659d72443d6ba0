import type { Opponents } from "../protocol";

export type Level = NonNullable<Opponents["partner"]>;

const LEVELS: [Level, string][] = [
  ["easy", "Easy"],
  ["normal", "Normal"],
  ["expert", "Expert"],
];

export function levelsFor(game: { why_no_expert: string | null }) {
  return LEVELS.filter(([level]) => level !== "expert" || !game.why_no_expert);
}

/** Where expert is not offered, normal plays in its place. */
export function levelIn(game: { why_no_expert: string | null } | undefined, level: Level): Level {
  return level === "expert" && game?.why_no_expert ? "normal" : level;
}
