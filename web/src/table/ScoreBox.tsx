import type { GameView, SideView } from "../protocol";
import { counted, figure } from "../words";

function needs(side: SideView): string {
  const canastas = side.canastas_needed ? `${counted(side.canastas_needed, "canasta")} to go` : "";
  return (
    [side.minimum ? `Opens with ${side.minimum}` : "", canastas].filter(Boolean).join(" · ") || "May go out"
  );
}

export function ScoreBox({ game, sides }: { game: GameView; sides: SideView[] }) {
  return (
    <section class={`score-box sides-${sides.length}`} aria-label="Score">
      <p class="goal">{game.goal}</p>
      {sides.map((side, index) => (
        <p key={side.side} class={`standing team-${index + 1}`}>
          <span class="side-name">{side.name}</span>
          <b>{figure(side.total)}</b>
          <small>{needs(side)}</small>
        </p>
      ))}
    </section>
  );
}
