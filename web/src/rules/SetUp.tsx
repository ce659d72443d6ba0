import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { call, useLoaded } from "../net/http";
import type { Home, RuleChoice, RulesForm, RulesView } from "../protocol";
import { Button, Choice, Problem } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { t } from "../words";
import { withChanges } from "./changes";
import { GameList } from "./GameList";
import { HouseRules } from "./HouseRules";
import { Differences, RulesDialog } from "./RulesDialog";

interface Props {
  value: RuleChoice;
  onChange: (rules: RuleChoice) => void;
  action: string;
  onAction: () => void;
  onClose: () => void;
  /** Further choices, for the rules as they now stand. */
  more?: (rules: RulesView) => ComponentChildren;
  problem?: string;
}

const MODES = [
  ["guided", t("Guided")],
  ["strict", t("Strict")],
] as const;

const MODE_NOTES = {
  guided: t("A move against the twist is refused, with the reason."),
  strict: t("A move against the twist loses the game. No hints or undo."),
};

/** The server's account of a choice. While a choice clashes, the last good account stays, with the problem. */
export function useRulesForm(choice: RuleChoice): { form?: RulesForm; problem?: string } {
  const { data, problem } = useLoaded(() => call<RulesForm>("/rules", choice), [JSON.stringify(choice)]);
  const last = useRef(data);
  last.current = data ?? last.current;
  return { form: last.current, problem };
}

/** Two steps: which game, and then how it is played. */
export function SetUp({ value, onChange, action, onAction, onClose, more, problem: failure }: Props) {
  const step = useSignal<"list" | "options" | "house" | "read">("options");
  const home = useLoaded(() => call<Home>("/home"), [step.value === "list"]);
  const { form, problem } = useRulesForm(value);
  const back = () => (step.value = "options");

  if (step.value === "read" && form) return <RulesDialog rules={form.rules} onClose={back} />;
  if (step.value === "house" && form)
    return <HouseRules value={value} form={form} problem={problem} onChange={onChange} onClose={back} />;
  if (step.value === "list") {
    return (
      <Dialog
        key="list"
        title={t("Choose a game")}
        onClose={back}
        buttons={
          <Button primary onClick={back}>
            {t("Done")}
          </Button>
        }
      >
        {home.data && (
          <GameList
            games={home.data.rule_sets}
            saved={home.data.saved_rules}
            value={value}
            onChange={onChange}
          />
        )}
        <Problem text={home.problem} />
      </Dialog>
    );
  }
  const rules = form?.rules;
  return (
    <Dialog
      title={t("Set up the game")}
      onClose={onClose}
      buttons={
        <Button primary dimmed={!!problem} onClick={onAction}>
          {action}
        </Button>
      }
    >
      <button type="button" class="row" onClick={() => (step.value = "list")}>
        <span>
          <strong>{rules?.name ?? t("Choose a game")}</strong>
          <small>{rules?.summary}</small>
        </span>
        <span class="row-action">{t("Other games")}</span>
      </button>
      {rules && form && (
        <>
          {rules.player_counts.length > 1 && (
            <Choice
              label={t("Players")}
              options={rules.player_counts.map((count) => [count, String(count)] as const)}
              value={rules.players}
              onChange={(players) => onChange({ ...value, players })}
            />
          )}
          {rules.mode && (
            <div>
              <Choice
                label={t("Referee")}
                options={MODES}
                value={rules.mode}
                onChange={(mode) => onChange({ ...value, mode })}
              />
              <p class="aside-note">{MODE_NOTES[rules.mode]}</p>
            </div>
          )}
          {more?.(rules)}
          <Differences differences={rules.differences} />
          <div class="buttons">
            {!rules.differences.length &&
              form.ready_made.map((each) => (
                <Button key={each.label} onClick={() => onChange(withChanges(value, each.changes))}>
                  {each.label}
                </Button>
              ))}
            <Button onClick={() => (step.value = "house")}>{t("House rules")}</Button>
            <Button onClick={() => (step.value = "read")}>{t("Read the rules")}</Button>
          </div>
        </>
      )}
      <Problem text={problem || failure} />
    </Dialog>
  );
}
