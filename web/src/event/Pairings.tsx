import { useSignal } from "@preact/signals";
import type { PairingView } from "../protocol";
import { Link } from "../router";
import { Button, classes } from "../ui/controls";
import { Panel } from "../ui/Sheet";
import { t, tp } from "../words";
import type { AtEvent } from "./EventPage";
import { Ruling } from "./Ruling";

const STATUS = { waiting: t("to come"), playing: t("at their table"), done: "", bye: "" };

const action = (pairing: PairingView) => (pairing.status === "done" ? tp("verb", "Correct") : t("Decide"));

function actionInFull({ status, names: [one = "", other = ""] }: PairingView): string {
  return status === "done"
    ? t("Correct {one} v {other}", { one, other })
    : t("Decide {one} v {other}", { one, other });
}

export function Pairings(at: AtEvent) {
  const { event } = at;
  const deciding = useSignal<PairingView | null>(null);
  const stages = [...new Set(event.pairings.map((pairing) => pairing.stage))];
  return (
    <Panel title={t("Games")}>
      {stages.map((stage) => (
        <section key={stage} class="menu">
          <h3>{stage}</h3>
          {event.pairings
            .filter((pairing) => pairing.stage === stage)
            .map((pairing) => (
              <div key={pairing.number} class="pairing">
                <span class="who">
                  {pairing.names.map((name, place) => {
                    const hasWon = pairing.status === "done" && pairing.teams[place] === pairing.winner;
                    return (
                      (name || pairing.status !== "bye") && (
                        <strong key={place} class={classes(!hasWon && "plain")}>
                          {hasWon ? t("{name} (won)", { name }) : name || t("To be decided")}
                        </strong>
                      )
                    );
                  })}
                  <small>{pairing.result || STATUS[pairing.status]}</small>
                </span>
                {pairing.table && pairing.table !== event.your_table && (
                  <Link to={pairing.table} class="button">
                    {t("Watch")}
                  </Link>
                )}
                {pairing.replay && (
                  <Link to={pairing.replay} class="button">
                    {t("Replay")}
                  </Link>
                )}
                {event.is_host && pairing.names.every(Boolean) && (
                  <Button label={actionInFull(pairing)} onClick={() => (deciding.value = pairing)}>
                    {action(pairing)}
                  </Button>
                )}
              </div>
            ))}
        </section>
      ))}
      {deciding.value && <Ruling at={at} pairing={deciding.value} onClose={() => (deciding.value = null)} />}
    </Panel>
  );
}
