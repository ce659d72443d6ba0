import type { ComponentChildren, CSSProperties } from "preact";
import type { MeldView, SideView } from "../protocol";
import { classes } from "../ui/controls";
import type { Look } from "./matPieces";
import { describe } from "./meldWords";

/** What every meld on a mat, or on its sheet, has in common. */
export interface Setting {
  side: SideView;
  look: Look;
  isInviting?: (meld: MeldView) => boolean;
  onTap?: (meld: MeldView) => void;
}

interface Props extends Setting {
  meld: MeldView;
  class: string;
  style?: CSSProperties;
  /** Whether it is too small to tap. Cards can still be dropped on it. */
  isSmall?: boolean;
  children: ComponentChildren;
}

/** A meld as the finger, the flights and the screen reader meet it, whatever it looks like. */
export function MeldSpot({ meld, side, isInviting, onTap, isSmall, style, children, class: kind }: Props) {
  const shared = {
    class: classes("meld", kind, meld.new > 0 && "changed", isInviting?.(meld) && "inviting"),
    style,
    "aria-label": describe(meld),
    "data-meld": meld.place,
    "data-anchor": `meld-${side.side}-${meld.place}`,
    "data-drop": onTap && `meld:${meld.place}`,
  };
  if (!onTap || isSmall) {
    return (
      <span role="img" {...shared}>
        {children}
      </span>
    );
  }
  const tap = (event: MouseEvent) => {
    event.stopPropagation(); // or the mat would open
    onTap(meld);
  };
  return (
    <button type="button" {...shared} onClick={tap}>
      {children}
    </button>
  );
}
