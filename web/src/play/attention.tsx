import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../words";
import { keepAwake } from "./wakeLock";

export function useTurnInTitle(isMyTurn: boolean) {
  useEffect(() => {
    document.title = isMyTurn ? t("● Your turn · Canasta") : t("Canasta");
    return () => {
      document.title = t("Canasta");
    };
  }, [isMyTurn]);
}

export function useWakeLock() {
  useEffect(keepAwake, []);
}

export function Countdown({ deadline }: { deadline: number }) {
  const now = useSignal(Date.now());
  useEffect(() => {
    const timer = setInterval(() => (now.value = Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((deadline - now.value) / 1000));
  return (
    <span class={seconds <= 10 ? "countdown urgent" : "countdown"} role="timer">
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}
