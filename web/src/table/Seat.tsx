import type { ComponentChildren } from "preact";
import { CardBack } from "../cards/Card";
import type { SeatView } from "../protocol";
import { classes } from "../ui/controls";
import { counted } from "../words";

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
  return (
    <div class={classes("seat", `team-${team}`, isToAct && "to-act")} data-anchor={`seat-${seat.seat}`}>
      <Avatar name={seat.name} team={team} />
      <span class="who">
        <strong>{seat.name}</strong>
        <small>
          {[
            ...notes,
            seat.foot !== null && (seat.foot ? `foot ${seat.foot}` : "in foot"),
            seat.talon > 0 && `talon ${seat.talon}`,
            seat.deals && "dealer",
          ]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </span>
      <span class="held" role="img" aria-label={counted(seat.held, "card") + (isToAct ? ", to play" : "")}>
        <CardBack />
        <b>{seat.held}</b>
      </span>
      {children}
    </div>
  );
}
