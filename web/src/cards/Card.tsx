import { tp } from "../words";
import { rankOf, spoken, suitOf } from "./cards";

// Each shape fills a square of 100.
const SHAPES: Record<string, string> = {
  H: "M50 94C20 68 3 52 3 31 3 16 14 6 27 6c10 0 19 6 23 16C54 12 63 6 73 6c13 0 24 10 24 25 0 21-17 37-47 63z",
  D: "M50 1Q68 28 89 50 68 72 50 99 32 72 11 50 32 28 50 1z",
  S: "M50 2c16 22 45 36 45 58 0 19-26 27-41 11 1 11 5 20 13 27H33c8-7 12-16 13-27C31 87 5 79 5 60 5 38 34 24 50 2z",
  C: "M36 42a22 22 0 1 1 28 0 22 22 0 1 1-10 28c1 12 5 21 13 28H33c8-7 12-16 13-28a22 22 0 1 1-10-28z",
  star: "M50 3l14 31 34 4-25 23 7 34-30-17-30 17 7-34L2 38l34-4z",
  K: "M6 78 0 22l27 24L50 8l23 38 27-24-6 56zM6 85h88v13H6z",
  Q: "M12 80 2 40l22 16 4-34 15 28 7-42 7 42 15-28 4 34 22-16-10 40zM12 87h76v11H12z",
  J: "M12 8h76v44c0 24-18 38-38 47C30 90 12 76 12 52z",
  JK: "M16 82C16 60 14 46 0 52c4-26 28-24 38 0 0-20 3-36 12-50 9 14 12 30 12 50 10-24 34-26 38 0-14-6-16 8-16 30zM16 88h68v11H16z",
};

function Shape({
  name,
  x,
  y,
  size,
  class: kind,
}: {
  name: string;
  x: number;
  y: number;
  size: number;
  class?: string;
}) {
  return <path d={SHAPES[name]} class={kind} transform={`translate(${x} ${y}) scale(${size / 100})`} />;
}

function Emblem({ rank, suit }: { rank: string; suit: string }) {
  if (rank === "JK") return <Shape name="JK" x={38} y={70} size={54} />;
  if (rank === "2") return <Shape name="star" x={38} y={74} size={56} class="gilt" />;
  if (!SHAPES[rank]) return <Shape name={suit} x={41} y={79} size={52} />;
  return (
    <>
      <Shape name={rank} x={39} y={76} size={54} />
      <Shape name={suit} x={57} y={rank === "J" ? 91 : 99} size={18} class="paper" />
    </>
  );
}

export function Card({ card }: { card: string }) {
  const rank = rankOf(card);
  const suit = suitOf(card);
  const look = rank === "JK" ? "joker" : `suit-${suit}${rank === "2" ? " deuce" : ""}`;
  return (
    <svg class={`card ${look}`} viewBox="0 0 100 140" aria-hidden="true">
      <rect class="face" x="0.75" y="0.75" width="98.5" height="138.5" rx="9" />
      {rank === "JK" ? (
        <>
          <Shape name="star" x={5} y={7} size={34} class="gilt" />
          {[...tp("on the card", "JOKER")].map((letter, line) => (
            <text key={line} class="small" x="21" y={60 + line * 18}>
              {letter}
            </text>
          ))}
        </>
      ) : (
        <>
          <text
            x={rank === "10" ? 25 : 22}
            y="39"
            textLength={rank === "10" ? 42 : undefined}
            lengthAdjust="spacingAndGlyphs"
          >
            {rank}
          </text>
          <Shape name={suit} x={8} y={47} size={28} />
        </>
      )}
      <Emblem rank={rank} suit={suit} />
    </svg>
  );
}

export function CardBack() {
  return (
    <svg class="card back" viewBox="0 0 100 140" aria-hidden="true">
      <rect class="face" x="0.75" y="0.75" width="98.5" height="138.5" rx="9" />
      <rect class="panel" x="7" y="7" width="86" height="126" rx="5" />
      <path
        class="weave"
        d="M50 16 84 70 50 124 16 70zM50 32 74 70 50 108 26 70zM14 14h14L14 36zM86 14H72l14 22zM14 126h14l-14-22zM86 126H72l14-22z"
      />
      <Shape name="D" x={36} y={56} size={28} class="gilt" />
    </svg>
  );
}

/** Cards that are only to be looked at. */
export function CardRow({ cards, label }: { cards: string[]; label?: string }) {
  const told = cards.map(spoken).join(", ");
  return (
    <span class="card-row" role="img" aria-label={label ? `${label}: ${told}` : told}>
      {cards.map((card, index) => (
        <Card key={`${card}${index}`} card={card} />
      ))}
    </span>
  );
}
