import type { ComponentChildren } from "preact";
import { Card } from "../cards/Card";
import { byRank, rankOf, rankWord, spoken } from "../cards/cards";
import { preferences } from "../preferences";
import { classes } from "../ui/controls";
import { screen, useSize } from "../ui/useSize";
import { counted } from "../words";
import { fitHand, type HandLayout, handRoom } from "./handLayout";

export interface Held {
  /** Tells apart two copies of a card. */
  key: string;
  card: string;
  new?: boolean;
}

export function keyed<T extends { card: string }>(cards: T[]): (T & Held)[] {
  const seen: Record<string, number> = {};
  return cards.map((each) => {
    seen[each.card] = (seen[each.card] ?? 0) + 1;
    return { ...each, key: `${each.card}#${seen[each.card]}` };
  });
}

export interface HandControl<T> {
  isChosen: (card: T) => boolean;
  toggle: (cards: T[]) => void;
  cycle: (stack: T[]) => void;
  drag: (event: PointerEvent, cards: T[]) => void;
}

export function Hand<T extends Held>({ cards, control }: { cards: T[]; control?: HandControl<T> }) {
  const [ref, { width }] = useSize();
  const room = handRoom(screen.value, preferences.value.largeCards);
  const ranks = byRank(cards);
  const layout = fitHand(
    ranks.map((rank) => rank.length),
    width,
    room,
  );
  const style = {
    height: `${room.height}px`,
    "--card": `${layout.card}px`,
    "--step": `${layout.step}px`,
    "--gap": `${layout.gap}px`,
  };
  const Group = layout.isStacked ? Stack : Spread;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be laid out like this in Safari 15
    <div
      class={classes("hand", layout.isStacked && "stacked", layout.hasRankTabs && "has-tabs")}
      role="group"
      aria-label="Hand"
      style={style}
      ref={ref}
    >
      {width > 0 &&
        layout.rows.map((count, row) => (
          <div key={row} class="hand-row">
            {ranks.splice(0, count).map((rank) => (
              <Group key={rankOf(rank[0]?.card ?? "")} cards={rank} layout={layout} control={control} />
            ))}
          </div>
        ))}
    </div>
  );
}

interface GroupProps<T> {
  cards: T[];
  layout: HandLayout;
  control?: HandControl<T>;
}

function Spread<T extends Held>({ cards, layout, control }: GroupProps<T>) {
  const word = rankWord(rankOf(cards[0]?.card ?? ""));
  return (
    <div class="rank">
      <div class="rank-cards">
        {cards.map((held) => (
          <Slot
            key={held.key}
            cards={[held]}
            label={spoken(held.card)}
            control={control}
            onTap={control?.toggle}
          />
        ))}
      </div>
      {control && layout.hasRankTabs && cards.length > 1 && (
        <button
          type="button"
          class="rank-tab"
          aria-label={`All ${cards.length} of your ${word}s`}
          onClick={() => control.toggle(cards)}
        >
          <span>All {cards.length}</span>
        </button>
      )}
    </div>
  );
}

function Stack<T extends Held>({ cards, control }: GroupProps<T>) {
  const chosen = cards.filter((held) => control?.isChosen(held)).length;
  const label =
    counted(cards.length, rankWord(rankOf(cards[0]?.card ?? ""))) + (chosen ? `, ${chosen} chosen` : "");
  return (
    <Slot cards={cards} label={label} control={control} onTap={control?.cycle}>
      {cards.length > 1 && (
        <span class="stack-count">{chosen ? `${chosen}/${cards.length}` : `×${cards.length}`}</span>
      )}
    </Slot>
  );
}

interface SlotProps<T> {
  cards: T[];
  label: string;
  control?: HandControl<T>;
  onTap?: (cards: T[]) => void;
  children?: ComponentChildren;
}

function Slot<T extends Held>({ cards, label, control, onTap, children }: SlotProps<T>) {
  const top = cards[0] as T;
  const isNew = cards.some((held) => held.new);
  const isChosen = cards.some((held) => control?.isChosen(held));
  const look = classes("slot", cards.length > 1 && "many", isChosen && "chosen");
  const face = (
    <span class="slot-face">
      <Card card={top.card} />
      {isNew && <span class="new-mark">new</span>}
      {children}
    </span>
  );
  return control ? (
    <button
      type="button"
      class={look}
      aria-label={isNew ? `${label}, new` : label}
      aria-pressed={isChosen}
      data-cards={cards.map((held) => held.key).join(" ")}
      onClick={() => onTap?.(cards)}
      onPointerDown={(event) => control.drag(event, cards)}
    >
      {face}
    </button>
  ) : (
    <span role="img" class={look} aria-label={label}>
      {face}
    </span>
  );
}
