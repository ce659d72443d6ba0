/** How mats that lie one above another share their height. */

import type { GameView, SideView } from "../protocol";
import type { Size } from "../ui/useSize";
import { contentsOf, layouts } from "./matLayout";
import { isBefore, STEPS, type Step, sum } from "./matPieces";

/** The least height at which a mat is drawn at each step, or at a better one. */
function ladder(game: GameView, side: SideView, isOwn: boolean, width: number): (step: Step) => number {
  const hasGuest = isOwn && !side.melds.length; // the tray may open at any moment
  const all = [...layouts({ ...contentsOf(game, side, isOwn), hasGuest }, { width, height: 0 })];
  return (step) =>
    Math.min(...all.filter(({ look }) => !isBefore(step, look.step)).map(({ height }) => height));
}

/** The viewer's step and the other sides', as room runs out. The others go first, and further. */
const ORDER = STEPS.flatMap((own, index) => {
  const others = own === "folded" ? STEPS.slice(index) : STEPS.slice(index, index + 2);
  return others.map((step) => ({ own, others: step }));
});

/** The heights of the mats of `sides`. They add up to that of `room`, which leaves out the gaps between them. */
export function shareHeight(game: GameView, sides: SideView[], ownSide: number, room: Size): number[] {
  const wants = sides.map((side) => {
    const isOwn = side.side === ownSide;
    const heightAt = ladder(game, side, isOwn, room.width);
    return ORDER.map(({ own, others }) => heightAt(isOwn ? own : others));
  });
  const options = ORDER.map((_, index) => wants.map((heights) => heights[index] as number));
  return levelled(options.find((heights) => sum(heights) <= room.height) ?? sides.map(() => 0), room.height);
}

/** Spare height goes to the lowest mats, so that they stay equal, and so still, for as long as they can. */
function levelled(needs: number[], height: number): number[] {
  let level = height / needs.length;
  for (const _ of needs) {
    const higher = needs.filter((need) => need > level);
    level = (height - sum(higher)) / (needs.length - higher.length);
  }
  return needs.map((need) => Math.max(need, level));
}
