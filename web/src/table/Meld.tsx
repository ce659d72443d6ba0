import { Card } from "../cards/Card";
import { suitOf } from "../cards/cards";
import type { MeldView } from "../protocol";
import { classes } from "../ui/controls";
import { counted } from "../words";
import type { MeldLayout } from "./meldLayout";

const CANASTA_LABELS = { natural: "Natural", mixed: "Mixed" };

export function describe(meld: MeldView): string {
  const wilds = meld.wilds ? `, ${counted(meld.wilds, "wild")}` : "";
  return `${meld.canasta ? `${meld.canasta} canasta of ` : ""}${meld.label}: ${counted(meld.cards.length, "card")}${wilds}`;
}

/** As at a real table: a red card tops a natural canasta, and a black one a mixed. */
function topCard(meld: MeldView): string {
  const naturals = meld.cards.slice(meld.wilds);
  const suits = meld.canasta === "natural" ? "DH" : "CS";
  return naturals.find((card) => suits.includes(suitOf(card))) ?? (meld.cards.slice(-1)[0] as string);
}

function Face({ meld, isChip }: { meld: MeldView; isChip: boolean }) {
  const label = meld.canasta && <span class="ribbon">{CANASTA_LABELS[meld.canasta]}</span>;
  return (
    <>
      {isChip ? (
        <span class="chip-rank">{meld.rank}</span>
      ) : (
        <span class="meld-cards">
          {(meld.canasta ? [topCard(meld)] : meld.cards).map((card, index) => (
            <Card key={`${card}${index}`} card={card} />
          ))}
          {label}
        </span>
      )}
      <span class="meld-count">
        <b>{meld.cards.length}</b>
        {meld.wilds > 0 && <span class="wild-count">{meld.wilds}★</span>}
      </span>
      {isChip && label}
    </>
  );
}

interface Props {
  meld: MeldView;
  side: number;
  layout: MeldLayout;
  isInviting?: boolean;
  onTap?: () => void;
}

export function Meld({ meld, side, layout, isInviting, onTap }: Props) {
  const shared = {
    class: classes(
      "meld",
      !layout.card && "chip",
      meld.canasta && `canasta ${meld.canasta}`,
      isInviting && "inviting",
    ),
    style: { width: `${layout.width}px`, height: `${layout.height}px`, "--card": `${layout.card}px` },
    "data-anchor": `meld-${side}-${meld.name}`,
  };
  const face = <Face meld={meld} isChip={!layout.card} />;
  return onTap ? (
    <button
      type="button"
      {...shared}
      aria-label={describe(meld)}
      data-drop={`meld:${meld.name}`}
      onClick={onTap}
    >
      {face}
    </button>
  ) : (
    <span role="img" {...shared} aria-label={describe(meld)}>
      {face}
    </span>
  );
}
