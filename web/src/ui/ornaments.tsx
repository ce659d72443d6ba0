import { Shape } from "../cards/Pip";

const SUITS = ["S", "H", "C", "D"] as const;
const SPRINKLES = [...SUITS, "star"] as const;
const GOLDEN = 0.618; // its multiples spread evenly, without looking regular

function Sign({ name, style }: { name: (typeof SPRINKLES)[number]; style?: Record<string, string> }) {
  return (
    <svg viewBox="-55 -55 110 110" style={style} aria-hidden="true">
      <Shape name={name} x={0} y={0} size={100} />
    </svg>
  );
}

export function SuitRule() {
  return (
    <div class="suit-rule">
      {SUITS.map((suit) => (
        <Sign key={suit} name={suit} />
      ))}
    </div>
  );
}

export function Confetti() {
  const pieces = Array.from({ length: 7 }, () => SPRINKLES).flat();
  return (
    <div class="confetti">
      {pieces.map((name, index) => {
        const [across, size] = [(index * GOLDEN) % 1, (index * 0.37) % 1];
        const style = {
          "--across": `${across}`,
          "--down": `${index / pieces.length}`,
          "--size": `${12 + 14 * size}px`,
          "--turn": `${80 * ((index * 0.29) % 1) - 40}deg`,
        };
        return <Sign key={index} name={name} style={style} />;
      })}
    </div>
  );
}

const LEAF = "M0 0C-5-4-4-11 0-17 4-11 5-4 0 0z";

/** The left half of a wreath. */
export function Laurel() {
  return (
    <svg class="laurel" viewBox="0 0 70 120" aria-hidden="true">
      <path class="stem" d="M66 114A56 56 0 0 1 26 19" />
      {[-66, -47, -28, -9, 10, 29].map((angle) => (
        <g key={angle} transform={`rotate(${angle} 66 58) translate(10 58)`}>
          <path d={LEAF} transform="rotate(-32)" />
          <path d={LEAF} transform="translate(0 -5) rotate(42)" />
        </g>
      ))}
      <path d={LEAF} transform="translate(26 19) rotate(40)" />
    </svg>
  );
}
