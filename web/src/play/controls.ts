import type { OwnCard } from "../cards/held";
import type { HandControl } from "../table/Hand";
import type { HeapControl } from "../table/Piles";
import { drag } from "./drag";
import type { Turn } from "./turn";

function drop(turn: Turn, cards: OwnCard[], target: string) {
  const [kind, name] = target.split(":");
  if (kind === "pile" && turn.game.phase === "draw") {
    turn.choose(cards);
    turn.press("pile");
  } else if (kind === "pile") {
    turn.choose(cards);
    turn.discard();
  } else if (kind === "tray") {
    turn.choose(cards);
    turn.tapStaged(Number(name));
  } else if (kind === "meld" || kind === "table") {
    turn.choose(cards);
    turn.meld(
      cards,
      turn.side?.melds.find((meld) => String(meld.place) === name),
    );
  }
}

export function handControl(turn: Turn): HandControl<OwnCard> {
  return {
    isChosen: turn.isChosen,
    toggle: turn.toggle,
    cycle: turn.cycle,
    picksSuits: turn.game.has_sequences,
    drag: (event, touched) => {
      const alone = touched[0]?.wild ? touched.slice(0, 1) : touched;
      const cards = touched.some(turn.isChosen) ? turn.chosen.value : alone;
      drag(
        event,
        cards.map((held) => held.card),
        (target) => drop(turn, cards, target),
      );
    },
  };
}

function heapControl(turn: Turn, heap: "stock" | "pile", top: string | null): HeapControl {
  const press = () => turn.press(heap);
  return {
    isInviting: turn.isLit(heap),
    onClick: press,
    onPointerDown: (event) =>
      turn.isReady(heap) && drag(event, [top], (target) => !["stock", "pile"].includes(target) && press()),
  };
}

export function stockControl(turn: Turn): HeapControl {
  return heapControl(turn, "stock", null);
}

export function pileControl(turn: Turn): HeapControl {
  return heapControl(turn, "pile", turn.game.pile.top);
}
