import { CARD_SHAPE } from "../cards/cards";
import type { Size } from "../ui/useSize";

export const TOUCH = 44;
export const LIFT = 14; // how far a chosen card rises
const RANK_GAP = 6;
const READABLE = 0.34; // the share of a card that shows its index

/** The room that the hand has. It depends on the screen alone, so the table never jumps. */
export interface HandRoom {
  card: number;
  rows: number;
  hasRankTabs: boolean;
  height: number;
}

export function handRoom(screen: Size, largeCards: boolean): HandRoom {
  const isUpright = screen.height > screen.width;
  const isSmall = Math.min(screen.width, screen.height) < 600;
  const usual = isSmall
    ? isUpright && screen.height < 720
      ? 48
      : 56
    : Math.min(96, Math.round(screen.height / 9.6));
  const card = Math.round(usual * (largeCards ? 1.2 : 1));
  const hasRankTabs = !isSmall && screen.height >= 740;
  const rows = isUpright ? 2 : 1;
  const oneRow = card * CARD_SHAPE + LIFT + (hasRankTabs ? TOUCH : 0);
  const twoRows = 2 * (card * CARD_SHAPE * (isSmall ? 0.92 : 0.7) + LIFT);
  return { card, rows, hasRankTabs, height: Math.ceil(rows === 2 ? twoRows : oneRow) };
}

export interface HandLayout {
  /** Each rank is one stack and one control, because the cards would be too narrow to tap. */
  isStacked: boolean;
  /** Its cards are fanned just enough to be read. */
  isFanned?: boolean;
  hasRankTabs: boolean;
  card: number;
  /** The width of a card that its neighbour leaves showing. */
  step: number;
  gap: number;
  /** How many ranks each row holds. */
  rows: number[];
}

/** `ranks` is the number of cards held of each rank, in order. */
export function fitHand(ranks: number[], width: number, room: HandRoom, showsSuits: boolean): HandLayout {
  const cardFor = (rows: number) =>
    rows === 1 ? room.card : Math.floor((room.height / rows - LIFT) / CARD_SHAPE);
  for (let count = 1; count <= room.rows; count++) {
    const card = cardFor(count);
    const rows = splitEvenly(ranks, count);
    const stepIn = (row: number[]) =>
      (width - card - RANK_GAP * (row.length - 1)) / Math.max(1, sum(row) - 1);
    const step = Math.floor(Math.min(Math.max(TOUCH, card * 0.62), ...rows.map(stepIn)));
    if (step >= TOUCH) {
      const hasRankTabs = room.hasRankTabs && count === 1;
      const gapIn = (row: number[]) => (width - card - step * (sum(row) - 1)) / Math.max(1, row.length - 1);
      // Ranks stand quite apart if there is room, and otherwise overlap like the rest.
      const apart = card - step + RANK_GAP;
      const gap = Math.min(...rows.map(gapIn)) >= apart ? apart : RANK_GAP;
      return {
        isStacked: false,
        hasRankTabs,
        card,
        step,
        gap,
        rows: rows.map((row) => row.length),
      };
    }
  }
  for (let count = showsSuits ? 1 : Infinity; count <= room.rows; count++) {
    const card = cardFor(count);
    const rows = splitEvenly(ranks, count);
    const stepIn = (row: number[]) => (width - (card + 2) * row.length) / Math.max(1, sum(row) - row.length);
    const step = Math.floor(Math.min(card * 0.62, ...rows.map(stepIn)));
    if (step >= card * (count < room.rows ? 0.5 : READABLE)) {
      return {
        isStacked: true,
        isFanned: true,
        hasRankTabs: false,
        card,
        step,
        gap: 2,
        rows: rows.map((row) => row.length),
      };
    }
  }
  const count = ranks.length * (TOUCH + 16) <= width ? 1 : room.rows;
  const rows = splitEvenly(
    ranks.map(() => 1),
    count,
  ).map((row) => row.length);
  const card = Math.floor(Math.min(cardFor(count), width / Math.max(...rows) - 4));
  return { isStacked: true, hasRankTabs: false, card, step: card, gap: 4, rows };
}

function splitEvenly(ranks: number[], rows: number): number[][] {
  if (rows === 1 || ranks.length < 2) return [ranks];
  const longest = (at: number) => Math.max(sum(ranks.slice(0, at)), sum(ranks.slice(at)));
  const at = ranks
    .map((_, index) => index)
    .reduce((best, index) => (longest(index) <= longest(best) ? index : best));
  return [ranks.slice(0, at), ranks.slice(at)];
}

function sum(numbers: number[]): number {
  return numbers.reduce((a, b) => a + b, 0);
}
