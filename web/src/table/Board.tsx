import type { ComponentChildren } from "preact";
import type { GameView, SeatView, SideView } from "../protocol";
import { MeldZone } from "./MeldZone";
import { Notes } from "./Notes";
import { ScoreBox } from "./ScoreBox";

interface Props {
  game: GameView;
  /** The seat at the bottom of the screen. */
  viewpoint: number;
  seat: (seat: SeatView, team: number) => ComponentChildren;
  ownZone?: (side: SideView) => ComponentChildren;
  tools: ComponentChildren;
  piles: ComponentChildren;
  aside: ComponentChildren;
  bar: ComponentChildren;
  hand: ComponentChildren;
  children?: ComponentChildren;
}

/** Numbers the sides from the viewer's, so that the viewer's colour is always the same. */
export function teamOf(game: GameView, viewpoint: number, side: number): number {
  const own = game.seats[viewpoint - 1]?.side ?? 1;
  return ((side - own + game.sides.length) % game.sides.length) + 1;
}

/** The layout of the table, for play and for replays. */
export function Board({ game, viewpoint, seat, ownZone, tools, piles, aside, bar, hand, children }: Props) {
  const team = (side: number) => teamOf(game, viewpoint, side);
  const [self, ...others] = [...game.seats.slice(viewpoint - 1), ...game.seats.slice(0, viewpoint - 1)];
  const sides = [...game.sides].sort((a, b) => team(a.side) - team(b.side));
  const [own, ...rivals] = sides as [SideView, ...SideView[]];
  return (
    <main class={`board seats-${game.seats.length} sides-of-${game.sides.length}`}>
      <h1 class="unseen">{game.rules}</h1>
      <div class="tools">{tools}</div>
      <ScoreBox game={game} sides={sides} />
      <div class="others">{others.map((each) => seat(each, team(each.side)))}</div>
      <div class={`rival-zones zones-${rivals.length}`}>
        {rivals.map((side) => (
          <MeldZone key={side.side} side={side} team={team(side.side)} />
        ))}
      </div>
      {piles}
      <Notes notes={game.notes} />
      <div class="aside">{aside}</div>
      <div class="own-zone">{ownZone ? ownZone(own) : <MeldZone side={own} team={1} />}</div>
      <div class="self">{self && seat(self, 1)}</div>
      <div class="bar">{bar}</div>
      <div class="hand-area" data-anchor={`hand-${viewpoint}`} data-drop="hand">
        {hand}
      </div>
      {children}
    </main>
  );
}
