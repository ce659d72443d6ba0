import type { Note } from "../protocol";

const MARKS = { rule: "•", "to-do": "☐", done: "✓", warning: "!" };
const SPOKEN = { rule: "Rule", "to-do": "To do", done: "Done", warning: "Warning" };

export function Notes({ notes }: { notes: Note[] }) {
  if (!notes.length) return null;
  return (
    <ul class="notes" aria-label="Keep in mind">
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
