import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { type Loaded, useLoaded, type Watcher } from "../net/http";
import type { Review } from "../protocol";

export type Reviewing = Loaded<Review> & { retry: () => void };

/** Seat 0 is nobody. Choosing another seat, or leaving the page, gives up the place in the queue. */
export function useReview(
  seat: number,
  load: (seat: number, watcher: Watcher) => Promise<Review>,
): Reviewing {
  const tries = useSignal(0);
  const keys = [seat, tries.value];
  const loaded = useLoaded(async (watcher) => (seat ? load(seat, watcher) : undefined), keys);
  const leftOver = useMemo(() => loaded, keys); // from the last request, until this one is heard of
  return { ...(loaded !== leftOver && loaded), retry: () => tries.value++ };
}
