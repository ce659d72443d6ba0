import { useSignal } from "@preact/signals";
import { prefer } from "../preferences";
import type { RuleChoice } from "../protocol";
import { go } from "../router";
import { Differences, TableRules } from "../rules/RulesDialog";
import { SetUp } from "../rules/SetUp";
import { Button } from "../ui/controls";
import { IconButton } from "../ui/Icon";
import { listed } from "../words";
import { Chat } from "./Chat";
import { Invite } from "./Invite";
import { type AtTable, isHost, nameOf, placeOf } from "./members";
import { PastGames } from "./PastGames";
import { People } from "./People";
import { Places } from "./Places";
import { TableSettings } from "./TableSettings";

export function Lobby({ session, table }: AtTable) {
  const at = { session, table };
  return (
    <main class="lobby">
      <div class="lobby-head">
        <IconButton icon="home" label="Home" onClick={() => go("/")} />
        <h1>{nameOf(table, table.host)}’s table</h1>
      </div>
      <div class="column">
        <section class="paper panel">
          <h2>Seats</h2>
          <Places {...at} />
          <Start {...at} />
        </section>
        <section class="paper panel">
          <Rules {...at} />
          <TableSettings {...at} />
        </section>
      </div>
      <div class="column">
        <section class="paper panel">
          <h2>Invite friends</h2>
          <Invite {...at} />
        </section>
        <section class="paper panel">
          <h2>Chat</h2>
          <Chat {...at} />
        </section>
        <section class="paper panel">
          <h2>People</h2>
          <People {...at} />
          <PastGames table={table} />
        </section>
      </div>
    </main>
  );
}

function Start({ session, table }: AtTable) {
  if (table.rules_unseen_by.includes(table.you)) {
    return (
      <div class="callout" role="alert">
        <p>
          The game is now <strong>{table.rules_name}</strong>
          {table.is_strict && ", strict"}. {table.rules_summary}
        </p>
        <Differences differences={table.rules_differences} />
        <Button primary onClick={() => session.request({ type: "seen-rules" })}>
          OK
        </Button>
      </div>
    );
  }
  if (!isHost(table)) return <p class="callout">Waiting for {nameOf(table, table.host)} to deal.</p>;
  const hasEmptySeats = table.places.some((place) => !place.rests && !place.name);
  const unaware = table.members.filter(
    (member) => member.present && placeOf(table, member.id) && table.rules_unseen_by.includes(member.id),
  );
  return (
    <>
      {unaware.length > 0 && (
        <p class="callout">
          Waiting for {listed(unaware.map((member) => member.name))} to see the new rules.
        </p>
      )}
      <div class="buttons">
        <Button onClick={() => session.request({ type: "draw-for-partners" })}>
          {table.places.some((place) => place.rests) ? "Draw for partners" : "Draw for seats"}
        </Button>
        <Button primary dimmed={unaware.length > 0} onClick={() => session.request({ type: "deal" })}>
          {hasEmptySeats ? "Deal, with bots in empty seats" : "Deal"}
        </Button>
      </div>
    </>
  );
}

function Rules({ session, table }: AtTable) {
  const draft = useSignal<RuleChoice | null>(null);
  const isReading = useSignal(false);
  const choice = draft.value;
  const use = async (rules: RuleChoice) => {
    if (!(await session.request({ type: "rules", rules }))) return;
    if (table.solo) prefer({ rules });
    draft.value = null;
  };
  return (
    <>
      <div class="heading-row">
        <h2>{table.rules_name}</h2>
        {isHost(table) && <Button onClick={() => (draft.value = table.rules)}>Change game</Button>}
      </div>
      <p>{table.rules_summary}</p>
      <Differences differences={table.rules_differences} />
      <Button onClick={() => (isReading.value = true)}>Read the rules</Button>
      {isReading.value && <TableRules link={table.link} onClose={() => (isReading.value = false)} />}
      {choice && (
        <SetUp
          value={choice}
          onChange={(rules) => (draft.value = rules)}
          action="Play this game"
          onAction={() => use(choice)}
          onClose={() => (draft.value = null)}
        />
      )}
    </>
  );
}
