import type { ComponentChildren } from "preact";
import { CardBack } from "../cards/Card";
import type { SeatView } from "../protocol";
import { classes } from "../ui/controls";
import { t, tn } from "../words";

export function Avatar({ name, team }: { name: string; team: number }) {
  return (
    <span class={`avatar team-${team}`} aria-hidden="true">
      {[...name][0]?.toUpperCase()}
    </span>
  );
}

interface Props {
  seat: SeatView;
  team: number;
  isToAct: boolean;
  notes?: (string | false)[];
  children?: ComponentChildren;
}

export function Seat({ seat, team, isToAct, notes = [], children }: Props) {
  const held = isToAct
    ? tn("{count} card, to play", "{count} cards, to play", seat.held)
    : tn("{count} card", "{count} cards", seat.held);
  return (
    <div class={classes("seat", `team-${team}`, isToAct && "to-act")} data-anchor={`seat-${seat.seat}`}>
      <Avatar name={seat.name} team={team} />
      <span class="who">
        <strong>{seat.name}</strong>
        <small>
          {[
            ...notes,
            seat.foot !== null && (seat.foot ? t("foot {count}", { count: seat.foot }) : t("in foot")),
            seat.talon > 0 && t("talon {count}", { count: seat.talon }),
            seat.deals && t("dealer"),
          ]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </span>
      <span class="held" role="img" aria-label={held}>
        <CardBack />
        <b>{seat.held}</b>
      </span>
      {children}
    </div>
  );
}
