import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { call, useAttempt } from "../net/http";
import type { Bookmark, TableSummary } from "../protocol";
import { Link } from "../router";
import { Button, Problem } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Icon, IconButton } from "../ui/Icon";
import { figure, listed, shortDate, shortTime, t } from "../words";
import { LEVEL_WORDS } from "./levels";

function joined(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(" · ");
}

export function roundOf({ rules, round }: TableSummary): string {
  return round ? t("{rules}, round {round}", { rules, round }) : rules;
}

function totalsOf({ sides, totals }: TableSummary): string {
  return sides.map((name, index) => `${name}: ${figure(totals[index] ?? 0)}`).join("\n");
}

/** With the time of day, which is all that tells two games of one afternoon apart. */
function when(seconds: number): string {
  const date = new Date(seconds * 1000);
  return `${shortDate(date)}, ${shortTime(date)}`;
}

interface Props {
  tables: TableSummary[];
  bookmarks: Bookmark[];
  onThrownAway: (link: string) => void;
  onClose: () => void;
  children: ComponentChildren;
}

export function MyGames({ tables, bookmarks, onThrownAway, onClose, children }: Props) {
  const doomed = useSignal<string | null>(null);
  const table = tables.find(({ link }) => link === doomed.value);
  if (table) return <ThrowAway table={table} onDone={onThrownAway} onClose={() => (doomed.value = null)} />;
  return (
    <Dialog title={t("My games")} onClose={onClose}>
      {tables.length + bookmarks.length === 0 && (
        <p>
          {t("Games that you leave unfinished wait here, with your friends’ tables and your score pads.")}
        </p>
      )}
      {tables.map((each) => (
        <div key={each.link} class="my-game">
          <TableRow table={each} />
          {each.kind === "alone" && (
            <IconButton
              icon="bin"
              label={t("Throw away {game}", { game: roundOf(each) })}
              onClick={() => (doomed.value = each.link)}
            />
          )}
        </div>
      ))}
      {bookmarks.map(({ path, title, detail, made }) => (
        <Link key={path} to={path} class="row">
          <span>
            <strong>{title}</strong>
            <small>{joined(detail, when(made))}</small>
          </span>
          <Icon name="forward" />
        </Link>
      ))}
      {children}
    </Dialog>
  );
}

function TableRow({ table }: { table: TableSummary }) {
  const levels = [...new Set(table.levels)].map((level) => LEVEL_WORDS[level]);
  const company =
    table.kind === "alone" ? t("Bots: {opponents}", { opponents: listed(levels) }) : listed(table.people);
  return (
    <Link to={`/t/${table.link}`} class="row">
      <span>
        <strong>{roundOf(table)}</strong>
        <small>{totalsOf(table) || table.standing}</small>
        <small>{company}</small>
        <small>{joined(when(table.updated), !table.solo && table.is_your_turn && t("Your turn"))}</small>
      </span>
      <Icon name="forward" />
    </Link>
  );
}

function ThrowAway({
  table,
  onDone,
  onClose,
}: {
  table: TableSummary;
  onDone: (link: string) => void;
  onClose: () => void;
}) {
  const [attempt, failure] = useAttempt();
  const throwAway = () =>
    attempt(() => call(`/tables/${table.link}/throw-away`, {}).then(() => onDone(table.link)));
  const buttons = (
    <>
      <Button autofocus onClick={onClose}>
        {t("Keep it")}
      </Button>
      <Button primary onClick={throwAway}>
        {t("Throw it away")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("Throw this game away?")} onClose={onClose} buttons={buttons}>
      <p class="callout totals">
        <strong>{roundOf(table)}</strong> {totalsOf(table)}
      </p>
      <p>{t("Its cards and its score are lost for good. It counts as neither won nor lost.")}</p>
      <Problem text={failure} />
    </Dialog>
  );
}
