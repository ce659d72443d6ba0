import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { classes } from "../ui/controls";

interface Props {
  title: string;
  details: string[];
  class?: string;
  onPick: () => void;
  children: ComponentChildren;
}

/** A large button, with a line under its name. */
export function Entry({ title, details, class: look, onPick, children }: Props) {
  const id = useId();
  return (
    <button
      type="button"
      class={classes("button entry", look)}
      aria-label={title}
      aria-describedby={id}
      onClick={onPick}
    >
      <span>
        <b>{title}</b> <Details id={id} parts={details} />
      </span>
      {children}
    </button>
  );
}

export function Details({ id, parts }: { id?: string; parts: string[] }) {
  return <small id={id}>{parts.map((part) => part && <span key={part}>{part}</span>)}</small>;
}
