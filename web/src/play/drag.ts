import { centredAt, floatCards } from "./flights";

const SLACK = 12; // a tap from an unsteady finger moves a little too

/** Follows a pointer from its press. If it is let go over a `data-drop` element, reports that element's name. */
export function drag(press: PointerEvent, cards: (string | null)[], onDrop: (target: string) => void) {
  if (!press.isPrimary || press.button !== 0) return;
  const source = press.currentTarget as Element;
  let floating: HTMLElement | undefined;
  let over: HTMLElement | null | undefined;

  const move = (event: PointerEvent) => {
    if (!floating && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < SLACK) return;
    floating ??= floatCards(cards);
    floating.style.transform = centredAt(event.clientX, event.clientY);
    over?.removeAttribute("data-hovered");
    over = document.elementFromPoint(event.clientX, event.clientY)?.closest<HTMLElement>("[data-drop]");
    over?.setAttribute("data-hovered", "");
  };
  const end = (event: PointerEvent) => {
    removeEventListener("pointermove", move);
    removeEventListener("pointerup", end);
    removeEventListener("pointercancel", end);
    floating?.remove();
    over?.removeAttribute("data-hovered");
    if (!floating || event.type !== "pointerup") return;
    if (!source.contains(document.elementFromPoint(event.clientX, event.clientY))) {
      if (over?.dataset.drop) onDrop(over.dataset.drop);
    } else if (event.pointerType === "touch") {
      // A finger that slid and stayed on the card meant a tap, but the browser may send no click for it.
      tapUnlessClicked(source as HTMLElement);
    }
  };
  addEventListener("pointermove", move);
  addEventListener("pointerup", end);
  addEventListener("pointercancel", end);
}

function tapUnlessClicked(element: HTMLElement) {
  const timer = setTimeout(() => element.click(), 80);
  element.addEventListener("click", () => clearTimeout(timer), { once: true });
}
