import { useEffect } from "preact/hooks";
import { tp } from "../words";
import type { Turn } from "./turn";

export const SHORTCUTS: [key: string, meaning: string, act: (turn: Turn) => void][] = [
  ["S", tp("key", "stock"), (turn) => turn.press("stock")],
  ["P", tp("key", "pile"), (turn) => turn.press("pile")],
  [
    "M",
    tp("key", "meld"),
    (turn) => turn.press(turn.tray.isOpen && !turn.chosen.value.length ? "lay-down" : "meld"),
  ],
  ["D", tp("key", "discard"), (turn) => turn.press("discard")],
  ["U", tp("key", "undo"), (turn) => turn.press("undo")],
  ["H", tp("key", "hint"), (turn) => turn.press("hint")],
  ["G", tp("key", "go out"), (turn) => turn.press("go-out")],
  ["Escape", tp("key", "put cards back"), (turn) => turn.cancel()],
];

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

function moveAlongHand(step: number) {
  const slots = [...document.querySelectorAll<HTMLElement>("button.slot")];
  const at = slots.indexOf(document.activeElement as HTMLElement);
  slots[(Math.max(at, step < 0 ? 0 : -1) + step + slots.length) % slots.length]?.focus();
}

export function useKeyboard(turn: Turn) {
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      const isInDialog = document.querySelector("[role=dialog]");
      if (event.ctrlKey || event.metaKey || event.altKey || isInDialog || turn.game.seat === null) return;
      const step = ARROWS[event.key];
      if (step) moveAlongHand(step);
      if (!event.repeat) SHORTCUTS.find(([key]) => key.toLowerCase() === event.key.toLowerCase())?.[2](turn);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [turn]);
}
