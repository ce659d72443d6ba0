import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { call, useAttempt, useLoaded } from "../net/http";
import type { Consequences } from "../protocol";
import { Button, Problem } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import type { AtEvent, EventCommand } from "./EventPage";

interface Props {
  at: AtEvent;
  title: string;
  yes: string;
  /** Or what is still missing from it. */
  command: EventCommand | string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A host's decision. It is sent only once the host has been shown what it will do to the games. */
export function Deciding({ at, title, yes, command, onClose, children }: Props) {
  const [attempt, failure] = useAttempt();
  const taps = useSignal(0);
  const question = JSON.stringify([command, at.event.pairings]);
  const { data, problem } = useLoaded(async () => {
    if (typeof command === "string") return null;
    const { lines } = await call<Consequences>(`/events/${at.event.id}/preview`, command);
    return { question, lines };
  }, [question, taps.value]);
  const isMissing = typeof command === "string";
  const isReady = !isMissing && data?.question === question;
  const confirm = () => {
    if (isReady) attempt(() => at.act(command).then(onClose));
    else taps.value++; // says what is missing, or asks again after a dropped connection
  };
  return (
    <Dialog
      title={title}
      onClose={onClose}
      buttons={
        <Button primary dimmed={!isReady} onClick={confirm}>
          {yes}
        </Button>
      }
    >
      {children}
      <Outcome
        taps={taps.value}
        lines={data?.lines ?? []}
        problem={isMissing ? (taps.value ? command : "") : problem || failure}
      />
    </Dialog>
  );
}

/** On a small screen it would be below the fields, so it is scrolled into sight. */
function Outcome({ lines, problem, taps }: { lines: string[]; problem: string; taps: number }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
  }, [lines.join(), problem, taps]);
  return (
    <div ref={box} role="status">
      {lines.length > 0 && (
        <div class="callout">
          {lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
      )}
      <Problem text={problem} />
    </div>
  );
}
