/** What tiles and seats draw where a whole card would be too small to read. */

import { rankOf } from "../cards/cards";
import { inkOf, Pip } from "../cards/Pip";
import type { MeldView } from "../protocol";
import { ranksOf } from "./meldWords";

export const Star = () => <Pip card="JK" />;

export function Index({ card }: { card: string }) {
  return (
    <>
      {card !== "JK" && <b class={inkOf(card)}>{rankOf(card)}</b>}
      <Pip card={card} />
    </>
  );
}

export function Ranks({ meld }: { meld: MeldView }) {
  if (meld.rank === "wild") return <Star />;
  if (!meld.is_sequence) return <b>{meld.rank}</b>;
  const top = meld.cards[meld.cards.length - 1] as string;
  return (
    <span class={`meld-run ${inkOf(top)}`}>
      <b>{ranksOf(meld)}</b>
      <Pip card={top} />
    </span>
  );
}

export const Changed = ({ melds }: { melds: MeldView[] }) =>
  melds.some((meld) => meld.new > 0) ? <i class="changed-dot" /> : null;
