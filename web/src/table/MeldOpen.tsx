import { Card } from "../cards/Card";
import type { MeldView } from "../protocol";
import { classes } from "../ui/controls";
import { figure } from "../words";
import { Changed, Ranks, Star } from "./MatMarks";
import { MeldSpot, type Setting } from "./MeldSpot";
import { isEdgeOn, meldSize, showing, showsCards } from "./matPieces";
import { newCards, progress } from "./meldWords";

type Props = Setting & { meld: MeldView };

const ROOM_FOR_WORDS = 108; // "6 of 7" and "2 new"
const TILT = 0.8; // degrees from one card to the next

/** A meld that is not yet a canasta: a fan, a tile or its rank alone. */
export function OpenMeld(props: Props) {
  return showsCards(props.look) ? <Fan {...props} /> : <Tile {...props} />;
}

function Fan(props: Props) {
  const { meld, look } = props;
  const size = meldSize(meld, look);
  const widths = showing(meld, look);
  const isEdges = isEdgeOn(meld, look);
  const hasWords = size.width >= ROOM_FOR_WORDS;
  const last = meld.cards.length - 1;
  // Of cards that are alike, the uppermost count as the new ones.
  const copies = (cards: readonly string[], card: string) => cards.filter((each) => each === card).length;
  const isNew = (card: string, index: number) =>
    copies(meld.cards.slice(index), card) <= copies(meld.new_cards ?? [], card);
  return (
    <MeldSpot {...props} class="meld-fan" style={{ width: `${size.width}px`, height: `${size.height}px` }}>
      <span class="meld-cards">
        {meld.cards.map((card, index) => (
          <span
            key={`${card}${index}`}
            class={isNew(card, index) ? "newly-laid" : undefined}
            style={{
              width: `${widths[index]}px`,
              transform: isEdges ? undefined : `rotate(${(index - last / 2) * TILT}deg)`,
            }}
          >
            {isEdges && index < last ? (
              <span class={classes("meld-edge", index < meld.wilds && "gilded")}>
                {index < meld.wilds && <Star />}
              </span>
            ) : (
              <Card card={card} covered={index < last} />
            )}
          </span>
        ))}
      </span>
      {meld.penalty > 0 && <span class="meld-band penalty">{figure(-meld.penalty)}</span>}
      <span class="meld-caption">
        {progress(meld)}
        {meld.new > 0 && hasWords && <em>{newCards(meld)}</em>}
      </span>
      {!hasWords && <Changed melds={[meld]} />}
    </MeldSpot>
  );
}

function Tile(props: Props) {
  const { meld, look } = props;
  const isRankAlone = look.step === "ranks";
  const isWild = meld.rank === "wild";
  const kind = classes("meld-tile", isWild && "gilded", meld.penalty > 0 && "costly");
  return (
    <MeldSpot {...props} class={kind} isSmall={isRankAlone}>
      <span class="tile-face">
        {meld.wilds > 0 && !isWild && !isRankAlone && (
          <span class="tile-stars">
            {meld.cards.slice(0, meld.wilds).map((_, index) => (
              <Star key={index} />
            ))}
          </span>
        )}
        <span class="tile-rank">
          <Ranks meld={meld} />
        </span>
      </span>
      {!isRankAlone && <span class="tile-count">{progress(meld)}</span>}
      <Changed melds={[meld]} />
    </MeldSpot>
  );
}
