import type { GameView, SideView } from "../protocol";
import { figure } from "../words";

export function ScoreBox({ game, sides }: { game: GameView; sides: SideView[] }) {
  return (
    <section class={`score-box sides-${sides.length}`} aria-label="Score">
      <p class="goal">{game.goal}</p>
      {sides.map((side, index) => (
        <p key={side.side} class={`standing team-${index + 1}`}>
          <span class="side-name">{side.name}</span>
          <b>{figure(side.total)}</b>
          <small>
            {side.minimum > 0 && <span>Opens with {side.minimum} </span>}
            <span>
              {side.needs
                ? `Needs ${side.needs}`
                : side.melds.length > 0 && (game.notes.length ? "Has enough" : "May go out")}
            </span>
          </small>
        </p>
      ))}
    </section>
  );
}
