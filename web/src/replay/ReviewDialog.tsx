import type { MistakeView } from "../protocol";
import { Button, Problem } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { figure, t, tn } from "../words";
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
    ? t("These decisions cost most, judged only by what could be seen at the time.")
    : t("Well played: no decision was clearly worse than the best.");
  return (
    <Dialog title={t("Review: {name}", { name })} onClose={onClose}>
      {!problem && !data && (
        <Waiting progress={progress} doing={t("The coach is going through the round…")} />
      )}
      {data && <p role="status">{verdict}</p>}
      {data?.mistakes.map((mistake) => (
        <div key={mistake.frame} class="clause">
          <small>
            {t("Move {number}. Played: {move}", { number: mistake.frame + 1, move: mistake.played })}
          </small>
          <strong>
            {tn(
              "{move}: about {points} point better",
              "{move}: about {points} points better",
              mistake.points,
              { move: mistake.better, points: figure(mistake.points) },
            )}
          </strong>
          <p>{mistake.reason}</p>
          <Button onClick={() => show(mistake)}>
            {t("Show move {number}", { number: mistake.frame + 1 })}
          </Button>
        </div>
      ))}
      <Problem text={problem} />
      {problem && <Button onClick={retry}>{t("Try again")}</Button>}
    </Dialog>
  );
}
