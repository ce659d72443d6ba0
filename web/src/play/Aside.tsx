import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { type AtTable, isHost, mayCallABot, memberOf, nameOf } from "../lobby/members";
import type { GameView } from "../protocol";
import { Button } from "../ui/controls";
import { listed, t } from "../words";

const CHAT_SHOWN_MS = 7_000;

function Banner({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class="banner" role="status">
      <p>{text}</p>
      {children && <div class="buttons">{children}</div>}
    </div>
  );
}

/** The chat's newest line, for a few seconds after it arrives. */
function useFreshChat({ table }: AtTable) {
  const last = table.chat.slice(-1)[0];
  const expired = useSignal(last?.number);
  useEffect(() => {
    const timer = setTimeout(() => (expired.value = last?.number), CHAT_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [last?.number]);
  return last?.number === expired.value ? undefined : last;
}

/** Beside the piles: whatever the table is waiting for, or else what has happened. */
export function Aside({ session, table, game }: AtTable & { game: GameView }) {
  const chat = useFreshChat({ session, table });
  const awaited = memberOf(table, table.places[(game.to_act ?? 0) - 1]?.member);
  const [proposer] = table.last_round_votes;

  if (table.paused) {
    return (
      <Banner text={t("{name} has paused the game.", { name: nameOf(table, table.host) })}>
        {isHost(table) && (
          <Button onClick={() => session.request({ type: "pause", paused: false })}>{t("Resume")}</Button>
        )}
      </Banner>
    );
  }
  if (awaited && !awaited.present && !awaited.has_stand_in) {
    return (
      <Banner text={t("{name} is away. You can wait.", { name: awaited.name })}>
        {mayCallABot(table) && (
          <Button onClick={() => session.request({ type: "stand-in", member: awaited.id })}>
            {t("Let a bot stand in")}
          </Button>
        )}
      </Banner>
    );
  }
  if (proposer && game.seat && !table.last_round_votes.includes(table.you)) {
    return (
      <Banner text={t("{name} asks: last round?", { name: nameOf(table, proposer) })}>
        <Button onClick={() => session.request({ type: "last-round", agree: false })}>{t("No")}</Button>
        <Button onClick={() => session.request({ type: "last-round", agree: true })}>{t("Agree")}</Button>
      </Banner>
    );
  }
  if (table.rematch_votes.length && table.waiting_for.includes(table.you)) {
    return (
      <Banner
        text={t("Ready for a rematch: {names}", {
          names: listed(table.rematch_votes.map((id) => nameOf(table, id))),
        })}
      >
        <Button onClick={() => session.request({ type: "rematch", agree: true })}>{t("Agree")}</Button>
      </Banner>
    );
  }
  if (chat) return <Banner text={chat.name ? `${chat.name}: ${chat.text}` : chat.text} />;
  return <Log game={game} />;
}

/** Newest at the bottom; the oldest lines give way. Draws are left out, as every turn has one. */
function Log({ game }: { game: GameView }) {
  const told = game.events.filter((event) => event.kind !== "draw").reverse();
  return (
    <section class="log" aria-label={t("Since your last turn")}>
      {told.map((event) => (
        <p key={event.number}>{event.text}</p>
      ))}
    </section>
  );
}
