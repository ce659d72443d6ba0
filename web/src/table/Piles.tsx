import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Card, CardBack, CardRow } from "../cards/Card";
import { spoken } from "../cards/cards";
import type { GameView, PileView } from "../protocol";
import { Button, classes } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { t, tn } from "../words";

export interface HeapControl {
  isInviting: boolean;
  onClick: () => void;
  onPointerDown: (event: PointerEvent) => void;
}

const STATUS_WORDS = { open: "", frozen: t("Frozen"), blocked: t("Blocked") };

function describe(pile: PileView): string {
  if (!pile.top) return t("Pile, empty");
  const { size, status } = pile;
  const top = { card: spoken(pile.top) };
  if (status === "frozen")
    return tn(
      "Pile, {count} card, {card} on top, frozen",
      "Pile, {count} cards, {card} on top, frozen",
      size,
      top,
    );
  if (status === "blocked")
    return tn(
      "Pile, {count} card, {card} on top, blocked",
      "Pile, {count} cards, {card} on top, blocked",
      size,
      top,
    );
  return tn("Pile, {count} card, {card} on top", "Pile, {count} cards, {card} on top", size, top);
}

interface HeapProps {
  id: "stock" | "pile";
  name: string;
  size: number;
  label: string;
  control?: HeapControl;
  children: ComponentChildren;
}

function Heap({ id, name, size, label, control, children }: HeapProps) {
  const look = classes("heap", id, size > 3 && "thick", control?.isInviting && "inviting");
  const face = (
    <>
      <span class="heap-cards" data-anchor={id}>
        {children}
      </span>
      <span class="heap-size">
        {name} <b>{size}</b>
      </span>
    </>
  );
  return control ? (
    <button
      type="button"
      class={look}
      aria-label={label}
      data-drop={id}
      onClick={control.onClick}
      onPointerDown={control.onPointerDown}
    >
      {face}
    </button>
  ) : (
    <span role="img" class={look} aria-label={label}>
      {face}
    </span>
  );
}

export function Piles({
  game,
  stock,
  pile: pileControl,
}: {
  game: GameView;
  stock?: HeapControl;
  pile?: HeapControl;
}) {
  const { pile } = game;
  const isLooking = useSignal(false);
  return (
    <div class="piles">
      <Heap
        id="stock"
        name={t("Stock")}
        size={game.stock}
        label={tn("Stock, {count} card", "Stock, {count} cards", game.stock)}
        control={stock}
      >
        {game.to_turn_card > 0 && (
          <span class="freezer turn-card">
            <CardBack />
          </span>
        )}
        {game.stock > 0 && <CardBack />}
        {game.to_turn_card > 0 && (
          <span class="ribbon talon">{t("Turn card in {count}", { count: game.to_turn_card })}</span>
        )}
      </Heap>
      <Heap id="pile" name={t("Pile")} size={pile.size} label={describe(pile)} control={pileControl}>
        {pile.freezer && pile.size > 1 && (
          <span class="freezer">
            <Card card={pile.freezer} />
          </span>
        )}
        {pile.top && <Card card={pile.top} />}
        {pile.taken === "never" && <span class="ribbon blocked">{t("No touch")}</span>}
        {pile.status !== "open" && <span class={`ribbon ${pile.status}`}>{STATUS_WORDS[pile.status]}</span>}
      </Heap>
      {pile.cards && (
        <Button label={t("Look through the pile")} onClick={() => (isLooking.value = true)}>
          {t("Look")}
        </Button>
      )}
      {pile.cards && isLooking.value && (
        <Dialog title={t("The pile, bottom card first")} onClose={() => (isLooking.value = false)}>
          {pile.size ? <CardRow cards={pile.cards} /> : <p>{t("The pile is empty.")}</p>}
        </Dialog>
      )}
    </div>
  );
}
