import { useEffect } from "preact/hooks";
import { call, useAttempt, useLoaded } from "../net/http";
import type { Claimed } from "../protocol";
import { Button, Problem } from "../ui/controls";
import { Page } from "../ui/Page";

/** A personal link has been opened. If somebody else uses this browser at the table, it asks first. */
export function Claiming({ link, secret, onDone }: { link: string; secret: string; onDone: () => void }) {
  const claim = (ask_first: boolean) => call<Claimed>(`/tables/${link}/claim`, { key: secret, ask_first });
  const { data, problem } = useLoaded(() => claim(true), []);
  const [attempt, failure] = useAttempt();
  useEffect(() => {
    if (data && !data.in_use_by) onDone();
  }, [data]);

  if (problem) {
    return (
      <Page title="Canasta">
        <p class="lead" role="alert">
          {problem}
        </p>
        <Button primary onClick={onDone}>
          Go to the table
        </Button>
      </Page>
    );
  }
  if (!data?.in_use_by) return null;
  const { name, in_use_by: user } = data;
  return (
    <Page title={`Play as ${name}?`}>
      <div class="paper panel">
        <p>
          This browser is at the table as <strong>{user}</strong>, and the link is for <strong>{name}</strong>
          . {user} stays at the table either way, and can switch back under Options.
        </p>
        <div class="menu">
          <Button onClick={onDone}>Stay as {user}</Button>
          <Button primary onClick={() => attempt(() => claim(false).then(onDone))}>
            Play as {name}
          </Button>
        </div>
        <Problem text={failure} />
      </div>
    </Page>
  );
}
