import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { useLoaded } from "./http";

const PAGE = 30;

/** A list that grows by a page at a time. It is read from the top, so a change of order hides nothing. */
export function useListing<T>(load: (most: number) => Promise<T>, keys: unknown[]) {
  const most = useSignal(PAGE);
  const { data, problem } = useLoaded(() => load(most.value), [...keys, most.value]);
  const shown = useRef(data);
  shown.current = data ?? shown.current;
  const showMore = () => {
    most.value += PAGE;
  };
  return { data: shown.current, problem, showMore };
}
