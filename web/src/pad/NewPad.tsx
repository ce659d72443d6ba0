import { useSignal } from "@preact/signals";
import { call, useAttempt } from "../net/http";
import { preferences } from "../preferences";
import type { PadView } from "../protocol";
import { go } from "../router";
import { GameField } from "../rules/GameField";
import { useRulesForm } from "../rules/SetUp";
import { Button, Problem } from "../ui/controls";
import { TextField } from "../ui/fields";
import { Panel, Sheet } from "../ui/Sheet";
import { t } from "../words";

export function NewPad() {
  const choice = useSignal(preferences.value.rules);
  const typed = useSignal<Record<number, string>>({});
  const [attempt, failure] = useAttempt();
  const rules = useRulesForm(choice.value).form?.rules;
  const seats = Array.from({ length: rules?.players ?? 0 }, (_, index) => index + 1);
  const label = (seat: number) => {
    if (seat === 1) return t("Player {seat} (deals first)", { seat });
    return rules?.has_partners && seat > 2
      ? t("Player {seat} (partner of player {partner})", { seat, partner: seat - 2 })
      : t("Player {seat}", { seat });
  };
  const start = () =>
    attempt(async () => {
      const names = seats.map((seat) => typed.value[seat]?.trim() || t("Player {seat}", { seat }));
      go(`/pad/${(await call<PadView>("/pads", { rules: choice.value, names })).id}`);
    });
  return (
    <Sheet title={t("Score pad")} narrow>
      <Panel>
        <p>{t("For a game with real cards. Name the players clockwise.")}</p>
        <GameField value={choice.value} rules={rules} onChange={(chosen) => (choice.value = chosen)} />
        {seats.map((seat) => (
          <TextField
            key={seat}
            label={label(seat)}
            value={typed.value[seat] ?? ""}
            onChange={(name) => (typed.value = { ...typed.value, [seat]: name })}
          />
        ))}
        <Button primary onClick={start}>
          {t("Start scoring")}
        </Button>
        <Problem text={failure} />
      </Panel>
    </Sheet>
  );
}
