import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { LessonDialog } from "../learn/LessonDialog";
import { Chat } from "../lobby/Chat";
import { type AtTable, placeOf, statusOf } from "../lobby/members";
import { prefer, preferences } from "../preferences";
import type { GameView, SeatView, SideView } from "../protocol";
import { TableRules } from "../rules/RulesDialog";
import { Board } from "../table/Board";
import { Hand } from "../table/Hand";
import { MeldZone } from "../table/MeldZone";
import { Piles } from "../table/Piles";
import { Seat } from "../table/Seat";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { t } from "../words";
import { ActionBar } from "./ActionBar";
import { Aside } from "./Aside";
import { Countdown, useTurnInTitle, useWakeLock } from "./attention";
import { Cut } from "./Cut";
import { handControl, pileControl, stockControl } from "./controls";
import { flyOwn } from "./flights";
import { useKeyboard } from "./keyboard";
import { Menu } from "./Menu";
import { OpeningTray } from "./OpeningTray";
import { RoundEnd } from "./RoundEnd";
import { TurnDialogs } from "./TurnDialogs";
import { useMinutesLeft } from "./timeLimit";
import { Turn } from "./turn";
import { Why } from "./Why";

export function Game({ session, table, game }: AtTable & { game: GameView }) {
  const at = { session, table, game };
  const turn = useMemo(
    () => new Turn(session.playback.shown, (command) => session.socket.send(command), flyOwn),
    [session],
  );
  useLayoutEffect(() => turn.watch(), [turn]);
  useKeyboard(turn);
  useTurnInTitle(turn.isMine);
  useWakeLock();
  const minutesLeft = useMinutesLeft(table);

  const open = useSignal<"menu" | "rules" | "chat" | "scores" | "lesson" | null>(null);
  const close = () => (open.value = null);
  const { lesson } = game;
  const isOver = game.to_act === null;
  useEffect(() => {
    if (isOver && !lesson) open.value = "scores";
  }, [isOver, !game.result]);
  useEffect(() => {
    if (!lesson) return;
    // The closing words wait a moment, so that the last move can be seen.
    const timer = setTimeout(() => (open.value = "lesson"), lesson.closing ? 700 : 0);
    return () => clearTimeout(timer);
  }, [game.id, lesson?.closing]);

  const lastLine = table.chat.slice(-1)[0]?.number ?? 0;
  const readUpTo = useSignal(lastLine);
  useEffect(() => {
    if (open.value === "chat") readUpTo.value = lastLine;
  }, [open.value, lastLine]);
  const unread = table.chat.filter((line) => line.name && line.number > readUpTo.value).length;

  const isBySuit = game.has_sequences && preferences.value.bySuit;
  const isSeated = game.seat !== null;
  const seat = (each: SeatView, team: number) => {
    const place = table.places[each.seat - 1];
    const isPartner = isSeated && team === 1 && each.seat !== game.seat;
    const isToAct = each.seat === game.to_act;
    const notes = [isPartner && t("partner"), !!place && !table.solo && statusOf(table, place)];
    return <Seat key={each.seat} seat={each} team={team} isToAct={isToAct} notes={notes} />;
  };

  return (
    <Board
      game={
        minutesLeft && !game.result
          ? { ...game, goal: t("{goal} · {minutes} min left", { goal: game.goal, minutes: minutesLeft }) }
          : game
      }
      viewpoint={game.seat ?? 1}
      seat={seat}
      ownZone={isSeated ? (side) => <OwnZone turn={turn} side={side} /> : undefined}
      tools={
        <>
          <IconButton
            icon="menu"
            label={t("Menu")}
            onClick={() => (open.value = lesson ? "lesson" : "menu")}
          />
          <IconButton icon="rules" label={t("Rules")} onClick={() => (open.value = "rules")} />
          {!table.solo && (
            <IconButton icon="chat" label={t("Chat")} badge={unread} onClick={() => (open.value = "chat")} />
          )}
        </>
      }
      piles={
        isSeated ? (
          <Piles game={game} stock={stockControl(turn)} pile={pileControl(turn)} />
        ) : (
          <Piles game={game} />
        )
      }
      aside={<Aside {...at} />}
      bar={
        <>
          {session.deadline.value !== null && <Countdown deadline={session.deadline.value} />}
          <ActionBar
            turn={turn}
            paused={table.paused}
            showResult={() => (open.value = lesson ? "lesson" : "scores")}
          />
        </>
      }
      hand={
        isSeated ? (
          <>
            <Hand cards={turn.hand.value} control={handControl(turn)} isBySuit={isBySuit} />
            {game.has_sequences && (
              <Button onClick={() => prefer({ bySuit: !isBySuit })}>
                {isBySuit ? t("By rank") : t("By suit")}
              </Button>
            )}
          </>
        ) : (
          <p class="watching">
            {!placeOf(table, table.you)
              ? t("You are watching. The host can give you a seat.")
              : game.result
                ? t("You have a seat for the next game.")
                : t("You rest this round, and play the next.")}
          </p>
        )
      }
    >
      <p class="unseen" aria-live="polite">
        {session.playback.news.value}
      </p>
      {open.value === "menu" && <Menu {...at} onClose={close} />}
      {open.value === "rules" && (
        <TableRules link={table.link} onClose={close}>
          {isSeated && <Why turn={turn} />}
        </TableRules>
      )}
      {open.value === "chat" && (
        <Dialog title={t("Chat")} onClose={close}>
          <Chat {...at} phrasesOnly={!isOver && !table.settings.free_chat} />
        </Dialog>
      )}
      {open.value === "scores" && isOver && <RoundEnd {...at} onClose={close} />}
      {open.value === "lesson" && lesson && (
        <LessonDialog session={session} game={game} lesson={lesson} onClose={close} />
      )}
      <TurnDialogs turn={turn} />
    </Board>
  );
}

function OwnZone({ turn, side }: { turn: Turn; side: SideView }) {
  if (turn.game.offers.cut) return <Cut turn={turn} />;
  if (turn.tray.isOpen) return <OpeningTray turn={turn} minimum={side.minimum} />;
  return (
    <MeldZone side={side} team={1} isInviting={turn.invites} onTap={(meld) => turn.meld(undefined, meld)} />
  );
}
