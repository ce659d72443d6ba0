import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { TableView } from "../protocol";

/** What is left of an event's time limit, kept up to date. */
export function useMinutesLeft(table: TableView): number | null {
  const seconds = table.fixture?.seconds_left ?? null;
  const heardAt = useMemo(() => Date.now(), [table]);
  const minutesLeft = () => {
    const passed = table.is_clock_running ? (Date.now() - heardAt) / 1000 : 0;
    return Math.max(1, Math.ceil(((seconds ?? 0) - passed) / 60));
  };
  const minutes = useSignal(minutesLeft());
  useEffect(() => {
    if (seconds === null) return;
    minutes.value = minutesLeft();
    const timer = setInterval(() => (minutes.value = minutesLeft()), 1000);
    return () => clearInterval(timer);
  }, [table]);
  return seconds === null ? null : minutes.value;
}
