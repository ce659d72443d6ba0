import { CardRow } from "../cards/Card";
import type { GameView, ScoreLineView } from "../protocol";
import { figure } from "../words";
import { teamOf } from "./Board";

function Points({ line }: { line?: ScoreLineView }) {
  if (!line?.points) return <td class="nothing">–</td>;
  return (
    <td>
      {line.times ? <small>({line.times}) </small> : null}
      {figure(line.points)}
    </td>
  );
}

export function ScoreSheet({ game, viewpoint }: { game: GameView; viewpoint: number }) {
  const team = (side: number) => teamOf(game, viewpoint, side);
  const sides = [...game.sides].sort((a, b) => team(a.side) - team(b.side));
  const longestFirst = sides.map((side) => side.sheet ?? []).sort((a, b) => b.length - a.length);
  const labels = [...new Set(longestFirst.flat().map((line) => line.label))];
  return (
    <div class="sheet-and-hands">
      {labels.length > 0 && (
        <table class="sheet">
          <thead>
            <tr>
              <th scope="col">Round {game.round}</th>
              {sides.map((side) => (
                <th key={side.side} scope="col" class={`team-${team(side.side)}`}>
                  {side.name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {labels.map((label) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                {sides.map((side) => (
                  <Points key={side.side} line={side.sheet?.find((line) => line.label === label)} />
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">This round</th>
              {sides.map((side) => (
                <td key={side.side}>{figure(side.round_score ?? 0)}</td>
              ))}
            </tr>
            <tr class="total">
              <th scope="row">Total</th>
              {sides.map((side) => (
                <td key={side.side}>{figure(side.total)}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      )}
      <div class="hands-left">
        {game.seats.map((seat) => (
          <div key={seat.seat}>
            <strong>{seat.name}</strong>
            {seat.shown?.length ? (
              <CardRow cards={seat.shown} label={`${seat.name} held`} />
            ) : (
              <small>No cards left</small>
            )}
          </div>
        ))}
      </div>
    </div>
  );
}
