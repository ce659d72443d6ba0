import { call } from "../net/http";
import { useListing } from "../net/listing";
import type { PastGame, TableView } from "../protocol";
import { Link } from "../router";
import { Button, Problem } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { figure, shortDate } from "../words";

const MANNERS: Record<string, string> = {
  resignation: "by resignation",
  forfeit: "by forfeit",
  "auto-win": "by an auto win",
  disqualification: "by disqualification",
};

export function PastGames({ table }: { table: TableView }) {
  const load = async (most: number) => {
    const games = await call<PastGame[]>(`/tables/${table.link}/games?most=${most + 1}`);
    return { games: games.slice(0, most), hasMore: games.length > most };
  };
  const { data, problem, showMore } = useListing(load, [table.game]);
  if (!data?.games.length) return null;
  return (
    <div class="menu">
      <h3>Past games</h3>
      {data.games.map((game) => (
        <GameRow key={game.id} game={game} />
      ))}
      <Problem text={problem} />
      {data.hasMore && <Button onClick={showMore}>Show older games</Button>}
    </div>
  );
}

function GameRow({ game }: { game: PastGame }) {
  const manner = MANNERS[game.won_by];
  const totals = game.sides.map((side, index) => `${side} ${figure(game.totals[index] ?? 0)}`).join(", ");
  return (
    <Link to={`/r/${game.id}/1`} class="row">
      <span>
        <strong>
          {game.sides[game.winner - 1]} won {manner}
        </strong>
        <small>
          {shortDate(new Date(`${game.date}T12:00`))} · {game.rules} · {manner && "Stopped at "}
          {totals}
        </small>
      </span>
      <Icon name="forward" />
    </Link>
  );
}
