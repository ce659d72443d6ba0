import { useSignal } from "@preact/signals";
import { type AtTable, isHost, mayCallABot, memberOf, nameOf, placeOf } from "../lobby/members";
import type { GameView } from "../protocol";
import { Link } from "../router";
import { ScoreSheet } from "../table/ScoreSheet";
import { Summary } from "../table/Summary";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { listed, t } from "../words";

type Props = AtTable & { game: GameView };

function NextRound({ session, table }: Props) {
  if (table.waiting_for.includes(table.you)) {
    return (
      <Button primary autofocus onClick={() => session.request({ type: "ready" })}>
        {t("Next round")}
      </Button>
    );
  }
  if (table.paused) return <p role="status">{t("The game is paused.")}</p>;
  if (table.waiting_for.length) return <Awaited session={session} table={table} />;
  return <Button onClick={() => session.request({ type: "ready" })}>{t("Next round")}</Button>;
}

function Awaited({ session, table }: AtTable) {
  const awaited = table.waiting_for.flatMap((id) => memberOf(table, id) ?? []);
  return (
    <>
      <p role="status">{t("Waiting for {names}", { names: listed(awaited.map((member) => member.name)) })}</p>
      {awaited
        .filter((member) => mayCallABot(table) && !member.present)
        .map((member) => (
          <Button key={member.id} onClick={() => session.request({ type: "stand-in", member: member.id })}>
            {t("Let a bot stand in for {name}", { name: member.name })}
          </Button>
        ))}
    </>
  );
}

function AfterGame({ session, table, game }: Props) {
  if (table.fixture)
    return (
      <Link to={table.fixture.path} class="button primary">
        {t("Back to the event")}
      </Link>
    );
  const answer = (agree: boolean) => session.request({ type: "rematch", agree });
  const hasAgreed = table.rematch_votes.includes(table.you);
  const askers = table.rematch_votes.map((id) => nameOf(table, id));
  return (
    <>
      {hasAgreed ? (
        <>
          <Awaited session={session} table={table} />
          <Button onClick={() => answer(false)}>{t("Not yet")}</Button>
        </>
      ) : (
        <>
          {askers.length > 0 && (
            <p role="status">{t("Ready for a rematch: {names}", { names: listed(askers) })}</p>
          )}
          <Link to="/" class="button">
            {t("Home")}
          </Link>
        </>
      )}
      {!hasAgreed && game.seat === null && placeOf(table, table.you)?.rests === false && (
        <Button onClick={() => session.request({ type: "sit", place: null })}>{t("Just watch")}</Button>
      )}
      {isHost(table) && table.kind === "friends" && (
        <Button onClick={() => session.request({ type: "lobby" })}>{t("Change seats or rules")}</Button>
      )}
      {!hasAgreed && (isHost(table) || placeOf(table, table.you)) && (
        <Button primary autofocus onClick={() => answer(true)}>
          {t("Rematch")}
        </Button>
      )}
    </>
  );
}

export function RoundEnd({ onClose, ...props }: Props & { onClose: () => void }) {
  const { game, table } = props;
  const viewpoint = game.seat ?? 1;
  const hasSeenSheet = useSignal(!game.sides[0]?.sheet || game.result?.won_by === "resignation");
  const replay = (
    <div class="after-links">
      <Link to={`/r/${game.id}/${game.round}`} class="quiet-link">
        {t("Replay this round")}
      </Link>
      {game.seat && game.can_review && (
        <Link to={`/r/${game.id}/${game.round}/review-${game.seat}`} class="quiet-link">
          {t("Review my play")}
        </Link>
      )}
    </div>
  );
  if (game.result && hasSeenSheet.value) {
    const hasWon = game.seat !== null && game.seats[viewpoint - 1]?.side === game.result.winner;
    const tally = table.members.filter((member) => member.games > 0);
    const wins = tally.map((member) => `${member.name} ${member.wins}`).join(", ");
    return (
      <Dialog
        key={`result-${table.rematch_votes.includes(table.you)}`} // new buttons settle anew
        wide
        title={hasWon ? t("You won the game!") : game.result.text}
        onClose={onClose}
        buttons={<AfterGame {...props} />}
      >
        {hasWon && game.result.won_by !== "points" && <p>{game.result.text}</p>}
        {game.result.breach && (
          <p class="callout">
            {game.result.breach}
            {game.result.won_by === "disqualification" && (
              <Link to={`/r/${game.id}/${game.round}/last`} class="quiet-link">
                {t("See the move")}
              </Link>
            )}
          </p>
        )}
        <Summary game={game} result={game.result} viewpoint={viewpoint} />
        {table.kind === "friends" && <p>{t("Games won at this table: {wins}.", { wins })}</p>}
        {replay}
      </Dialog>
    );
  }
  const buttons = game.result ? (
    <Button primary autofocus onClick={() => (hasSeenSheet.value = true)}>
      {t("See who won")}
    </Button>
  ) : (
    <NextRound {...props} />
  );
  return (
    <Dialog wide title={game.prompt} onClose={onClose} buttons={buttons}>
      <ScoreSheet game={game} viewpoint={viewpoint} />
      {replay}
    </Dialog>
  );
}
