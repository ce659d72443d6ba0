import { useSignal } from "@preact/signals";
import type { ComponentChildren, ComponentProps } from "preact";
import { useMemo } from "preact/hooks";
import type { GameView, MeldView, SeatView, SideView } from "../protocol";
import { classes } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { useSize } from "../ui/useSize";
import { figure, t, tn } from "../words";
import { Threes } from "./MatThrees";
import { OpenMeld } from "./MeldOpen";
import { Count, Shelf } from "./MeldShelf";
import type { Setting } from "./MeldSpot";
import { contentsOf, type Layout, layOut, type Placed } from "./matLayout";
import type { Look } from "./matPieces";
import { meldsCounted } from "./meldWords";
import { SeatPlate } from "./SeatPlate";
import "../styles/seats.css";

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

const LAID_OUT: Look = { step: "fans", size: 58 };
const SETTLING_MS = 700;

const lookOf = ({ step, size }: Look) => ({
  "data-step": step,
  style: { "--card": `${size}px`, "--caption": size >= 70 ? "16px" : "14px" },
});

/** One side's seats, threes and melds. It fills its parent, which must have a size of its own. */
export function Mat(props: Props) {
  const { game, side, team, isInviting, onTap, children } = props;
  const [ref, box] = useSize();
  const seats = game.seats.filter((seat) => seat.side === side.side);
  const isOwn = team === 1;
  const hasGuest = !!children;
  const layout = useMemo(
    () => layOut({ ...contentsOf(game, side, isOwn), hasGuest }, box),
    [game.seats, side, isOwn, hasGuest, box],
  );

  // When a tap has moved the viewer's melds, a second one must not open the sheet through the gap.
  const laid = isOwn && side.melds.map((meld) => meld.cards.length).join();
  const movedAt = useMemo(() => performance.now(), [laid, hasGuest]);
  const isOpen = useSignal(false);
  const opens = !hasGuest && (layout?.look.step !== "fans" || layout.seating !== "flank" || !!props.handOf);
  const open = () => (isOpen.value = performance.now() - movedAt > SETTLING_MS);

  const drawn = (piece: Placed, { look, seating }: Layout) => {
    const setting: Setting = { side, look, isInviting, onTap };
    switch (piece.kind) {
      case "seat":
        return (
          <Seated {...props} seat={seats[piece.index] as SeatView} seating={seating} width={piece.width} />
        );
      case "meld":
        return <OpenMeld meld={piece.meld} {...setting} />;
      case "shelf":
        return <Shelf {...setting} />;
      case "threes":
        return <Threes cards={side.threes} look={look} />;
      case "total":
        return <Count melds={openMelds(side)} label={meldsCounted(openMelds(side))} {...setting} />;
      case "blank":
        return children || <Unopened side={side} />;
    }
  };

  return (
    <>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard has the opener, whose click arrives here */}
      <section
        ref={ref}
        class={classes("mat", `mat-${team}`, box.width < 700 && "narrow")}
        aria-label={t("Melds of {side}", { side: side.name })}
        data-mat={side.side}
        data-anchor={`zone-${side.side}`}
        data-drop={onTap && "table"}
        onClick={opens ? open : undefined}
        {...(layout && lookOf(layout.look))}
      >
        {opens && <button type="button" class="mat-opener" aria-label={openerLabel(side)} />}
        {layout?.pieces.map((piece) => (
          <div
            key={keyOf(piece)}
            class={`mat-piece for-${piece.kind}`}
            style={boxOf(piece)}
            data-anchor={piece.kind === "threes" ? `threes-${side.side}` : undefined}
          >
            {drawn(piece, layout)}
          </div>
        ))}
        {!side.threes.length && <i class="mat-middle" data-anchor={`threes-${side.side}`} />}
      </section>
      {isOpen.value && <Sheet {...props} seats={seats} onClose={() => (isOpen.value = false)} />}
    </>
  );
}

const openMelds = (side: SideView) => side.melds.filter((meld) => !meld.canasta);

const keyOf = (piece: Placed) =>
  piece.kind === "meld" ? piece.meld.place : piece.kind === "seat" ? `seat${piece.index}` : piece.kind;

const boxOf = ({ left, top, width, height }: Placed) => ({
  left: `${Math.round(left)}px`,
  top: `${Math.round(top)}px`,
  width: `${width}px`,
  height: `${Math.floor(height)}px`,
});

const openerLabel = ({ melds, name }: SideView) =>
  melds.length
    ? tn("Show the {count} meld of {side}", "Show the {count} melds of {side}", melds.length, { side: name })
    : t("Show the seats of {side}", { side: name });

function Seated({
  game,
  statusOf,
  handOf,
  seat,
  seating,
  width,
}: Props & Pick<ComponentProps<typeof SeatPlate>, "seat" | "seating" | "width">) {
  return (
    <SeatPlate
      game={game}
      seat={seat}
      seating={seating}
      width={width}
      status={statusOf?.(seat)}
      hand={handOf?.(seat)}
    />
  );
}

function Unopened({ side }: { side: SideView }) {
  return (
    <p class="mat-unopened">
      {side.minimum > 0
        ? t("It takes {minimum} points to open", { minimum: figure(side.minimum) })
        : t("No melds yet")}
    </p>
  );
}

/** The mat laid out in full. */
function Sheet({ seats, onClose, ...props }: Props & { seats: SeatView[]; onClose: () => void }) {
  const { side, team, isInviting, onTap } = props;
  const add = (meld: MeldView) => {
    onClose();
    onTap?.(meld);
  };
  const setting: Setting = { side, look: LAID_OUT, isInviting, onTap: onTap && add };
  return (
    <Dialog wide title={t("Melds of {side}", { side: side.name })} onClose={onClose}>
      <div class={`mat-sheet mat-${team}`} {...lookOf(LAID_OUT)}>
        {side.canastas.length > 0 && <Shelf {...setting} />}
        {openMelds(side).map((meld) => (
          <OpenMeld key={meld.place} meld={meld} {...setting} />
        ))}
        {!side.melds.length && <Unopened side={side} />}
        {side.threes.length > 0 && <Threes cards={side.threes} look={LAID_OUT} />}
        <div class="sheet-seats">
          {seats.map((seat) => (
            <Seated key={seat.seat} {...props} seat={seat} seating="sheet" />
          ))}
        </div>
      </div>
    </Dialog>
  );
}
