import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { t } from "../words";
import { Button } from "./controls";

export function CopyField({ label, url }: { label: string; url: string }) {
  const field = useRef<HTMLInputElement>(null);
  const copied = useSignal("");
  const copy = () => {
    field.current?.select();
    field.current?.setSelectionRange(0, url.length);
    // Unlike the clipboard API, this works over plain HTTP.
    if (document.execCommand("copy")) copied.value = url;
  };
  return (
    <div class="field-row">
      <input type="text" aria-label={label} value={url} readOnly ref={field} />
      <Button onClick={copy}>{copied.value === url ? t("Copied") : t("Copy")}</Button>
      {"share" in navigator && (
        <Button onClick={() => navigator.share({ url }).catch(() => {})}>{t("Send")}</Button>
      )}
    </div>
  );
}

export function CopyText({ text, children }: { text: string; children: string }) {
  const copied = useSignal("");
  const copy = () => {
    const area = document.body.appendChild(document.createElement("textarea"));
    area.className = "unseen";
    area.value = text;
    area.setSelectionRange(0, text.length);
    area.select();
    if (document.execCommand("copy")) copied.value = text;
    area.remove();
  };
  return <Button onClick={copy}>{copied.value === text ? t("Copied") : children}</Button>;
}
