import { spoken } from "../cards/cards";
import type { GameView, SeatView } from "../protocol";
import { classes } from "../ui/controls";
import { t, tn, tp, tx } from "../words";
import { Index } from "./MatMarks";
import type { Seating } from "./matLayout";

interface Props {
  game: GameView;
  seat: SeatView;
  seating: Seating | "sheet";
  /** A word on who holds it, such as "away" or "easy bot". */
  status?: string;
  /** Its cards, where a replay shows them. */
  hand?: string[];
}

const MOST_BACKS = 7;
const ABSENCES = [t("away"), t("bot stands in")];

/** A seat in one of its shapes. What a small shape leaves out is still read aloud, and is on the mat's sheet. */
export function SeatPlate({ game, seat, seating, status, hand }: Props) {
  const absence = status && ABSENCES.includes(status) && status;
  const isRoomy = seating === "flank" || seating === "wide" || seating === "sheet";
  const isOneLine = seating === "brief" || seating === "tucked";
  const hasStory = !isOneLine && seating !== "stub";
  const isYou = seat.seat === game.seat;
  const isToAct = seat.seat === game.to_act;
  const isPartner = !isYou && seat.side === game.seats[(game.seat ?? 0) - 1]?.side;
  const isFootTold = isYou && !!seat.foot && hasStory;
  const held = isToAct
    ? tn("{count} card, to play", "{count} cards, to play", seat.held)
    : tn("{count} card", "{count} cards", seat.held);
  const tag = (text: string, kind?: string) => <span class={classes("seat-tag", kind)}>{text}</span>;
  const mark = (sign: string, meaning: string, kind: string) => (
    <span class={`seat-mark ${kind}`} role="img" aria-label={meaning} title={meaning}>
      {sign}
    </span>
  );

  const story = () => {
    if (hand?.length) return <FaceUp name={seat.name} cards={hand} />;
    if (isFootTold) return <span data-foot>{t("Foot waiting: {count}", { count: seat.foot ?? 0 })}</span>;
    if (isYou && isToAct) return <span>{t("Your turn")}</span>;
    const card = seat.discarded && <Discard card={seat.discarded} />;
    const did =
      absence && !isRoomy ? tag(absence, "absent") : seat.did && <span class="seat-did">{seat.did}</span>;
    return (
      <>
        {did}
        {card && (
          <span class={classes("seat-discard", did && !isRoomy && "arrowed")}>
            {did && !isRoomy ? card : tx("Discarded {card}", { card })}
          </span>
        )}
      </>
    );
  };

  return (
    <div
      class={classes("mat-seat", `as-${seating}`, isToAct && "to-play", absence && "is-away")}
      data-seat={seat.seat}
      data-anchor={`seat-${seat.seat}`}
    >
      <span class="seat-fob" role="img" aria-label={held}>
        <Backs count={Math.min(seat.held, isRoomy ? MOST_BACKS : seating === "duo" ? 4 : 2)} />
        <b>{seat.held}</b>
      </span>
      <span class="seat-who">
        <strong data-name title={seat.name}>
          {seat.name}
        </strong>
        <span class="seat-tags">
          {absence && (isRoomy ? tag(absence, "absent") : !hasStory && mark("z", absence, "absent"))}
          {status && !absence && tag(status, seating === "sheet" ? undefined : "unseen")}
          {isPartner &&
            tag(
              t("partner"),
              !isRoomy && (seat.foot !== null || seat.talon > 0 || !hasStory) ? "unseen" : undefined,
            )}
          {seat.deals &&
            (isRoomy ? tag(t("dealer"), "dealer") : mark(tp("dealer", "D"), t("dealer"), "dealer"))}
          {seat.foot !== null && !isFootTold && (
            <span class="seat-tag" data-foot>
              {seat.foot ? t("foot {count}", { count: seat.foot }) : t("in foot")}
            </span>
          )}
          {seat.talon > 0 && tag(t("talon {count}", { count: seat.talon }))}
          {seat.gets_your_discard &&
            (isRoomy ? tag(t("gets your discard"), "aimed") : mark("", t("gets your discard"), "aimed"))}
        </span>
      </span>
      <span class={hasStory ? "seat-story" : "unseen"}>{story()}</span>
    </div>
  );
}

function Backs({ count }: { count: number }) {
  return (
    <>
      {Array.from({ length: count }, (_, index) => (
        <i key={index} style={{ transform: `rotate(${(index - (count - 1) / 2) * 13}deg)` }} />
      ))}
    </>
  );
}

function Discard({ card }: { card: string }) {
  return (
    <span class="seat-card" role="img" aria-label={spoken(card)}>
      <Index card={card} />
    </span>
  );
}

function FaceUp({ name, cards }: { name: string; cards: string[] }) {
  const label = t("{name} holds: {cards}", { name, cards: cards.map(spoken).join(", ") });
  return (
    <span class="seat-hand" role="img" aria-label={label}>
      {cards.map((card, index) => (
        <span key={index}>
          <Index card={card} />
        </span>
      ))}
    </span>
  );
}
