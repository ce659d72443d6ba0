import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useBack } from "../router";
import { classes } from "./controls";
import { shieldFromTaps, useSettling } from "./settling";

const FOCUSABLE = "a[href], button:not(:disabled), input, select, summary, [tabindex='0']";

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
