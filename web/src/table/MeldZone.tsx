import { useSignal } from "@preact/signals";
import { CardRow } from "../cards/Card";
import { suitOf } from "../cards/cards";
import type { MeldView, SideView } from "../protocol";
import { classes } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { useSize } from "../ui/useSize";
import { t, tn, tp } from "../words";
import { TOUCH } from "./handLayout";
import { describe, Meld } from "./Meld";
import { fitMelds, type MeldLayout } from "./meldLayout";

interface Props {
  side: SideView;
  team: number;
  isInviting?: (meld: MeldView) => boolean;
  onTap?: (meld: MeldView) => void;
}

const MOST_THREES_SHOWN = 3;
const OPENED: MeldLayout = { card: 62, width: 93, height: 111 };

const isRoomy = (layout: MeldLayout) => Math.min(layout.width, layout.height) >= TOUCH;

export function MeldZone({ side, team, isInviting, onTap }: Props) {
  const [ref, size] = useSize();
  const isOpen = useSignal(false);
  const close = () => (isOpen.value = false);
  // In a crowd, canastas make way first: they fold into one tile, which opens on a tap.
  const finished = side.melds.filter((meld) => meld.canasta);
  const isCrowded = size.width > 0 && !isRoomy(fitMelds(size, side.melds.length));
  const folded = isCrowded && finished.length > 1 ? finished : [];
  const shown = side.melds.filter((meld) => !folded.includes(meld));
  const layout = fitMelds(size, shown.length + (folded.length ? 1 : 0));
  const opensWhole = isCrowded && !isRoomy(layout);
  const tile = (meld: MeldView, room: MeldLayout, isLive: boolean) => (
    <Meld
      key={meld.place}
      meld={meld}
      side={side.side}
      layout={room}
      isInviting={isInviting?.(meld)}
      onTap={
        onTap && isLive
          ? () => {
              close();
              onTap(meld);
            }
          : undefined
      }
    />
  );
  return (
    <section
      class={`zone team-${team}`}
      aria-label={t("Melds of {side}", { side: side.name })}
      data-anchor={`zone-${side.side}`}
      data-drop={onTap && "table"}
    >
      <div class="zone-head">
        <span class="side-name">{side.name}</span>
        <span data-anchor={`threes-${side.side}`} class="threes">
          <Threes cards={side.threes} />
        </span>
      </div>
      <div class="melds" ref={ref}>
        {side.melds.length === 0 && (
          <p class="no-melds">
            {side.minimum > 0
              ? t("No melds yet. It takes {minimum} to open.", { minimum: side.minimum })
              : t("No melds yet.")}
          </p>
        )}
        {folded.length > 0 && (
          <Fold melds={folded} layout={layout} onTap={opensWhole ? undefined : () => (isOpen.value = true)} />
        )}
        {shown.map((meld) => tile(meld, layout, !opensWhole))}
      </div>
      {opensWhole && (
        <button
          type="button"
          class="zone-opener"
          aria-label={tn(
            "Show the {count} meld of {side}",
            "Show the {count} melds of {side}",
            side.melds.length,
            { side: side.name },
          )}
          onClick={() => (isOpen.value = true)}
        />
      )}
      {isOpen.value && (
        <Dialog wide title={t("Melds of {side}", { side: side.name })} onClose={close}>
          <div class="melds opened">{side.melds.map((meld) => tile(meld, OPENED, true))}</div>
          {side.threes.length > 0 && <CardRow cards={side.threes} label={t("Threes")} />}
        </Dialog>
      )}
    </section>
  );
}

function Fold({ melds, layout, onTap }: { melds: MeldView[]; layout: MeldLayout; onTap?: () => void }) {
  const shared = {
    class: classes("meld chip fold", layout.height < TOUCH && "tiny"),
    style: { width: `${layout.width}px`, height: `${layout.height}px` },
  };
  const label = melds.map(describe).join("; ");
  const face = (
    <>
      <span class="chip-rank">×{melds.length}</span>
      <span class="meld-count">{tp("canastas", "done")}</span>
    </>
  );
  return onTap ? (
    <button type="button" {...shared} aria-label={label} onClick={onTap}>
      {face}
    </button>
  ) : (
    <span role="img" {...shared} aria-label={label}>
      {face}
    </span>
  );
}

function Threes({ cards }: { cards: string[] }) {
  if (cards.length <= MOST_THREES_SHOWN)
    return cards.length ? <CardRow cards={cards} label={t("Threes")} /> : null;
  const colours = ["DH", "CS"].map((suits) => cards.filter((card) => suits.includes(suitOf(card))));
  return (
    <span class="many-threes">
      {colours.map(
        (alike) =>
          alike[0] && (
            <span key={alike[0]}>
              <CardRow cards={[alike[0]]} label={t("Threes, such as")} />×{alike.length}
            </span>
          ),
      )}
    </span>
  );
}
