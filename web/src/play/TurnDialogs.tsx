import { useEffect } from "preact/hooks";
import { CardRow } from "../cards/Card";
import { Button } from "../ui/controls";
import { Confirm, Dialog } from "../ui/Dialog";
import { GoOutDialog } from "./GoOut";
import { ignoreSecondTaps } from "./taps";
import type { Turn } from "./turn";

export function TurnDialogs({ turn }: { turn: Turn }) {
  useEffect(ignoreSecondTaps, []);
  if (turn.isAskingToGoOut.value) return <GoOutDialog turn={turn} />;
  if (turn.question.value)
    return <Confirm question={turn.question.value} onClose={() => (turn.question.value = null)} />;
  const choice = turn.choice.value;
  if (!choice) return null;
  const close = () => (turn.choice.value = null);
  return (
    <Dialog title={choice.title} onClose={close}>
      <div class="menu">
        {choice.options.map(({ move, label, cards }) => (
          <Button
            key={move}
            onClick={() => {
              close();
              choice.onChoose(move);
            }}
          >
            {cards && <CardRow cards={cards} />}
            {label}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
