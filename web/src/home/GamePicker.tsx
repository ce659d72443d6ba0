import { call, useLoaded } from "../net/http";
import type { Home, RuleChoice } from "../protocol";
import { classes, Problem } from "../ui/controls";

export function GamePicker({
  value,
  onChange,
}: {
  value: RuleChoice;
  onChange: (rules: RuleChoice) => void;
}) {
  const { data, problem } = useLoaded(() => call<Home>("/home"), []);
  return (
    <div class="games" role="radiogroup" aria-label="Game">
      {data?.rule_sets.map((game) => (
        <label key={game.id} class={classes("game", game.id === value.id && "chosen")}>
          <input
            type="radio"
            name="game"
            checked={game.id === value.id}
            onChange={() => onChange({ id: game.id })}
          />
          <span>
            <strong>{game.name}</strong>
            <small>{game.summary}</small>
          </span>
        </label>
      ))}
      <Problem text={problem} />
    </div>
  );
}
