import type { Settings } from "../protocol";
import { Choice, Switch } from "../ui/controls";
import { type AtTable, isHost } from "./members";

export const CLOCKS = [
  [0, "Off"],
  [30, "30 s"],
  [60, "1 min"],
  [120, "2 min"],
] as const;

export function TableSettings({ session, table }: AtTable) {
  const { settings } = table;
  const disabled = !isHost(table);
  const change = (part: Settings) =>
    session.request({ type: "settings", settings: { ...settings, ...part } });
  const toggle = (name: Exclude<keyof Settings, "clock">, label: string) => (
    <Switch
      label={label}
      value={!!settings[name]}
      disabled={disabled}
      onChange={(on) => change({ [name]: on })}
    />
  );
  return (
    <div>
      {!table.is_strict && toggle("hints", "Hints")}
      {!table.is_strict && toggle("undo", "Undo")}
      {table.is_strict && !table.solo && toggle("practice", "Practice, so that bots may play")}
      {toggle("look_through_pile", "Looking through the pile")}
      {!table.solo && toggle("free_chat", "Typed chat during play")}
      {!table.solo && (
        <Choice<number>
          label="Turn clock"
          options={CLOCKS}
          value={settings.clock ?? 0}
          disabled={disabled}
          onChange={(clock) => change({ clock })}
        />
      )}
      {disabled && <p class="aside-note">The host chooses these.</p>}
    </div>
  );
}
