import { useSignal } from "@preact/signals";
import { CopyField } from "../ui/CopyField";
import { Confirm } from "../ui/Dialog";
import { type AtTable, isHost } from "./members";

function FriendsElsewhere() {
  return (
    <details>
      <summary>Friends somewhere else?</summary>
      <p>
        Put Canasta behind a tunnel, such as Tailscale Funnel or Cloudflare Tunnel, or run it on a server.
        Then start it with the address that your friends will use:
      </p>
      <code>canasta serve --public-url https://…</code>
    </details>
  );
}

export function Invite({ session, table }: AtTable) {
  const isAsking = useSignal(false);
  const { url, reach } = table.invite;
  if (!url) {
    return (
      <>
        <p>
          <strong>Only this computer can reach this table so far.</strong> To let in phones and tablets on
          your Wi-Fi, stop Canasta with Ctrl+C in its window, and start it again like this. The table will
          still be here.
        </p>
        <code>canasta serve --share</code>
        <FriendsElsewhere />
      </>
    );
  }
  const question = {
    title: "Replace the link?",
    text: "The old link will let nobody new in. Everybody at the table keeps their place.",
    yes: "Replace it",
    onYes: () => session.request({ type: "replace-link" }),
  };
  return (
    <>
      <div class="invite">
        <img class="qr" src={`/api/tables/${table.link}/qr.svg`} alt="The link as a QR code" />
        <p>
          Send the link, or let friends point a camera at the code.{" "}
          <strong>
            {reach === "public"
              ? "Anybody who has it can join."
              : "It works for devices on the same Wi-Fi as this server."}
          </strong>{" "}
          Keep it for next time.
        </p>
      </div>
      <CopyField label="Invitation link" url={url} />
      {reach === "home-network" && <FriendsElsewhere />}
      {isHost(table) && (
        <button type="button" class="quiet-link" onClick={() => (isAsking.value = true)}>
          Replace the link
        </button>
      )}
      {isAsking.value && <Confirm question={question} onClose={() => (isAsking.value = false)} />}
    </>
  );
}
