import { useSignal } from "@preact/signals";
import { CLOCKS } from "../lobby/TableSettings";
import { call, useAttempt } from "../net/http";
import { prefer, preferences } from "../preferences";
import type { EventPage, NewEvent as Plan } from "../protocol";
import { go } from "../router";
import { GameField } from "../rules/GameField";
import { useRulesForm } from "../rules/SetUp";
import { Button, Choice, Problem } from "../ui/controls";
import { TextField } from "../ui/fields";
import { Panel, Sheet } from "../ui/Sheet";

const FORMATS = [
  ["knock-out", "Knock-out"],
  ["round-robin", "Round robin"],
] as const;
const LIMITS = [0, 20, 30, 45, 60].map((minutes) => [minutes, minutes ? String(minutes) : "None"] as const);
const PLAYING = [
  [true, "I play too"],
  [false, "I only host"],
] as const;
const SIZES = { 2: "Singles", 4: "Doubles" } as Record<number, string>;

export function NewEvent() {
  const plan = useSignal<Required<Plan>>({
    title: "League night",
    host: preferences.value.name,
    host_plays: true,
    rules: preferences.value.rules,
    format: "knock-out",
    clock: 60,
    minutes: 0,
  });
  const now = plan.value;
  const set = (part: Partial<Plan>) => (plan.value = { ...now, ...part });
  const [attempt, failure] = useAttempt();
  const rules = useRulesForm(now.rules).form?.rules;
  const make = () =>
    attempt(async () => {
      if (!now.host.trim()) throw new Error("Type your name first.");
      prefer({ name: now.host });
      go(`/e/${(await call<EventPage>("/events", now)).id}`);
    });
  return (
    <Sheet title="Host a league night" narrow>
      <Panel>
        <TextField
          label="The event’s name"
          longest={40}
          value={now.title}
          onChange={(title) => set({ title })}
        />
        <TextField label="Your name" value={now.host} onChange={(host) => set({ host })} />
        <GameField value={now.rules} rules={rules} onChange={(chosen) => set({ rules: chosen })} />
        {rules && rules.player_counts.length > 1 && (
          <Choice
            label="Sides"
            options={rules.player_counts.flatMap((count) =>
              SIZES[count] ? [[count, SIZES[count]] as const] : [],
            )}
            value={rules.players}
            onChange={(players) => set({ rules: { ...now.rules, players } })}
          />
        )}
        <Choice label="Format" options={FORMATS} value={now.format} onChange={(format) => set({ format })} />
        <Choice<number>
          label="Turn clock"
          options={CLOCKS}
          value={now.clock}
          onChange={(clock) => set({ clock })}
        />
        <Choice
          label="Time limit, in minutes"
          options={LIMITS}
          value={now.minutes}
          onChange={(minutes) => set({ minutes })}
        />
        <Choice<boolean>
          label="You"
          options={PLAYING}
          value={now.host_plays}
          onChange={(host_plays) => set({ host_plays })}
        />
        <Button primary onClick={make}>
          Make the event
        </Button>
        <Problem text={failure} />
      </Panel>
    </Sheet>
  );
}
