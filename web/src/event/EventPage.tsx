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
import { Decisions } from "./Decisions";
import { Entrants } from "./Entrants";
import { Pairings } from "./Pairings";

export type EventCommand = Protocol["event_command"];

export interface AtEvent {
  event: Event;
  /** Rejects if the command is refused. */
  act: (command: EventCommand) => Promise<void>;
  /** Shows a refusal on the page. */
  send: (command: EventCommand) => void;
}

/** Each time that a table is due it draws its players once. One who comes back to look is left in peace. */
const sentTo = new Map<string, string | null>();

export function EventPage({ id }: { id: string }) {
  const { data: event, problem, show } = usePolled<Event>(`/events/${id}`);
  const [attempt, failure] = useAttempt();
  const table = event?.your_table;
  useEffect(() => {
    if (table === undefined || sentTo.get(id) === table) return;
    sentTo.set(id, table);
    if (table) go(table);
  }, [table]);
  if (!event) return problem ? <DeadEnd message={problem} /> : null;
  const act = async (command: EventCommand) => show(await call(`/events/${id}`, command));
  const at: AtEvent = { event, act, send: (command) => attempt(() => act(command)) };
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
        {event.decisions.length > 0 && <Decisions {...at} />}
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
      {!event.you && event.is_host && (
        <Button onClick={() => send({ type: "enter", name: event.host })}>
          {event.has_started ? "Join as a spare" : "Play too"}
        </Button>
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
