import { CARD_SHAPE } from "../cards/cards";
import type { Size } from "../ui/useSize";

export interface MeldLayout extends Size {
  /** The width of a card, or 0 where there is room only for chips. */
  card: number;
}

export const MELD_GAP = 4;
const CAPTION = 24;
const FAN = 1.4; // the width of a meld of six, in cards
const SMALLEST_CARD = 42;
const LARGEST_CARD = 84;
const ROOMY_CHIP = 52; // one row of these reads better than two of larger ones
const CHIP = { width: 64, height: 66 };

/** The largest tiles of which `count` fit the zone. */
export function fitMelds(zone: Size, count: number): MeldLayout {
  const cells = [1, 2, 3, 4, 5, 6].map((rows) => {
    const columns = Math.ceil(Math.max(1, count) / rows);
    return {
      width: Math.floor((zone.width - MELD_GAP * (columns - 1)) / columns),
      height: Math.floor((zone.height - MELD_GAP * (rows - 1)) / rows),
    };
  });
  const cardIn = (cell: Size) =>
    Math.min(LARGEST_CARD, (cell.width - 6) / FAN, (cell.height - CAPTION) / CARD_SHAPE);
  const card = Math.floor(Math.max(...cells.map(cardIn)));
  if (card >= SMALLEST_CARD) {
    return { card, width: Math.floor(card * FAN + 6), height: Math.floor(card * CARD_SHAPE + CAPTION) };
  }
  const squareness = (cell: Size) => Math.min(cell.width, cell.height, ROOMY_CHIP);
  const best = cells.reduce((a, b) => (squareness(b) > squareness(a) ? b : a));
  return { card: 0, width: Math.min(CHIP.width, best.width), height: Math.min(CHIP.height, best.height) };
}
