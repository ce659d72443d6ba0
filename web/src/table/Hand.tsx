import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Card } from "../cards/Card";
import { byRank, bySuit, rankOf, ranksWord, rankWord, spoken, suitOf, suitWord } from "../cards/cards";
import type { Held } from "../cards/held";
import { preferences } from "../preferences";
import { Button, classes } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { screen, useSize } from "../ui/useSize";
import { t, tn } from "../words";
import { fitHand, type HandLayout, handRoom } from "./handLayout";

export interface HandControl<T> {
  isChosen: (card: T) => boolean;
  toggle: (cards: T[]) => void;
  cycle: (stack: T[]) => void;
  /** Suits matter, so a stack opens to show its cards. */
  picksSuits: boolean;
  drag: (event: PointerEvent, cards: T[]) => void;
}

export function Hand<T extends Held>({
  cards,
  control,
  isBySuit,
}: {
  cards: T[];
  control?: HandControl<T>;
  isBySuit?: boolean;
}) {
  const [ref, { width }] = useSize();
  const room = handRoom(screen.value, preferences.value.largeCards);
  const fit = (groups: T[][], hasRankTabs: boolean) =>
    fitHand(
      groups.map((group) => group.length),
      width,
      { ...room, hasRankTabs },
      !!control?.picksSuits,
    );
  // A stack of one suit would pass for several of its top card, so a hand too big to fan stays by rank.
  const inSuits = isBySuit ? fit(bySuit(cards), false) : undefined;
  const isInSuits = inSuits && (!inSuits.isStacked || inSuits.isFanned);
  const ranks = isInSuits ? bySuit(cards) : byRank(cards);
  const layout = isInSuits ? inSuits : fit(ranks, room.hasRankTabs);
  const style = {
    height: `${room.height}px`,
    "--card": `${layout.card}px`,
    "--step": `${layout.step}px`,
    "--gap": `${layout.gap}px`,
  };
  const Group = !layout.isStacked ? Spread : control?.picksSuits ? StackToOpen : Stack;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be laid out like this in Safari 15
    <div
      class={classes(
        "hand",
        layout.isStacked && "stacked",
        layout.isFanned && "fanned",
        layout.hasRankTabs && "has-tabs",
      )}
      role="group"
      aria-label={t("Hand")}
      style={style}
      ref={ref}
    >
      {width > 0 &&
        layout.rows.map((count, row) => (
          <div key={row} class="hand-row">
            {ranks.splice(0, count).map((rank) => (
              <Group
                key={isInSuits ? rank[0]?.key : rankOf(rank[0]?.card ?? "")}
                cards={rank}
                layout={layout}
                control={control}
              />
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
  const ranks = ranksWord(rankOf(cards[0]?.card ?? ""));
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
          aria-label={t("All {count} of your {ranks}", { count: cards.length, ranks })}
          onClick={() => control.toggle(cards)}
        >
          <span>{t("All {count}", { count: cards.length })}</span>
        </button>
      )}
    </div>
  );
}

function stackName(cards: Held[]): string {
  const first = cards[0]?.card ?? "";
  const rank = rankOf(first);
  if (byRank(cards).length === 1)
    return tn("{count} {rank}", "{count} {ranks}", cards.length, {
      rank: rankWord(rank),
      ranks: ranksWord(rank),
    });
  return ["JK", "2"].includes(rank)
    ? t("{count} wilds and threes", { count: cards.length })
    : t("{count} {suit}", { count: cards.length, suit: suitWord(suitOf(first)) });
}

function StackToOpen<T extends Held>(props: GroupProps<T>) {
  const { cards, control } = props;
  const isOpen = useSignal(false);
  const close = () => (isOpen.value = false);
  const buttons = (
    <>
      <Button onClick={() => control?.toggle(cards)}>
        {cards.every((held) => control?.isChosen(held)) ? t("None") : t("All")}
      </Button>
      <Button primary onClick={close}>
        {t("Done")}
      </Button>
    </>
  );
  const open = cards.length > 1 ? () => (isOpen.value = true) : control?.toggle;
  const Closed = props.layout.isFanned ? Fan : Stack;
  return (
    <>
      <Closed {...props} onTap={open} />
      {isOpen.value && (
        <Dialog
          title={t("Choose from your {cards}", { cards: stackName(cards) })}
          onClose={close}
          buttons={buttons}
        >
          <div class="opened-stack">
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
        </Dialog>
      )}
    </>
  );
}

function Fan<T extends Held>({ cards, control, onTap }: GroupProps<T> & { onTap?: (cards: T[]) => void }) {
  return (
    <button
      type="button"
      class="slot fan-of-cards"
      aria-label={cards.map((held) => spoken(held.card)).join(", ")}
      aria-pressed={cards.some((held) => control?.isChosen(held))}
      data-cards={cards.map((held) => held.key).join(" ")}
      onClick={() => onTap?.(cards)}
    >
      {cards.map((held) => (
        <span key={held.key} class={classes("slot-face", control?.isChosen(held) && "chosen")}>
          <Card card={held.card} />
          {held.new && <span class="new-mark">{t("new")}</span>}
        </span>
      ))}
    </button>
  );
}

function Stack<T extends Held>({ cards, control, onTap }: GroupProps<T> & { onTap?: (cards: T[]) => void }) {
  const chosen = cards.filter((held) => control?.isChosen(held)).length;
  const label = chosen
    ? t("{cards}, {count} chosen", { cards: stackName(cards), count: chosen })
    : stackName(cards);
  return (
    <Slot cards={cards} label={label} control={control} onTap={onTap ?? control?.cycle}>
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
      {isNew ? (
        <span class="new-mark">{t("new")}</span>
      ) : (
        top.dead && <span class="new-mark dead">{t("dead")}</span>
      )}
      {children}
    </span>
  );
  return control ? (
    <button
      type="button"
      class={look}
      aria-label={isNew ? t("{cards}, new", { cards: label }) : label}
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
