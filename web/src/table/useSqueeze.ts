import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const fontsLoaded = signal(0);
document.fonts.addEventListener("loadingdone", () => fontsLoaded.value++);

const isCut = (element: Element) => !element.matches(".unseen") && element.scrollWidth > element.clientWidth;

/**
 * How hard a line must be squeezed to show whole, from 0 to `most`. The caller draws less at each level,
 * and all the tries come before the next paint. They start again when `content` changes.
 */
export function useSqueeze(content: unknown[], most: number) {
  const ref = useRef<HTMLSpanElement>(null);
  const key = JSON.stringify([content, fontsLoaded.value]);
  const [tried, setTried] = useState({ key, level: 0 });
  const level = tried.key === key ? tried.level : 0;
  useLayoutEffect(() => {
    const line = ref.current as Element;
    if (level < most && [line, ...line.children].some(isCut)) setTried({ key, level: level + 1 });
  }, [key, level, most]);
  return [ref, level] as const;
}
