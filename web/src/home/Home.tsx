import { useSignal } from "@preact/signals";
import { call, useAttempt } from "../net/http";
import { useListing } from "../net/listing";
import { prefer, preferences } from "../preferences";
import type { Home as HomeData, RulesView, TableSummary } from "../protocol";
import { openRecord } from "../replay/ReplayPage";
import { Link } from "../router";
import { SetUp, useRulesForm } from "../rules/SetUp";
import { Button, Choice, Problem } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { NameForm } from "../ui/NameForm";
import { Page } from "../ui/Page";
import { listed, shortDate, t } from "../words";
import { LEVEL_WORDS, levelIn, levelsFor } from "./levels";
import { openTable, playNow } from "./starting";

export function Home() {
  const { data, problem, showMore } = useListing((most) => call<HomeData>(`/home?most=${most}`), []);
  const [attempt, failure] = useAttempt();
  const open = useSignal<"game" | "friends" | null>(null);
  const close = () => {
    open.value = null;
  };
  const { rules, bots } = preferences.value;
  const chosen = useRulesForm(rules).form?.rules;
  const partner = LEVEL_WORDS[levelIn(chosen, bots.partner)];
  const opponents = LEVEL_WORDS[levelIn(chosen, bots.opponents)];
  const play = () => attempt(() => playNow());

  return (
    <Page title={t("Canasta")}>
      <div class="menu">
        <button type="button" class="button primary huge" onClick={play}>
          {t("Play now")}
        </button>
        <button type="button" class="row" onClick={() => (open.value = "game")}>
          <span>
            <strong>{chosen?.name ?? t("Choose a game")}</strong>
            <small>
              {chosen?.has_partners
                ? t("Bots: {partner} partner, {opponents} opponents", { partner, opponents })
                : t("Bots: {opponents}", { opponents })}
            </small>
          </span>
          <span class="row-action">{t("Change")}</span>
        </button>
        <Button onClick={() => (open.value = "friends")}>{t("Play with friends")}</Button>
        <div class="buttons">
          <Link to="/learn" class="button">
            {t("Learn to play")}
          </Link>
          <Link to="/pad" class="button">
            {t("Score pad")}
          </Link>
        </div>
        {!open.value && <Problem text={failure || (data ? undefined : problem)} />}
      </div>

      {data && data.tables.length + data.bookmarks.length > 0 && (
        <section class="menu">
          <h2>{t("Carry on")}</h2>
          {data.tables.map((table) => (
            <TableRow key={table.link} table={table} />
          ))}
          {data.bookmarks.map(({ path, title, detail, made }) => (
            <Link key={path} to={path} class="row">
              <span>
                <strong>{title}</strong>
                <small>
                  {detail} · {shortDate(new Date(made * 1000))}
                </small>
              </span>
              <Icon name="forward" />
            </Link>
          ))}
          <Problem text={problem} />
          {data.has_more && <Button onClick={showMore}>{t("Show older ones")}</Button>}
        </section>
      )}

      <div class="links">
        <Link to="/e" class="quiet-link">
          {t("Host a league night")}
        </Link>
        <label class="quiet-link">
          {t("Open a saved game record")}
          <input
            type="file"
            class="unseen"
            onChange={(event) => openRecord(event.currentTarget.files?.[0])}
          />
        </label>
      </div>

      {open.value === "game" && (
        <SetUp
          value={rules}
          onChange={(choice) => prefer({ rules: choice })}
          action={t("Play")}
          onAction={play}
          onClose={close}
          more={(set) => <Levels rules={set} />}
          problem={failure}
        />
      )}
      {open.value === "friends" && (
        <Dialog title={t("Play with friends")} onClose={close}>
          <p>{t("You get a table with a link to send. The same link works every time you play.")}</p>
          <NameForm
            action={t("Make a table")}
            onName={(typed) => attempt(() => openTable({ name: typed, rules }))}
          />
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
      options={levelsFor(rules)}
      value={levelIn(rules, bots[who])}
      onChange={(chosen) => prefer({ bots: { ...bots, [who]: chosen } })}
    />
  );
  return (
    <>
      {rules.has_partners && level("partner", t("Your partner"))}
      {level("opponents", t("Opponents"))}
      {rules.why_no_expert && <p class="aside-note">{rules.why_no_expert}</p>}
    </>
  );
}

function TableRow({ table }: { table: TableSummary }) {
  const isAlone = table.kind === "alone";
  const details = [
    isAlone ? t("Against bots") : table.rules,
    table.standing,
    shortDate(new Date(table.updated * 1000)),
  ];
  return (
    <Link to={`/t/${table.link}`} class="row">
      <span>
        <strong>{isAlone ? table.rules : listed(table.people)}</strong>
        <small>{details.filter(Boolean).join(" · ")}</small>
      </span>
      <Icon name="forward" />
    </Link>
  );
}
