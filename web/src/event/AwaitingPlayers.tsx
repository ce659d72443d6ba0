import type { FixtureView, TableView } from "../protocol";
import { Link } from "../router";
import { Page } from "../ui/Page";
import { counted, listed } from "../words";

/** An event's table before its deal, or after the host has decided its game. */
export function AwaitingPlayers({ table, fixture }: { table: TableView; fixture: FixtureView }) {
  const seated = table.members.filter((member) => table.places.some((place) => place.member === member.id));
  const awaited = seated.filter((member) => !member.present).map((member) => member.name);
  return (
    <Page title={fixture.title}>
      <p class="lead" role="status">
        {fixture.is_void
          ? "The host has decided this game."
          : `${table.rules_name}. The cards are dealt when ${listed(awaited) || "everybody"} ${awaited.length > 1 ? "are" : "is"} here.`}
      </p>
      {!fixture.is_void && fixture.minutes > 0 && (
        <p class="lead">The time limit is {counted(fixture.minutes, "minute")} from the deal.</p>
      )}
      <Link to={fixture.path} class={fixture.is_void ? "button primary" : "button"}>
        Back to the event
      </Link>
    </Page>
  );
}
