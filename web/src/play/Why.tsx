import { useSignal } from "@preact/signals";
import { Button } from "../ui/controls";
import { t } from "../words";
import type { Turn } from "./turn";

export function Why({ turn }: { turn: Turn }) {
  const answer = useSignal("");
  const ask = (about: "pile" | "going-out") => async () => (answer.value = await turn.why(about));
  return (
    <>
      <div class="buttons">
        <Button onClick={ask("going-out")}>{t("Why can’t I go out?")}</Button>
        <Button onClick={ask("pile")}>{t("Why can’t I take the pile?")}</Button>
      </div>
      <p class={answer.value && "callout"} role="status">
        {answer.value}
      </p>
    </>
  );
}
