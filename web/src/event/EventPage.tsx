import { useEffect } from "preact/hooks";
import { call, useAttempt } from "../net/http";
import { usePolled } from "../net/polling";
import type { EventPage as Event, Protocol } from "../protocol";
import { go, Link } from "../router";
import { CopyText } from "../ui/CopyField";
import { Button } from "../ui/controls";
import { NameForm } from "../ui/NameForm";
import { DeadEnd } from "../ui/Page";
import { SharedLink } from "../ui/SharedLink";
import { Panel, Sheet } from "../ui/Sheet";
import { figure } from "../words";
import { Entrants } from "./Entrants";
import { Pairings } from "./Pairings";

export interface AtEvent {
  event: Event;
  send: (command: Protocol["event_command"]) => void;
}

/** Each table draws its players once. Somebody who comes back to look at the results is left in peace. */
const sentTo = new Set<string>();

export function EventPage({ id }: { id: string }) {
  const { data: event, problem, show } = usePolled<Event>(`/events/${id}`);
  const [attempt, failure] = useAttempt();
  const table = event?.your_table;
  useEffect(() => {
    if (!table || sentTo.has(table)) return;
    sentTo.add(table);
    go(table);
  }, [table]);
  if (!event) return problem ? <DeadEnd message={problem} /> : null;
  const at: AtEvent = {
    event,
    send: (command) => attempt(async () => show(await call(`/events/${id}`, command))),
  };
  return (
    <Sheet title={event.title}>
      <div class="column">
        <Panel>
          <p>{event.details}</p>
          <NextStep {...at} />
        </Panel>
        {event.standings.length > 0 && event.has_started && <Standings event={event} />}
        {event.has_started && <Pairings {...at} />}
      </div>
      <div class="column">
        {event.log.length > 0 && (
          <Panel title="The host’s decisions">
            {event.log.map((line, index) => (
              <p key={index}>{line}</p>
            ))}
          </Panel>
        )}
        <Entrants {...at} />
        <Panel title={event.has_started ? "Share" : "Invite the players"}>
          <SharedLink label="The link to this event" url={event.url} />
          {event.has_started && (
            <div class="buttons">
              <CopyText text={event.as_text}>Copy the results</CopyText>
              <a class="button" href={`/api/events/${id}/csv`} download>
                Export CSV
              </a>
            </div>
          )}
        </Panel>
      </div>
      <div class="toast" role="alert">
        {failure || problem}
      </div>
    </Sheet>
  );
}

function NextStep({ event, send }: AtEvent) {
  if (event.winner)
    return (
      <p class="callout" role="status">
        <strong>{event.winner} won the event!</strong>
      </p>
    );
  if (event.your_table)
    return (
      <Link to={event.your_table} class="button primary">
        Go to your table
      </Link>
    );
  const waiting = event.has_started
    ? "Keep this page open. It takes you to your table if you have another game."
    : `Waiting for ${event.host} to start. This page then takes you to your table.`;
  return (
    <>
      {!event.you && !event.is_host && (
        <NameForm
          action={event.has_started ? "Join as a spare" : "Join"}
          onName={(name) => send({ type: "enter", name })}
        />
      )}
      {event.is_host && !event.has_started ? (
        <Button primary onClick={() => send({ type: "start" })}>
          Make the draw, and start
        </Button>
      ) : (
        event.you && <p class="callout">{waiting}</p>
      )}
    </>
  );
}

function Standings({ event }: { event: Event }) {
  return (
    <Panel title="Standings">
      <table class="sheet">
        <thead>
          <tr>
            {["Name", "Played", "Won", "Points ahead"].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {event.standings.map((row) => (
            <tr key={row.name}>
              <th scope="row">{row.name}</th>
              <td>{row.played}</td>
              <td>{row.won}</td>
              <td>{figure(row.lead)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
