const CHANCES = ["click", "touchend", "keydown", "visibilitychange"];

/**
 * Keeps the screen on until the returned function is called, where the browser allows it: plain HTTP has no
 * wake lock. WebKit grants one only just after a tap, so every tap asks while none is held.
 */
export function keepAwake(): () => void {
  let held: WakeLockSentinel | undefined;
  let isAsking = false;
  let isWanted = true;
  const ask = async () => {
    if (held || isAsking || !isWanted || document.hidden || !navigator.wakeLock) return;
    isAsking = true;
    held = await navigator.wakeLock.request("screen").catch(() => undefined);
    isAsking = false;
    if (!isWanted) return held?.release();
    held?.addEventListener("release", () => {
      held = undefined;
      ask();
    });
  };
  ask();
  for (const chance of CHANCES) document.addEventListener(chance, ask, { capture: true });
  return () => {
    isWanted = false;
    for (const chance of CHANCES) document.removeEventListener(chance, ask, { capture: true });
    held?.release();
  };
}
