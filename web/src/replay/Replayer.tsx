import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { CardRow } from "../cards/Card";
import { rankOf } from "../cards/cards";
import type { Frame, Replay, SeatView } from "../protocol";
import { go, Link } from "../router";
import { Board } from "../table/Board";
import { Hand, keyed } from "../table/Hand";
import { Piles } from "../table/Piles";
import { ScoreSheet } from "../table/ScoreSheet";
import { Seat } from "../table/Seat";
import { CopyField } from "../ui/CopyField";
import { Button, Choice, Problem, Switch } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";

const KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

export function Replayer({
  replay,
  showRound,
  startAt,
}: {
  replay: Replay;
  showRound: (round: number) => void;
  startAt: number;
}) {
  const step = useSignal(Math.min(startAt, replay.frames.length - 1));
  const viewpoint = useSignal(1);
  const isFaceUp = useSignal(true);
  const open = useSignal<"menu" | "scores" | null>(null);
  const close = () => (open.value = null);
  const last = replay.frames.length - 1;
  const move = (by: number) => (step.value = Math.max(0, Math.min(last, step.value + by)));
  useEffect(() => {
    const press = (event: KeyboardEvent) => move(KEYS[event.key] ?? 0);
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);

  const { game, hands, text } = replay.frames[step.value] as Frame;
  const seat = (each: SeatView, team: number) => (
    <Seat key={each.seat} seat={each} team={team} isToAct={each.seat === game.to_act}>
      {isFaceUp.value && each.seat !== viewpoint.value && each.held > 0 && (
        <>
          <CardRow cards={hands[each.seat - 1] ?? []} label={`${each.name} holds`} />
          <span class="ranks">
            {hands[each.seat - 1]?.map((card) => rankOf(card).replace("JK", "★")).join(" ")}
          </span>
        </>
      )}
    </Seat>
  );
  return (
    <div class="replay">
      <Board
        game={game}
        viewpoint={viewpoint.value}
        seat={seat}
        tools={
          <>
            <IconButton
              icon="close"
              label="Leave the replay"
              onClick={() => (history.length > 1 ? history.back() : go("/"))}
            />
            <IconButton icon="menu" label="Replay options" onClick={() => (open.value = "menu")} />
          </>
        }
        piles={<Piles game={game} />}
        aside={
          <div class="banner">
            <p>
              Replay: move {step.value} of {last}
            </p>
            {step.value === last && <Problem text={replay.note ?? game.result?.breach} />}
            {game.to_act === null && <Button onClick={() => (open.value = "scores")}>Show the scores</Button>}
          </div>
        }
        bar={
          <>
            <p class="prompt mine" role="status">
              {text}
            </p>
            <div class="actions">
              <IconButton icon="first" label="The deal" onClick={() => move(-Infinity)} />
              <IconButton icon="back" label="Previous move" onClick={() => move(-1)} />
              <Button primary dimmed={step.value === last} onClick={() => move(1)}>
                Next move
              </Button>
              <IconButton icon="last" label="The end" onClick={() => move(Infinity)} />
            </div>
          </>
        }
        hand={<Hand cards={keyed((hands[viewpoint.value - 1] ?? []).map((card) => ({ card })))} />}
      >
        {open.value === "scores" && (
          <Dialog wide title={game.prompt} onClose={close}>
            <ScoreSheet game={game} viewpoint={viewpoint.value} />
          </Dialog>
        )}
        {open.value === "menu" && (
          <Dialog title={`Replay of ${game.rules}`} onClose={close}>
            <Choice
              label="Round"
              options={replay.rounds.map((round) => [round, String(round)] as const)}
              value={replay.round}
              onChange={showRound}
            />
            <Choice
              label="Sit with"
              options={game.seats.map((each) => [each.seat, each.name] as const)}
              value={viewpoint.value}
              onChange={(number) => (viewpoint.value = number)}
            />
            <Switch
              label="Other hands face up"
              value={isFaceUp.value}
              onChange={(on) => (isFaceUp.value = on)}
            />
            {game.id && <CopyField label="The link to this replay" url={location.href} />}
            <div class="buttons">
              <Link to="/" class="button">
                Home
              </Link>
              {game.id && (
                <a class="button" href={`/api/games/${game.id}/record`} download>
                  Download the record
                </a>
              )}
            </div>
          </Dialog>
        )}
      </Board>
    </div>
  );
}
