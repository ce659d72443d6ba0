import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Problem } from "../protocol";

const UNREACHABLE = "The server cannot be reached. Check your connection, and that Canasta is running.";

/** Rejects with an error whose message is fit to show. */
export async function call<T>(route: string, body?: object): Promise<T> {
  const request =
    body instanceof Blob
      ? { method: "POST", body }
      : body && {
          method: "POST",
          body: JSON.stringify(body),
          headers: { "Content-Type": "application/json" },
        };
  const response = await fetch(`/api${route}`, request).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  throw new Error((answer as Problem | null)?.message ?? UNREACHABLE);
}

export function useLoaded<T>(load: () => Promise<T>, keys: unknown[]): { data?: T; problem?: string } {
  const state = useSignal<{ data?: T; problem?: string }>({});
  useEffect(() => {
    let wanted = true;
    load()
      .then(
        (data) => ({ data }),
        (error: Error) => ({ problem: error.message }),
      )
      .then((result) => {
        if (wanted) state.value = result;
      });
    return () => {
      wanted = false;
    };
  }, keys);
  return state.value;
}

/** Runs one request at a time, and keeps what went wrong with the last. */
export function useAttempt(): [(work: () => Promise<unknown>) => void, string] {
  const busy = useSignal(false);
  const problem = useSignal("");
  const attempt = async (work: () => Promise<unknown>) => {
    if (busy.value) return;
    busy.value = true;
    problem.value = "";
    await work().catch((error: Error) => {
      problem.value = error.message;
    });
    busy.value = false;
  };
  return [attempt, problem.value];
}
