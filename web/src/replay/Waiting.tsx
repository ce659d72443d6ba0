import type { Progress } from "../protocol";
import "./waiting.css";

/** The place in the server's queue, and then how far the work has got. */
export function Waiting({ progress, doing }: { progress?: Progress; doing: string }) {
  const place = progress?.place;
  const inQueue = place === 1 ? "You are next." : `You are number ${place} in the queue.`;
  return (
    <div class="in-queue">
      <p role="status">{place ? `${inQueue} This page will carry on by itself.` : doing}</p>
      {!!progress?.percent && <progress aria-label="How far it has got" max={100} value={progress.percent} />}
    </div>
  );
}
