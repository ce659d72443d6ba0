import { t } from "../words";
import { CopyField } from "./CopyField";

/** A link for other devices, or what to do about there being none. */
export function SharedLink({ label, url }: { label: string; url: string | null }) {
  if (url) return <CopyField label={label} url={url} />;
  return (
    <>
      <p>{t("Only this computer can reach this server. To let other devices in, start it with:")}</p>
      <code>canasta serve --share</code>
    </>
  );
}
