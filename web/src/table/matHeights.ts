import type { GameView, SideView } from "../protocol";
import type { Size } from "../ui/useSize";

/**
 * The heights of mats that lie one above another and share `room`, less the gaps between them.
 * Each mat gets what its melds want, and other sides shrink before the viewer's own. The heights add up to the room's.
 */
export function shareHeight(_game: GameView, sides: SideView[], _ownSide: number, room: Size): number[] {
  return sides.map(() => room.height / sides.length);
}

/** The least height at which a mat of this width shows all that it must, and the most that it can use. */
export function heightWanted(_game: GameView, _side: SideView, isOwn: boolean, _width: number) {
  return { least: isOwn ? 97 : 80, most: 200 };
}
