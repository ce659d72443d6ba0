import type { GameView, SideView } from "../protocol";
import { figure, t } from "../words";

export function ScoreBox({ game, sides }: { game: GameView; sides: SideView[] }) {
  // As on a paper score pad. The names stand beside each side's melds.
  const isOfPairs = game.seat !== null && sides.length < game.seats.length;
  return (
    <section class={`score-box sides-${sides.length}`} aria-label={t("Score")}>
      <p class="goal">{game.goal}</p>
      {sides.map((side, index) => (
        <p key={side.side} class={`standing team-${index + 1}`}>
          <span class="side-name">{isOfPairs ? [t("We"), t("They")][index] : side.name}</span>
          <b>{figure(side.total)}</b>
          <small>
            {side.minimum > 0 && <span>{t("Opens with {minimum}", { minimum: side.minimum })} </span>}
            <span>
              {side.needs
                ? t("Needs {canastas}", { canastas: side.needs })
                : side.may_go_out && t("May go out")}
            </span>
          </small>
        </p>
      ))}
    </section>
  );
}
