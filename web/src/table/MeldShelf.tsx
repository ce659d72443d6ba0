import { Card } from "../cards/Card";
import { suitOf } from "../cards/cards";
import { inkOf } from "../cards/Pip";
import type { MeldView } from "../protocol";
import { classes } from "../ui/controls";
import { Changed, Index, Ranks, Star } from "./MatMarks";
import { MeldSpot, type Setting } from "./MeldSpot";
import { bands, bandWidths, kindOf, showsCards } from "./matPieces";
import { describe } from "./meldWords";

/** A side's canastas: squared up under their bands, counted by kind, or folded into one count. */
export function Shelf(setting: Setting) {
  const { side, look } = setting;
  const canastas = side.melds.filter((meld) => meld.canasta);
  if (showsCards(look) || look.step === "tiles") {
    return (
      <div class={showsCards(look) ? "canasta-shelf" : "canasta-minis"}>
        <div class="canasta-bands">
          {bands(side, look).map((band) => (
            <Band key={band[0]?.place} band={band} {...setting} />
          ))}
        </div>
        {showsCards(look) && <span class="meld-caption">{side.canastas_label}</span>}
      </div>
    );
  }
  if (look.step !== "counted") return <Count melds={canastas} label={side.canastas_label} {...setting} />;
  return (
    <div class="canasta-bands">
      {side.canastas.map(({ kind, label }) => (
        <Count
          key={label}
          melds={canastas.filter((meld) => kindOf(meld) === kind)}
          kind={kind}
          label={label}
          {...setting}
        />
      ))}
    </div>
  );
}

/** A count that stands for several melds. */
export function Count({
  melds,
  label,
  kind,
  isInviting,
}: Setting & { melds: MeldView[]; label: string; kind?: string }) {
  return (
    <span
      class={classes(
        "meld-plaque",
        kind && `kind-${kind}`,
        isInviting && melds.some(isInviting) && "inviting",
      )}
      role="img"
      aria-label={melds.map(describe).join("; ")}
      data-folded={melds.length}
    >
      <span>{label}</span>
      <Changed melds={melds} />
    </span>
  );
}

/** As at a real table: a red card tops a natural canasta, and a black one a mixed. */
function topCard(meld: MeldView): string {
  const suits = meld.canasta === "natural" ? "DH" : "CS";
  const top = meld.cards.slice(meld.wilds).find((card) => suits.includes(suitOf(card)));
  return top ?? (meld.cards[meld.cards.length - 1] as string);
}

function Band({ band, ...setting }: Setting & { band: MeldView[] }) {
  const { look } = setting;
  const widths = bandWidths(band, look);
  const first = band[0] as MeldView;
  const label = (
    <span class={`meld-band kind-${kindOf(first)}`} aria-hidden="true">
      {first.title}
    </span>
  );
  const face = (meld: MeldView) => {
    if (meld.is_sequence || !showsCards(look)) return <Ranks meld={meld} />;
    if (look.step === "fans") return <Card card={topCard(meld)} />;
    return meld.rank === "wild" ? <Star /> : <Index card={topCard(meld)} />;
  };
  return (
    <div class="canasta-band">
      {band.map((meld, index) => (
        <MeldSpot
          key={meld.place}
          {...setting}
          meld={meld}
          class={classes("squared", meld.rank === "wild" ? "gilded" : inkOf(topCard(meld)))}
          style={{ width: `${widths[index]}px` }}
          isSmall={band.length > 1 || !showsCards(look)}
        >
          {face(meld)}
          {band.length === 1 && label}
          <Changed melds={[meld]} />
        </MeldSpot>
      ))}
      {band.length > 1 && label}
    </div>
  );
}
