import { useSignal } from "@preact/signals";
import type { RuleChoice, RuleSetView } from "../protocol";
import { classes } from "../ui/controls";
import { t } from "../words";

interface Props {
  games: RuleSetView[];
  saved: RuleChoice[];
  value: RuleChoice;
  onChange: (rules: RuleChoice) => void;
}

const squeezed = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

export function GameList({ games, saved, value, onChange }: Props) {
  const search = useSignal("");
  const current = games.find((game) => game.id === value.id);
  const row = (name: string, summary: string, choice: RuleChoice) => {
    const isChosen =
      choice.id === value.id &&
      (choice.name ?? "") === (saved.some((each) => each.name === value.name) ? value.name : "");
    return (
      <label key={`${choice.id} ${choice.name}`} class={classes("game", isChosen && "chosen")}>
        <input type="radio" name="game" checked={isChosen} onChange={() => onChange(choice)} />
        <span>
          <strong>{name}</strong>
          <small>{summary}</small>
        </span>
      </label>
    );
  };
  const rows = (list: RuleSetView[]) => list.map((game) => row(game.name, game.summary, { id: game.id }));
  const on = (shelf: RuleSetView["shelf"]) => games.filter((game) => game.shelf === shelf);
  const found = on("league")
    .filter((game) => squeezed(`${game.name} ${game.summary}`).includes(squeezed(search.value)))
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  const startsOpen = useSignal(value.name ? "main" : current?.shelf).peek();
  return (
    <div class="games" role="radiogroup" aria-label={t("Game")}>
      {saved.map((each) =>
        row(
          each.name ?? "",
          t("Your rules for {game}", { game: games.find((game) => game.id === each.id)?.name ?? "" }),
          each,
        ),
      )}
      {rows(on("main"))}
      <details open={startsOpen === "more"}>
        <summary>{t("More games")}</summary>
        <div class="games">{rows(on("more"))}</div>
      </details>
      <details open={startsOpen === "league"}>
        <summary>{t("League games")}</summary>
        <div class="games">
          <input
            type="search"
            aria-label={t("Search the league games")}
            placeholder={t("Search by name or twist")}
            value={search.value}
            onInput={(event) => (search.value = event.currentTarget.value)}
          />
          {rows(found)}
          {!found.length && <p>{t("No league game matches that.")}</p>}
        </div>
      </details>
    </div>
  );
}
