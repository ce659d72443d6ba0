import { GoOut } from "./GoOut";
import { Prompt } from "./Prompt";
import { TurnButtons } from "./TurnButtons";
import type { Turn } from "./turn";

export { GoOut, Prompt, TurnButtons };

export function ActionBar(props: { turn: Turn; paused: boolean; showResult: () => void }) {
  return (
    <TurnButtons turn={props.turn}>
      <Prompt {...props} />
      <GoOut turn={props.turn} />
    </TurnButtons>
  );
}
