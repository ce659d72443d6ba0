import type { ComponentChildren } from "preact";
import type { GameView, MeldView, SeatView, SideView } from "../protocol";
import { MeldZone } from "./MeldZone";
import { Seat } from "./Seat";

interface Props {
  game: GameView;
  side: SideView;
  /** 1 for the side of the viewpoint, then 2 and 3. */
  team: number;
  /** A word on who holds a seat, such as "away". */
  statusOf?: (seat: SeatView) => string;
  /** A seat's cards, where a replay shows them. */
  handOf?: (seat: SeatView) => string[] | undefined;
  isInviting?: (meld: MeldView) => boolean;
  onTap?: (meld: MeldView) => void;
  /** Shown in place of the melds: the tray, or the cut. */
  children?: ComponentChildren;
}

/** One side's seats, threes and melds. It fills its parent, which must have a size of its own. */
export function Mat({ game, side, team, statusOf, isInviting, onTap, children }: Props) {
  const seats = game.seats.filter((seat) => seat.side === side.side);
  return (
    <div data-mat={side.side} style={{ display: "flex", flexDirection: "column", flex: 1, height: "100%" }}>
      <div style={{ display: "flex" }}>
        {seats.map((seat) => (
          <Seat
            key={seat.seat}
            seat={seat}
            team={team}
            isToAct={seat.seat === game.to_act}
            notes={[statusOf?.(seat) ?? ""]}
          />
        ))}
      </div>
      {children || <MeldZone side={side} team={team} isInviting={isInviting} onTap={onTap} />}
    </div>
  );
}
