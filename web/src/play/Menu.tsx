import { useSignal } from "@preact/signals";
import { Invite } from "../lobby/Invite";
import { type AtTable, isHost } from "../lobby/members";
import { PastGames } from "../lobby/PastGames";
import { People } from "../lobby/People";
import { TableSettings } from "../lobby/TableSettings";
import type { Command } from "../net/socket";
import { prefer, preferences } from "../preferences";
import type { GameView } from "../protocol";
import { Link } from "../router";
import { Button, Choice, Switch } from "../ui/controls";
import { Confirm, Dialog, type Question } from "../ui/Dialog";
import { SHORTCUTS } from "./keyboard";

const PACES = [
  ["slow", "Slow"],
  ["steady", "Steady"],
  ["quick", "Quick"],
] as const;

function Preferences({ game }: { game: GameView }) {
  const now = preferences.value;
  const toggle = (
    name: "sound" | "largeCards" | "fourColours" | "confirmDiscards" | "askAboutThrees",
    label: string,
  ) => <Switch label={label} value={now[name]} onChange={(on) => prefer({ [name]: on })} />;
  return (
    <div>
      <Choice label="Pace" options={PACES} value={now.pace} onChange={(pace) => prefer({ pace })} />
      {toggle("sound", "Sound")}
      {toggle("largeCards", "Larger cards")}
      {toggle("fourColours", "Four suit colours")}
      {toggle("confirmDiscards", "Ask before a costly discard")}
      {game.keeps_a_three && toggle("askAboutThrees", "Leave my three to me")}
      <p class="aside-note keys">
        Keys: ← → and Space choose cards. {SHORTCUTS.map(([key, meaning]) => `${key} ${meaning}`).join(", ")}.
      </p>
    </div>
  );
}

export function Menu({ session, table, game, onClose }: AtTable & { game: GameView; onClose: () => void }) {
  const at = { session, table };
  const question = useSignal<Question | null>(null);
  if (question.value) return <Confirm question={question.value} onClose={onClose} />;
  const asking = (title: string, text: string, yes: string, command: Command) => () => {
    question.value = { title, text, yes, onYes: () => session.request(command) };
  };
  const isAmongFriends = !table.solo && !table.fixture;
  const isPlaying = game.seat !== null && !game.result;
  const finished = game.to_act === null ? game.round : game.round - 1;
  const lastRound = `The higher total after this round wins.${table.solo ? "" : " The other players must agree."}`;
  return (
    <Dialog title={game.rules} onClose={onClose}>
      <div class="buttons">
        <Link to={table.fixture?.path ?? "/"} class="button">
          {table.fixture ? "The event" : "Home"}
        </Link>
        {finished > 0 && (
          <Link to={`/r/${game.id}/${finished}`} class="button">
            Replays
          </Link>
        )}
        {isHost(table) && !table.solo && !game.result && (
          <Button onClick={() => session.request({ type: "pause", paused: !table.paused }).then(onClose)}>
            {table.paused ? "Resume" : "Pause"}
          </Button>
        )}
        {isPlaying && game.to_act !== null && !game.is_last_round && !table.fixture && (
          <Button
            onClick={asking("Make this the last round?", lastRound, "Last round", {
              type: "last-round",
              agree: true,
            })}
          >
            Last round
          </Button>
        )}
        {isPlaying && (
          <Button
            onClick={asking("Resign the game?", "Your side loses, and the game ends now.", "Resign", {
              type: "resign",
              game: game.id,
            })}
          >
            Resign
          </Button>
        )}
        {isHost(table) && isAmongFriends && !game.result && (
          <Button
            onClick={asking(
              "Call off the game?",
              "It ends now for everybody, with no result. Nobody wins, and the tally stays as it is.",
              "Call it off",
              { type: "call-off", game: game.id },
            )}
          >
            Call off
          </Button>
        )}
      </div>
      {isAmongFriends && (
        <>
          <h3>People</h3>
          <People {...at} />
        </>
      )}
      <h3>On this device</h3>
      <Preferences game={game} />
      {!table.fixture && (
        <>
          <h3>At this table</h3>
          <TableSettings {...at} />
        </>
      )}
      {isAmongFriends && (
        <>
          <h3>Invite friends</h3>
          <Invite {...at} />
        </>
      )}
      <PastGames table={table} />
    </Dialog>
  );
}
