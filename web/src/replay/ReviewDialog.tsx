import type { MistakeView } from "../protocol";
import { Button, Problem } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { figure } from "../words";
import type { Reviewing } from "./reviewing";
import { Waiting } from "./Waiting";

interface Props {
  name: string;
  review: Reviewing;
  show: (mistake: MistakeView) => void;
  onClose: () => void;
}

export function ReviewDialog({ name, review: { data, problem, progress, retry }, show, onClose }: Props) {
  const verdict = data?.mistakes.length
    ? "These decisions cost most, judged only by what could be seen at the time."
    : "Well played: no decision was clearly worse than the best.";
  return (
    <Dialog title={`Review: ${name}`} onClose={onClose}>
      {!problem && !data && <Waiting progress={progress} doing="The coach is going through the round…" />}
      {data && <p role="status">{verdict}</p>}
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
      {problem && <Button onClick={retry}>Try again</Button>}
    </Dialog>
  );
}
