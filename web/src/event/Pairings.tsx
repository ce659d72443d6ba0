import { useSignal } from "@preact/signals";
import type { PairingView } from "../protocol";
import { Link } from "../router";
import { Button, Choice, classes, Problem } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { NumberField } from "../ui/fields";
import { Panel } from "../ui/Sheet";
import type { AtEvent } from "./EventPage";

const STATUS = { waiting: "to come", playing: "at their table", done: "", bye: "" };

const action = (pairing: PairingView) => (pairing.status === "done" ? "Correct" : "Decide");

export function Pairings({ event, send }: AtEvent) {
  const deciding = useSignal<PairingView | null>(null);
  const stages = [...new Set(event.pairings.map((pairing) => pairing.stage))];
  return (
    <Panel title="Games">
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
                          {name || "To be decided"}
                          {hasWon && " (won)"}
                        </strong>
                      )
                    );
                  })}
                  <small>{pairing.result || STATUS[pairing.status]}</small>
                </span>
                {pairing.table && pairing.table !== event.your_table && (
                  <Link to={pairing.table} class="button">
                    Watch
                  </Link>
                )}
                {pairing.replay && (
                  <Link to={pairing.replay} class="button">
                    Replay
                  </Link>
                )}
                {event.is_host && pairing.names.every(Boolean) && (
                  <Button
                    label={`${action(pairing)} ${pairing.names.join(" v ")}`}
                    onClick={() => (deciding.value = pairing)}
                  >
                    {action(pairing)}
                  </Button>
                )}
              </div>
            ))}
        </section>
      ))}
      {deciding.value && (
        <Decision pairing={deciding.value} send={send} onClose={() => (deciding.value = null)} />
      )}
    </Panel>
  );
}

const WAYS = [
  ["no-show", "By a no-show"],
  ["correct", "A corrected result"],
] as const;

function Decision({
  pairing,
  send,
  onClose,
}: Pick<AtEvent, "send"> & { pairing: PairingView; onClose: () => void }) {
  const winner = useSignal(pairing.winner);
  const type = useSignal<"no-show" | "correct">(pairing.status === "done" ? "correct" : "no-show");
  const totals = useSignal<(number | null)[]>([null, null]);
  const problem = useSignal("");
  const record = () => {
    problem.value = winner.value === null ? "Choose the winner first." : "";
    if (winner.value === null) return;
    const [one = null, other = null] = totals.value;
    send({
      type: type.value,
      pairing: pairing.number,
      winner: winner.value,
      totals: one === null || other === null ? null : [one, other],
    });
    onClose();
  };
  return (
    <Dialog
      title="Decide this game"
      onClose={onClose}
      buttons={
        <Button primary onClick={record}>
          Record it
        </Button>
      }
    >
      <Choice
        label="The winner"
        options={pairing.teams.map((team, place) => [team, pairing.names[place] ?? ""] as const)}
        value={winner.value}
        onChange={(team) => (winner.value = team)}
      />
      <Choice label="How" options={WAYS} value={type.value} onChange={(way) => (type.value = way)} />
      {type.value === "correct" &&
        pairing.names.map((name, place) => (
          <NumberField
            key={name}
            isSigned
            label={`Total of ${name}, if known`}
            value={totals.value[place] ?? null}
            onChange={(total) =>
              (totals.value = totals.value.map((each, index) => (index === place ? total : each)))
            }
          />
        ))}
      <p class="aside-note">Everybody will see that you decided it. A game in play is stopped.</p>
      <Problem text={problem.value} />
    </Dialog>
  );
}
