import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useBack } from "../router";
import { classes } from "./controls";

const FOCUSABLE = "a[href], button:not(:disabled), input, select, summary, [tabindex='0']";

/** Just outlasts the slowest double tap, of 700 ms. */
const SETTLING_MS = 750;

/** True for a moment after `key` changes, so that a second tap cannot land on what the first has opened. */
function useSettling(key: string): boolean {
  const settled = useSignal<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => (settled.value = key), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [key]);
  return settled.value !== key;
}

/** Swallows the taps of the next moment, which were aimed at something that has gone. */
export function shieldFromTaps() {
  const shield = document.body.appendChild(document.createElement("div"));
  shield.className = "shield settling";
  for (const press of ["touchstart", "mousedown"]) {
    shield.addEventListener(press, (event) => event.preventDefault());
  }
  setTimeout(() => shield.remove(), SETTLING_MS);
}

interface Props {
  /** What it is called. It settles anew when this changes. */
  label: string;
  class: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** How anything that covers the page behaves. Safari has no <dialog> before 15.4, so it keeps the focus itself. */
export function Modal({ label, class: look, onClose, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const isSettling = useSettling(label);
  const press = useRef({ isEarly: false, isOutside: false });
  useBack(onClose);

  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    (box.current?.querySelector<HTMLElement>("[data-autofocus]") ?? box.current)?.focus();
    return () => {
      opener?.focus();
      shieldFromTaps();
    };
  }, []);

  const onKeyDown = (event: KeyboardEvent) => {
    event.stopPropagation();
    if (event.key === "Escape") onClose();
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    if (event.key !== "Tab") return;
    const stops = [...(box.current?.querySelectorAll<HTMLElement>(FOCUSABLE) ?? [])];
    if (event.shiftKey) stops.reverse();
    if (event.target === stops[stops.length - 1] || (event.shiftKey && event.target === box.current)) {
      event.preventDefault();
      stops[0]?.focus();
    }
  };

  // A tap is judged by where and when it began, and acts only when it ends, so that no part of it is left over.
  const onPress = (event: PointerEvent) => {
    press.current = { isEarly: isSettling, isOutside: event.target === event.currentTarget };
  };
  const onTap = (event: MouseEvent) => {
    const { isEarly, isOutside } = press.current;
    press.current = { isEarly: false, isOutside: false };
    if (!event.detail || !(isEarly || isOutside)) return; // a key's click has no detail
    event.preventDefault();
    event.stopPropagation();
    if (!isEarly) onClose();
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard has Escape
    <div
      class={classes("backdrop", isSettling && "settling")}
      onPointerDownCapture={onPress}
      onClickCapture={onTap}
      onMouseDown={(event) => event.target === event.currentTarget && event.preventDefault()} // keeps the focus
    >
      <div
        class={look}
        role="dialog"
        aria-modal="true"
        aria-label={label}
        tabIndex={-1}
        ref={box}
        onKeyDown={onKeyDown}
      >
        {children}
      </div>
    </div>
  );
}
