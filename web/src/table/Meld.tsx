import { Card } from "../cards/Card";
import { rankOf, SUIT_SIGNS, suitOf } from "../cards/cards";
import type { MeldView } from "../protocol";
import { classes } from "../ui/controls";
import { figure, t, tn } from "../words";
import type { MeldLayout } from "./meldLayout";

function nameOf({ canasta, label }: MeldView): string {
  if (canasta === "natural") return t("natural canasta of {ranks}", { ranks: label });
  if (canasta === "mixed") return t("mixed canasta of {ranks}", { ranks: label });
  return canasta ? t("wild canasta of {ranks}", { ranks: label }) : label;
}

export function describe(meld: MeldView): string {
  const facts = [
    tn("{meld}: {count} card", "{meld}: {count} cards", meld.cards.length, { meld: nameOf(meld) }),
    meld.wilds > 0 && meld.rank !== "wild" && tn("{count} wild", "{count} wilds", meld.wilds),
    meld.penalty > 0 && t("{points} against", { points: figure(meld.penalty) }),
  ];
  return facts.filter(Boolean).join(", ");
}

function ends(meld: MeldView): string[] {
  return [meld.cards[meld.wilds] as string, ...meld.cards.slice(-1)];
}

/** As at a real table: a red card tops a natural canasta, and a black one a mixed. */
function shownCards(meld: MeldView): string[] {
  if (meld.is_sequence) return ends(meld);
  if (!meld.canasta) return meld.cards;
  const suits = meld.canasta === "natural" ? "DH" : "CS";
  const top = meld.cards.slice(meld.wilds).find((card) => suits.includes(suitOf(card)));
  return top ? [top] : meld.cards.slice(-1);
}

function span(meld: MeldView): string {
  return ends(meld).map(rankOf).join("–");
}

function ChipRank({ meld }: { meld: MeldView }) {
  if (!meld.is_sequence) return <span class="chip-rank">{meld.rank === "wild" ? "★" : meld.rank}</span>;
  return (
    <span class={`chip-rank span ink-${meld.rank}`}>
      {span(meld)}
      {SUIT_SIGNS[meld.rank]}
    </span>
  );
}

function Face({ meld, isChip }: { meld: MeldView; isChip: boolean }) {
  const text = meld.title || (meld.penalty > 0 && figure(-meld.penalty));
  const label = text && <span class={classes("ribbon", !meld.canasta && "penalty")}>{text}</span>;
  return (
    <>
      {isChip ? (
        <ChipRank meld={meld} />
      ) : (
        <span class="meld-cards">
          {shownCards(meld).map((card, index) => (
            <Card key={`${card}${index}`} card={card} />
          ))}
          {label}
        </span>
      )}
      <span class="meld-count">
        {meld.is_sequence && !isChip && !meld.wilds && <span>{span(meld)}</span>}
        <b>{meld.cards.length}</b>
        {meld.wilds > 0 && meld.rank !== "wild" && <span class="wild-count">{meld.wilds}★</span>}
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
      !layout.card && layout.height < 44 && "tiny",
      meld.is_sequence && "sequence",
      meld.canasta && `canasta ${meld.canasta}`,
      isInviting && "inviting",
    ),
    style: {
      width: `${layout.width}px`,
      height: `${layout.height}px`,
      "--card": `${layout.card}px`,
      "--width": `${layout.width}px`,
    },
    "data-anchor": `meld-${side}-${meld.place}`,
  };
  const face = <Face meld={meld} isChip={!layout.card} />;
  return onTap ? (
    <button
      type="button"
      {...shared}
      aria-label={describe(meld)}
      data-drop={`meld:${meld.place}`}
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
