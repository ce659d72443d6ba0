/** An unsteady finger comes down again up to 700 ms later. The rest allows for a busy device. */
export const SECOND_TAP_MS = 780;
const SAME_SPOT_PX = 30;

/**
 * Swallows a second tap on the same spot, whatever has come to lie there. Dialogs guard themselves, and
 * neighbours in the hand lie closer than a finger is wide, so `Turn` tells those apart by card.
 */
export function ignoreSecondTaps(): () => void {
  let first: { x: number; y: number; time: number; isOnCard: boolean } | undefined;
  const click = (event: MouseEvent) => {
    if (!event.detail) return; // a key, not a finger
    const target = event.target as Element;
    const tap = {
      x: event.clientX,
      y: event.clientY,
      time: performance.now(),
      isOnCard: !!target.closest(".hand button") && !target.closest("[role=dialog]"),
    };
    const isSecond =
      first &&
      tap.time - first.time < SECOND_TAP_MS &&
      Math.hypot(tap.x - first.x, tap.y - first.y) < SAME_SPOT_PX &&
      !(tap.isOnCard && first.isOnCard) &&
      !target.closest("[role=dialog]");
    if (isSecond) {
      event.preventDefault();
      event.stopPropagation();
    } else first = tap;
  };
  addEventListener("click", click, true);
  return () => removeEventListener("click", click, true);
}
