import { call, useLoaded } from "../net/http";
import type { PastGame, TableView } from "../protocol";
import { Link } from "../router";
import { Icon } from "../ui/Icon";
import { figure, shortDate } from "../words";

export function PastGames({ table }: { table: TableView }) {
  const { data } = useLoaded(() => call<PastGame[]>(`/tables/${table.link}/games`), [table.game]);
  if (!data?.length) return null;
  return (
    <div class="menu">
      <h3>Past games</h3>
      {data.map((game) => (
        <Link key={game.id} to={`/r/${game.id}/1`} class="row">
          <span>
            <strong>{game.sides[game.winner - 1]} won</strong>
            <small>
              {shortDate(new Date(`${game.date}T12:00`))} · {game.rules} ·{" "}
              {game.sides.map((side, index) => `${side} ${figure(game.totals[index] ?? 0)}`).join(", ")}
            </small>
          </span>
          <Icon name="forward" />
        </Link>
      ))}
    </div>
  );
}
