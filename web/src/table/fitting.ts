import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { screen } from "../ui/useSize";

function overflows(box: Element): boolean {
  return box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;
}

/** The first of `steps` ever smaller forms in which a box holds its content. It starts over when `content` changes. */
export function useFirstFit<Box extends HTMLElement>(steps: number, content: unknown) {
  const box = useRef<Box>(null);
  const [hasFonts, setHasFonts] = useState(false);
  const key = JSON.stringify([content, screen.value, hasFonts]);
  const [tried, setTried] = useState({ key, step: 0 });
  const step = tried.key === key ? tried.step : 0;
  useEffect(() => void document.fonts.ready.then(() => setHasFonts(true)), []);
  useLayoutEffect(() => {
    if (step < steps - 1 && box.current && overflows(box.current)) setTried({ key, step: step + 1 });
  });
  return [box, step] as const;
}
