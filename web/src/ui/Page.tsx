import type { ComponentChildren } from "preact";
import { CardRow } from "../cards/Card";
import { Link } from "../router";
import { t } from "../words";

/** A narrow page under the fan of cards. */
export function Page({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <main class="page">
      <div class="fan" aria-hidden="true">
        <CardRow cards={["JK", "2S", "KD", "KC", "KH"]} />
      </div>
      <h1>{title}</h1>
      {children}
    </main>
  );
}

export function DeadEnd({ message }: { message: string }) {
  return (
    <Page title={t("Canasta")}>
      <p class="lead" role="alert">
        {message}
      </p>
      <Link to="/" class="button primary">
        {t("Go to the home screen")}
      </Link>
    </Page>
  );
}
