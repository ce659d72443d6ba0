import type { MistakeView, Review } from "../protocol";
import { Button, Problem } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { figure } from "../words";

interface Props {
  name: string;
  review: { data?: Review | null; problem?: string };
  show: (mistake: MistakeView) => void;
  onClose: () => void;
}

export function ReviewDialog({ name, review: { data, problem }, show, onClose }: Props) {
  const waiting = "The coach is going through the round…";
  const verdict = data?.mistakes.length
    ? "These decisions cost most, judged only by what could be seen at the time."
    : "Well played: no decision was clearly worse than the best.";
  return (
    <Dialog title={`Review: ${name}`} onClose={onClose}>
      {!problem && <p role="status">{data ? verdict : waiting}</p>}
      {data?.mistakes.map((mistake) => (
        <div key={mistake.frame} class="clause">
          <small>
            Move {mistake.frame + 1}. Played: {mistake.played}
          </small>
          <strong>
            {mistake.better}: about {figure(mistake.points)} points better
          </strong>
          <p>{mistake.reason}</p>
          <Button onClick={() => show(mistake)}>Show move {mistake.frame + 1}</Button>
        </div>
      ))}
      <Problem text={problem} />
    </Dialog>
  );
}
