import type { GameView, SideView } from "../protocol";
import { figure } from "../words";

export function ScoreBox({ game, sides }: { game: GameView; sides: SideView[] }) {
  // As on a paper score pad. The names stand beside each side's melds.
  const isOfPairs = game.seat !== null && sides.length < game.seats.length;
  // Only the viewer's own checklist is known, and a twist may ask more of the others.
  const isPlain = game.pile.taken !== "never";
  const mayGoOut = (index: number) =>
    (isPlain || (!index && !game.is_strict && game.notes.every((note) => note.mark !== "to-do"))) &&
    "May go out";
  return (
    <section class={`score-box sides-${sides.length}`} aria-label="Score">
      <p class="goal">{game.goal}</p>
      {sides.map((side, index) => (
        <p key={side.side} class={`standing team-${index + 1}`}>
          <span class="side-name">{isOfPairs ? ["We", "They"][index] : side.name}</span>
          <b>{figure(side.total)}</b>
          <small>
            {side.minimum > 0 && <span>Opens with {side.minimum} </span>}
            <span>{side.needs ? `Needs ${side.needs}` : side.melds.length > 0 && mayGoOut(index)}</span>
          </small>
        </p>
      ))}
    </section>
  );
}
