import { suitOf } from "./cards";

// Each shape is about one unit wide, and centred on the origin.
const SHAPES: Record<string, string> = {
  S: "M0-.5C.12-.3.44-.13.44.11.44.33.17.39.045.22.06.36.1.44.17.5H-.17C-.1.44-.06.36-.045.22-.17.39-.44.33-.44.11-.44-.13-.12-.3 0-.5Z",
  H: "M0-.24C.05-.39.14-.46.25-.46.39-.46.47-.34.47-.2.47.04.14.26 0 .49-.14.26-.47.04-.47-.2-.47-.34-.39-.46-.25-.46-.14-.46-.05-.39 0-.24Z",
  D: "M0-.52Q.17-.23.41 0 .17.23 0 .52-.17.23-.41 0-.17-.23 0-.52Z",
  C: "M-.12-.08A.225.225 0 1 1 .12-.08.225.225 0 1 1 .045.19Q.06.4.17.5H-.17Q-.06.4-.045.19A.225.225 0 1 1-.12-.08Z",
  star: "M0-.5.147-.177.5-.138.238.1.309.45 0 .275-.309.45-.238.1-.5-.138-.147-.177Z",
};

/** The class that gives a card's colour. */
export function inkOf(card: string): string {
  return card === "JK" ? "joker" : `suit-${suitOf(card)}`;
}

interface ShapeProps {
  /** A suit, or "star". */
  name: string;
  x: number;
  y: number;
  /** A negative size turns the shape upside down. */
  size: number;
  class?: string;
}

export function Shape({ name, x, y, size, class: look }: ShapeProps) {
  return <path d={SHAPES[name]} class={look} transform={`translate(${x} ${y}) scale(${size})`} />;
}

/** A card's suit, or a joker's star, at the size of the text around it. */
export function Pip({ card }: { card: string }) {
  return (
    <svg class={`pip ${inkOf(card)}`} viewBox="-.53 -.53 1.06 1.06" aria-hidden="true">
      <path d={SHAPES[suitOf(card) || "star"]} />
    </svg>
  );
}
