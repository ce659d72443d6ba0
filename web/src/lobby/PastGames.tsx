import { call } from "../net/http";
import { useListing } from "../net/listing";
import type { PastGame, TableView } from "../protocol";
import { Link } from "../router";
import { Button, Problem } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { figure, shortDate, t } from "../words";

export function PastGames({ table }: { table: TableView }) {
  const load = async (most: number) => {
    const games = await call<PastGame[]>(`/tables/${table.link}/games?most=${most + 1}`);
    return { games: games.slice(0, most), hasMore: games.length > most };
  };
  const { data, problem, showMore } = useListing(load, [table.game]);
  if (!data?.games.length) return null;
  return (
    <div class="menu">
      <h3>{t("Past games")}</h3>
      {data.games.map((game) => (
        <GameRow key={game.id} game={game} />
      ))}
      <Problem text={problem} />
      {data.hasMore && <Button onClick={showMore}>{t("Show older games")}</Button>}
    </div>
  );
}

/** For a game that ended before it was played out. */
function earlyWin(game: PastGame, side: string): string | undefined {
  const manners: Record<string, string> = {
    resignation: t("{side} won by resignation", { side }),
    forfeit: t("{side} won by forfeit", { side }),
    "auto-win": t("{side} won by an auto win", { side }),
    disqualification: t("{side} won by disqualification", { side }),
  };
  return manners[game.won_by];
}

function GameRow({ game }: { game: PastGame }) {
  const winner = game.sides[game.winner - 1] ?? "";
  const early = earlyWin(game, winner);
  const totals = game.sides.map((side, index) => `${side} ${figure(game.totals[index] ?? 0)}`).join(", ");
  return (
    <Link to={`/r/${game.id}/1`} class="row">
      <span>
        <strong>{early ?? t("{side} won", { side: winner })}</strong>
        <small>
          {shortDate(new Date(`${game.date}T12:00`))} · {game.rules} ·{" "}
          {early ? t("Stopped at {totals}", { totals }) : totals}
        </small>
      </span>
      <Icon name="forward" />
    </Link>
  );
}
