import type { Note } from "../protocol";
import { t, tp } from "../words";

const MARKS = { rule: "•", "to-do": "☐", done: "✓", warning: "!" };
const SPOKEN = { rule: t("Rule"), "to-do": t("To do"), done: tp("note", "Done"), warning: t("Warning") };

export function Notes({ notes }: { notes: Note[] }) {
  if (!notes.length) return null;
  return (
    <ul class="notes" aria-label={t("Keep in mind")}>
      {notes.map(({ mark, text }) => (
        <li key={text} class={mark}>
          <b role="img" aria-label={SPOKEN[mark]}>
            {MARKS[mark]}
          </b>
          {text}
        </li>
      ))}
    </ul>
  );
}
