import { useSignal } from "@preact/signals";
import type { RuleChoice, RulesView } from "../protocol";
import { SetUp } from "./SetUp";

interface Props {
  value: RuleChoice;
  rules?: RulesView;
  onChange: (rules: RuleChoice) => void;
}

/** A form's row that opens the set-up screen. */
export function GameField({ value, rules, onChange }: Props) {
  const isOpen = useSignal(false);
  const close = () => (isOpen.value = false);
  const details = rules && [
    `${rules.players} players`,
    rules.mode,
    rules.differences.length > 0 && "house rules",
  ];
  return (
    <>
      <button type="button" class="row" onClick={() => (isOpen.value = true)}>
        <span>
          <strong>{rules?.name ?? "Choose a game"}</strong>
          <small>{details?.filter(Boolean).join(" · ")}</small>
        </span>
        <span class="row-action">Change</span>
      </button>
      {isOpen.value && (
        <SetUp value={value} onChange={onChange} action="Done" onAction={close} onClose={close} />
      )}
    </>
  );
}
