import { useEffect } from "preact/hooks";
import { byRank, rankOf } from "../cards/cards";
import { preferences } from "../preferences";
import { Button, classes } from "../ui/controls";
import { t, tp } from "../words";
import type { Turn } from "./turn";

function Prompt({ turn, paused }: { turn: Turn; paused: boolean }) {
  const hint = turn.hint.value;
  const notice = turn.notice.value;
  const verdict = turn.tray.verdict.value;
  let text = paused ? t("The game is paused.") : turn.game.prompt;
  if (turn.tray.isOpen)
    text = verdict?.type === "error" ? verdict.message : t("Lay it down, or add more cards first.");
  return (
    <p class={classes("prompt", notice && "notice", hint && "hint", turn.isMine && "mine")} role="status">
      <span>
        {hint && <strong>{t("{move}.", { move: hint.label })} </strong>}
        {notice || (hint ? hint.reason : text)}
      </span>
    </p>
  );
}

function TrayButtons({ turn }: { turn: Turn }) {
  const { tray } = turn;
  const hasChosen = turn.chosen.value.length > 0;
  return (
    <>
      <Button onClick={() => turn.cancel()}>{t("Put back")}</Button>
      <Button primary dimmed={!hasChosen} onClick={() => turn.meld()}>
        {t("Add")}
      </Button>
      <Button
        primary={!hasChosen}
        dimmed={tray.verdict.value?.type === "error"}
        onClick={() => turn.playTray()}
      >
        {tray.takesPile.value ? t("Take the pile") : t("Lay it down")}
      </Button>
    </>
  );
}

function PlayButtons({ turn }: { turn: Turn }) {
  const { offers } = turn.game;
  const chosen = turn.chosen.value;
  const looksMeldable = chosen.length > 2 || chosen.some((held) => held.fits);
  return (
    <>
      {offers.undo && <Button onClick={() => turn.send("undo")}>{t("Undo")}</Button>}
      {(chosen.length > 0 || !offers.go_out) && (
        <>
          <Button primary={looksMeldable} dimmed={!chosen.length} onClick={() => turn.meld()}>
            {tp("move", "Meld")}
          </Button>
          <Button primary={!looksMeldable} dimmed={!turn.discardable} onClick={() => turn.discard()}>
            {turn.discardable && chosen.length > 1 ? t("Discard one") : t("Discard")}
          </Button>
        </>
      )}
      {offers.ask && (
        <Button primary={!offers.go_out && !chosen.length} onClick={() => turn.play("ask")}>
          {t("May I go out?")}
        </Button>
      )}
      {offers.go_out && (
        <Button primary={!chosen.length} onClick={() => turn.goOut()}>
          {t("Go out")}
        </Button>
      )}
    </>
  );
}

function TurnButtons({ turn }: { turn: Turn }) {
  const { offers, phase } = turn.game;
  if (offers.cut) return null;
  if (turn.tray.isOpen) return <TrayButtons turn={turn} />;
  if (phase === "play") return <PlayButtons turn={turn} />;
  if (offers.answer) {
    return (
      <>
        <Button onClick={() => turn.play("no")}>{t("No, play on")}</Button>
        <Button primary onClick={() => turn.play("yes")}>
          {t("Yes, go out")}
        </Button>
      </>
    );
  }
  return (
    <>
      {offers.can_pass && <Button onClick={() => turn.play("pass")}>{t("End the round")}</Button>}
      {offers.draw && (
        <Button primary onClick={() => turn.tapStock()}>
          {tp("move", "Draw")}
        </Button>
      )}
      {turn.game.pile.taken !== "never" && (
        <Button primary dimmed={!turn.canTake} onClick={() => turn.tapPile()}>
          {t("Take the pile")}
        </Button>
      )}
    </>
  );
}

function Extras({ turn }: { turn: Turn }) {
  const { extras } = turn.game.offers;
  const routine = extras.find((extra) => extra.is_routine && !preferences.value.askAboutThrees);
  useEffect(() => {
    if (routine) turn.playExtra(routine.move);
  }, [routine && turn.game.entry]);
  return (
    <>
      {extras.map(
        (extra) =>
          extra !== routine && (
            <Button key={extra.move} primary={extra.is_urged} onClick={() => turn.playExtra(extra.move)}>
              {extra.label}
            </Button>
          ),
      )}
    </>
  );
}

/** For screens with no room for a tab under each rank. */
function WholeRankButton({ turn }: { turn: Turn }) {
  const [first, ...others] = byRank(turn.chosen.value);
  const rank = turn.hand.value.filter((held) => rankOf(held.card) === rankOf(first?.[0]?.card ?? ""));
  if (!first || others.length || rank.length < 3 || first.length > 1 || turn.game.offers.go_out) return null;
  return (
    <span class="whole-rank">
      <Button onClick={() => turn.choose(rank)}>{t("All {count}", { count: rank.length })}</Button>
    </span>
  );
}

export function ActionBar({
  turn,
  paused,
  showResult,
}: {
  turn: Turn;
  paused: boolean;
  showResult: () => void;
}) {
  const hint = turn.hint.value;
  const isLessonDone = !!turn.game.lesson?.closing;
  return (
    <>
      <Prompt turn={turn} paused={paused} />
      <div class="actions">
        {(turn.game.to_act === null || isLessonDone) && (
          <Button primary onClick={showResult}>
            {isLessonDone ? t("Go on") : t("Show the scores")}
          </Button>
        )}
        {!paused && !turn.tray.isOpen && <Extras turn={turn} />}
        {turn.isMine && !paused && !isLessonDone && (
          <>
            {turn.game.offers.hint && (
              <Button primary={!!hint} onClick={() => (hint ? turn.play(hint.move) : turn.askForHint())}>
                {hint ? t("Do it") : t("Hint")}
              </Button>
            )}
            <WholeRankButton turn={turn} />
            <TurnButtons turn={turn} />
          </>
        )}
      </div>
    </>
  );
}
