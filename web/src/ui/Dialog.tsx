import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import { CardRow } from "../cards/Card";
import { t } from "../words";
import { Button, classes } from "./controls";
import { IconButton } from "./Icon";

interface Props {
  title: string;
  onClose: () => void;
  children?: ComponentChildren;
  buttons?: ComponentChildren;
  wide?: boolean;
}

const FOCUSABLE = "a[href], button:not(:disabled), input, select, summary, [tabindex='0']";

const SETTLING_MS = 700;

/** True for a moment after `key` changes, so that a second tap cannot land on what the first has opened. */
function useSettling(key: string): boolean {
  const settled = useSignal<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => (settled.value = key), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [key]);
  return settled.value !== key;
}

/** Safari has no <dialog> before 15.4, so this one keeps the focus itself. */
export function Dialog({ title, onClose, children, buttons, wide }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const titleId = useId();
  const isSettling = useSettling(title);

  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    (box.current?.querySelector<HTMLElement>("[data-autofocus]") ?? box.current)?.focus();
    return () => opener?.focus();
  }, []);

  const onKeyDown = (event: KeyboardEvent) => {
    event.stopPropagation();
    if (event.key === "Escape") onClose();
    if (event.key !== "Tab") return;
    const stops = [...(box.current?.querySelectorAll<HTMLElement>(FOCUSABLE) ?? [])];
    if (event.shiftKey) stops.reverse();
    if (event.target === stops[stops.length - 1] || (event.shiftKey && event.target === box.current)) {
      event.preventDefault();
      stops[0]?.focus();
    }
  };

  return (
    <div
      class={classes("backdrop", isSettling && "settling")}
      onPointerDown={(event) => event.target === event.currentTarget && !isSettling && onClose()}
    >
      <div
        class={wide ? "dialog paper wide" : "dialog paper"}
        role="dialog"
        aria-modal="true"
        aria-labelledby={titleId}
        tabIndex={-1}
        ref={box}
        onKeyDown={onKeyDown}
      >
        <div class="dialog-head">
          <h2 id={titleId}>{title}</h2>
          <IconButton icon="close" label={t("Close")} onClick={onClose} />
        </div>
        {children && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          <div class="dialog-body" tabIndex={0}>
            {children}
          </div>
        )}
        {buttons && <div class="dialog-buttons">{buttons}</div>}
      </div>
    </div>
  );
}

export interface Question {
  title: string;
  text?: string;
  cards?: string[][];
  yes: string;
  onYes: () => void;
}

export function Confirm({ question, onClose }: { question: Question; onClose: () => void }) {
  const agree = () => {
    onClose();
    question.onYes();
  };
  const buttons = (
    <>
      <Button onClick={onClose} autofocus>
        {t("Cancel")}
      </Button>
      <Button primary onClick={agree}>
        {question.yes}
      </Button>
    </>
  );
  return (
    <Dialog title={question.title} onClose={onClose} buttons={buttons}>
      {question.text && <p>{question.text}</p>}
      {question.cards && (
        <div class="card-groups">
          {question.cards.map((cards, index) => (
            <CardRow key={index} cards={cards} />
          ))}
        </div>
      )}
    </Dialog>
  );
}
