import { spoken } from "../cards/cards";
import { inkOf } from "../cards/Pip";
import { t } from "../words";
import { Index } from "./MatMarks";
import { heapsOf, type Look } from "./matPieces";

export function Threes({ cards, look }: { cards: string[]; look: Look }) {
  const heaps = heapsOf(cards, look);
  const isCounted = heaps.length < cards.length;
  return (
    <span
      class={isCounted ? "mat-threes heaped" : "mat-threes"}
      role="img"
      aria-label={t("Threes: {cards}", { cards: cards.map(spoken).join(", ") })}
      data-threes={cards.length}
    >
      <span class="three-cards">
        {heaps.map(([card = "", ...others], index) => (
          <span key={index} class={`three ${inkOf(card)}`}>
            <Index card={card} />
            {isCounted && <i>×{others.length + 1}</i>}
          </span>
        ))}
      </span>
      {look.step === "fans" && !isCounted && <span class="meld-caption">{t("Threes")}</span>}
    </span>
  );
}
