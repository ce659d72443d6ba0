import { CardRow } from "../cards/Card";
import type { MeldView, SideView } from "../protocol";
import { useSize } from "../ui/useSize";
import { Meld } from "./Meld";
import { fitMelds } from "./meldLayout";

interface Props {
  side: SideView;
  team: number;
  isInviting?: (meld: MeldView) => boolean;
  onTap?: (meld: MeldView) => void;
}

export function MeldZone({ side, team, isInviting, onTap }: Props) {
  const [ref, size] = useSize();
  const layout = fitMelds(size, side.melds.length);
  return (
    <section
      class={`zone team-${team}`}
      aria-label={`Melds of ${side.name}`}
      data-anchor={`zone-${side.side}`}
      data-drop={onTap && "table"}
    >
      <div class="zone-head">
        <span class="side-name">{side.name}</span>
        <span data-anchor={`threes-${side.side}`} class="threes">
          {side.threes.length > 0 && <CardRow cards={side.threes} label="Red threes" />}
        </span>
      </div>
      <div class="melds" ref={ref}>
        {side.melds.length === 0 && <p class="no-melds">No melds yet. It takes {side.minimum} to open.</p>}
        {side.melds.map((meld) => (
          <Meld
            key={meld.name}
            meld={meld}
            side={side.side}
            layout={layout}
            isInviting={isInviting?.(meld)}
            onTap={onTap && (() => onTap(meld))}
          />
        ))}
      </div>
    </section>
  );
}
