import { useSignal } from "@preact/signals";
import { call, useAttempt, useLoaded } from "../net/http";
import { prefer, preferences } from "../preferences";
import type { Home as HomeData, NewTable, RulesView, TableLink, TableSummary } from "../protocol";
import { openRecord } from "../replay/ReplayPage";
import { go, Link } from "../router";
import { SetUp, useRulesForm } from "../rules/SetUp";
import { Button, Choice, Problem } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { NameForm } from "../ui/NameForm";
import { Page } from "../ui/Page";
import { listed, shortDate } from "../words";
import { LEVELS } from "./levels";

export function Home() {
  const { data, problem } = useLoaded(() => call<HomeData>("/home"), []);
  const [attempt, failure] = useAttempt();
  const open = useSignal<"game" | "friends" | null>(null);
  const close = () => {
    open.value = null;
  };
  const { rules, bots, name } = preferences.value;
  const chosen = useRulesForm(rules).form?.rules;
  const start = (table: NewTable) =>
    attempt(async () => go(`/t/${(await call<TableLink>("/tables", table)).link}`));
  const playNow = () => start({ name: name || "You", rules, bots });

  return (
    <Page title="Canasta">
      <div class="menu">
        <button type="button" class="button primary huge" onClick={playNow}>
          Play now
        </button>
        <button type="button" class="row" onClick={() => (open.value = "game")}>
          <span>
            <strong>{chosen?.name ?? "Choose a game"}</strong>
            <small>
              {chosen?.has_partners
                ? `With: ${bots.partner} · Against: ${bots.opponents}`
                : `Against: ${bots.opponents}`}
            </small>
          </span>
          <span class="row-action">Change</span>
        </button>
        <Button onClick={() => (open.value = "friends")}>Play with friends</Button>
        {!open.value && <Problem text={failure || problem} />}
      </div>

      {data && data.tables.length > 0 && (
        <section class="menu">
          <h2>Carry on</h2>
          {data.tables.map((table) => (
            <TableRow key={table.link} table={table} />
          ))}
        </section>
      )}

      <label class="quiet-link">
        Open a saved game record
        <input type="file" class="unseen" onChange={(event) => openRecord(event.currentTarget.files?.[0])} />
      </label>

      {open.value === "game" && (
        <SetUp
          value={rules}
          onChange={(choice) => prefer({ rules: choice })}
          action="Play"
          onAction={playNow}
          onClose={close}
          more={(set) => <Levels rules={set} />}
          problem={failure}
        />
      )}
      {open.value === "friends" && (
        <Dialog title="Play with friends" onClose={close}>
          <p>You get a table with a link to send. The same link works every time you play.</p>
          <NameForm action="Make a table" onName={(typed) => start({ name: typed, rules })} />
          <Problem text={failure} />
        </Dialog>
      )}
    </Page>
  );
}

function Levels({ rules }: { rules: RulesView }) {
  const { bots } = preferences.value;
  const level = (who: keyof typeof bots, label: string) => (
    <Choice
      label={label}
      options={LEVELS}
      value={bots[who]}
      onChange={(chosen) => prefer({ bots: { ...bots, [who]: chosen } })}
    />
  );
  return (
    <>
      {rules.has_partners && level("partner", "Your partner")}
      {level("opponents", "Opponents")}
    </>
  );
}

function TableRow({ table }: { table: TableSummary }) {
  const details = [
    table.solo ? "Against bots" : table.rules,
    table.standing,
    shortDate(new Date(table.updated * 1000)),
  ];
  return (
    <Link to={`/t/${table.link}`} class="row">
      <span>
        <strong>{table.solo ? table.rules : listed(table.people)}</strong>
        <small>{details.filter(Boolean).join(" · ")}</small>
      </span>
      <Icon name="forward" />
    </Link>
  );
}
