import { Card } from "../cards/Card";

/** Cards spread for show, `step` degrees apart. */
export function Fan({ cards = ["JK", "QH", "KS"], step = 10 }: { cards?: string[]; step?: number }) {
  return (
    <div class="show-fan" aria-hidden="true">
      {cards.map((card, index) => (
        <span key={index} style={{ "--turn": `${(index - (cards.length - 1) / 2) * step}deg` }}>
          <Card card={card} />
        </span>
      ))}
    </div>
  );
}
