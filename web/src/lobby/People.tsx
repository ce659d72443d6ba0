import { useSignal } from "@preact/signals";
import type { Session } from "../net/session";
import type { Command } from "../net/socket";
import type { MemberView, PersonalLink, TableView } from "../protocol";
import { go } from "../router";
import { CopyField } from "../ui/CopyField";
import { Button } from "../ui/controls";
import { Confirm, Dialog, type Question } from "../ui/Dialog";
import { NameForm } from "../ui/NameForm";
import { type AtTable, allowsBots, isHost, memberOf, placeOf } from "./members";

type MemberProps = AtTable & { member: MemberView; onClose: () => void };

export function People({ session, table }: AtTable) {
  const chosen = useSignal<number | null>(null);
  const member = memberOf(table, chosen.value);
  const Options = chosen.value === table.you ? OwnOptions : HostOptions;
  return (
    <div>
      {table.members.map((each) => {
        const notes = [
          each.id === table.host && "host",
          !placeOf(table, each.id) && "watching",
          !each.present && "away",
          each.games > 0 && `won ${each.wins} of ${each.games}`,
        ];
        return (
          <div key={each.id} class="place">
            <span class="who">
              <strong>{each.id === table.you ? `${each.name} (you)` : each.name}</strong>
              <small>{notes.filter(Boolean).join(" · ")}</small>
            </span>
            {(each.id === table.you || isHost(table)) && (
              <Button label={`Options for ${each.name}`} onClick={() => (chosen.value = each.id)}>
                Options
              </Button>
            )}
          </div>
        );
      })}
      {member && (
        <Options session={session} table={table} member={member} onClose={() => (chosen.value = null)} />
      )}
    </div>
  );
}

function isPlaying(session: Session, table: TableView): boolean {
  return table.game !== null && !session.playback.shown.value?.result;
}

function isIrreplaceable(session: Session, table: TableView, member: MemberView): boolean {
  return isPlaying(session, table) && !allowsBots(table) && placeOf(table, member.id)?.rests === false;
}

function HostOptions({ session, table, member, onClose }: MemberProps) {
  const question = useSignal<Question | null>(null);
  if (question.value) return <Confirm question={question.value} onClose={onClose} />;
  const option = (yes: string, text: string, command: Command) => (
    <Button
      key={yes}
      onClick={() =>
        (question.value = { title: `${yes}?`, text, yes: "Yes", onYes: () => session.request(command) })
      }
    >
      {yes}
    </Button>
  );
  const consequence = isIrreplaceable(session, table, member)
    ? "A strict table seats no bot, so the game is called off, with no result."
    : "In a game, a bot takes their seat.";
  // Somebody who has lost their way to their seat may have been given another on coming back.
  const mayBeLost = member.present && member.games === 0 && !isPlaying(session, table);
  const openPlaces = table.places
    .filter((place) => place.name && !memberOf(table, place.member)?.present)
    .filter((place) => !placeOf(table, member.id) || (mayBeLost && !place.bot));
  return (
    <Dialog title={member.name} onClose={onClose}>
      <div class="menu">
        {openPlaces.map((place) =>
          option(
            `Give ${member.name} the seat of ${place.name}`,
            place.bot
              ? "Everybody will be told."
              : `Everybody will be told, and the device that ${place.name} used loses the seat.`,
            { type: "give-seat", place: place.place, member: member.id },
          ),
        )}
        {option(`Make ${member.name} the host`, "The host chooses the rules and the seats.", {
          type: "make-host",
          member: member.id,
        })}
        {option(
          `Remove ${member.name}`,
          `${consequence} To keep them from coming back, replace the link as well.`,
          { type: "remove", member: member.id },
        )}
      </div>
    </Dialog>
  );
}

function OwnOptions({ session, table, member, onClose }: MemberProps) {
  const link = useSignal<PersonalLink | null>(null);
  const isLeaving = useSignal(false);
  const askForLink = async () => {
    const reply = await session.socket.send({ type: "personal-link" });
    if (reply.type === "personal-link") link.value = reply;
    if (reply.type === "error") session.showTrouble(reply.message);
  };
  const leave = async () => {
    await session.request({ type: "leave" });
    if (session.goodbye.value) go("/");
  };
  if (isLeaving.value) {
    const text = isIrreplaceable(session, table, member)
      ? "Your side resigns this game, and you give up your seat and your tally."
      : "You give up your seat and your tally. To go away for a while, just close the page.";
    return (
      <Confirm
        question={{ title: "Leave this table for good?", text, yes: "Leave", onYes: leave }}
        onClose={onClose}
      />
    );
  }
  if (link.value) {
    return (
      <Dialog title="Move to another device" onClose={onClose}>
        <div class="invite">
          <img class="qr" src={link.value.qr} alt="Your personal link as a QR code" />
          <p>
            Open this on your other device, and your seat moves there. It works once, within{" "}
            {link.value.minutes} minutes. <strong>Keep it to yourself:</strong> whoever opens it sees your
            cards.
          </p>
        </div>
        <CopyField label="Your personal link" url={link.value.url} />
      </Dialog>
    );
  }
  return (
    <Dialog title={member.name} onClose={onClose}>
      <NameForm
        action="Change name"
        onName={(name) => session.request({ type: "rename", name }).then(onClose)}
      />
      <div class="menu">
        {table.members
          .filter((other) => other.shares_your_device)
          .map((other) => (
            <Button key={other.id} onClick={() => session.request({ type: "switch", member: other.id })}>
              Switch to {other.name}
            </Button>
          ))}
        <Button onClick={askForLink}>Move to another device</Button>
        <Button onClick={() => (isLeaving.value = true)}>Leave this table</Button>
      </div>
    </Dialog>
  );
}
