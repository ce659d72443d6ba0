import type { GameView, SideView } from "../protocol";
import type { Size } from "../ui/useSize";
import { layouts } from "./matLayout";
import { STEPS, sum } from "./matPieces";

const GUEST_HEIGHT = 120; // what the tray and the cut can use

/** The least height that a mat needs for each step of shrinking or a better one. */
function ladder(game: GameView, side: SideView, isOwn: boolean, width: number): number[] {
  const seats = game.seats.filter((seat) => seat.side === side.side).length;
  const hasGuest = isOwn && !side.melds.length;
  const all = [...layouts({ side, seats, isOwn, hasGuest }, { width, height: 0 })];
  const heights = STEPS.map((_, last) =>
    Math.min(...all.filter(({ look }) => STEPS.indexOf(look.step) <= last).map((layout) => layout.height)),
  );
  // A side that has not opened has nothing to shrink, but should not leap in size when it does.
  if (side.melds.length) return heights;
  const least = Math.min(...heights);
  return heights.map((_, step) =>
    Math.max(least, GUEST_HEIGHT + 40 - 20 * Math.min(step, isOwn ? 3 : 4) - (step > 5 ? 99 : 0)),
  );
}

/** The steps that the viewer's side and the others take as room runs out: the others go first. */
const ORDER = STEPS.flatMap((_, step) =>
  step < 6 ? [[step, step] as const, [step, step + 1] as const] : [[5, 7] as const, [step, 7] as const],
);

/** The heights of mats that lie one above another and share `room`, less the gaps between them. They add up to it. */
export function shareHeight(game: GameView, sides: SideView[], ownSide: number, room: Size): number[] {
  const ladders = sides.map((side) => ladder(game, side, side.side === ownSide, room.width));
  const options = ORDER.map(([own, others]) =>
    ladders.map((heights, index) => heights[sides[index]?.side === ownSide ? own : others] as number),
  );
  const needs = options.find((heights) => sum(heights) <= room.height);
  return needs ? levelled(needs, room.height) : sides.map(() => room.height / sides.length);
}

/** Spare height goes to the lowest mats, so that they stay equal, and so still, for as long as they can. */
function levelled(needs: number[], height: number): number[] {
  let level = height / needs.length;
  for (const _ of needs) {
    const higher = needs.filter((need) => need > level);
    if (higher.length < needs.length) level = (height - sum(higher)) / (needs.length - higher.length);
  }
  return needs.map((need) => Math.max(need, level));
}

/** The least height at which a mat of this width shows all that it must, and the height for its largest fans. */
export function heightWanted(game: GameView, side: SideView, isOwn: boolean, width: number) {
  const heights = ladder(game, side, isOwn, width).filter(Number.isFinite);
  const least = heights[heights.length - (isOwn ? 3 : 1)] ?? 0;
  return { least, most: heights[0] ?? 0 };
}
