import { useSignal } from "@preact/signals";
import { CopyField } from "../ui/CopyField";
import { Confirm } from "../ui/Dialog";
import { t } from "../words";
import { type AtTable, isHost } from "./members";

function FriendsElsewhere() {
  return (
    <details>
      <summary>{t("Friends somewhere else?")}</summary>
      <p>
        {t(
          "Put Canasta behind a tunnel, such as Tailscale Funnel or Cloudflare Tunnel, or run it on a server. Then start it with the address that your friends will use:",
        )}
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
          <strong>{t("Only this computer can reach this table so far.")}</strong>{" "}
          {t(
            "To let in phones and tablets on your Wi-Fi, stop Canasta with Ctrl+C in its window, and start it again like this. The table will still be here.",
          )}
        </p>
        <code>canasta serve --share</code>
        <FriendsElsewhere />
      </>
    );
  }
  const question = {
    title: t("Replace the link?"),
    text: t("The old link will let nobody new in. Everybody at the table keeps their place."),
    yes: t("Replace it"),
    onYes: () => session.request({ type: "replace-link" }),
  };
  return (
    <>
      <div class="invite">
        <img class="qr" src={`/api/tables/${table.link}/qr.svg`} alt={t("The link as a QR code")} />
        <p>
          {t("Send the link, or let friends point a camera at the code.")}{" "}
          <strong>
            {reach === "public"
              ? t("Anybody who has it can join.")
              : t("It works for devices on the same Wi-Fi as this server.")}
          </strong>{" "}
          {t("Keep it for next time.")}
        </p>
      </div>
      <CopyField label={t("Invitation link")} url={url} />
      {reach === "home-network" && <FriendsElsewhere />}
      {isHost(table) && (
        <button type="button" class="quiet-link" onClick={() => (isAsking.value = true)}>
          {t("Replace the link")}
        </button>
      )}
      {isAsking.value && <Confirm question={question} onClose={() => (isAsking.value = false)} />}
    </>
  );
}
