import type { ComponentChildren } from "preact";
import { go } from "../router";
import { t } from "../words";
import { IconButton } from "./Icon";

/** A page of panels under a title, with the way home. */
export function Sheet({
  title,
  narrow,
  children,
}: {
  title: string;
  narrow?: boolean;
  children: ComponentChildren;
}) {
  return (
    <main class={narrow ? "lobby narrow" : "lobby"}>
      <div class="lobby-head">
        <IconButton icon="home" label={t("Home")} onClick={() => go("/")} />
        <h1>{title}</h1>
      </div>
      {children}
    </main>
  );
}

export function Panel({ title, children }: { title?: string; children: ComponentChildren }) {
  return (
    <section class="paper panel">
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}
