import { prefer, preferences } from "../preferences";
import { t } from "../words";

export function NameForm({ action, onName }: { action: string; onName: (name: string) => void }) {
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const name = String(new FormData(event.target as HTMLFormElement).get("name")).trim();
    prefer({ name });
    onName(name);
  };
  return (
    <form class="name-form" onSubmit={submit}>
      <label>
        {t("Your name")}
        <input
          type="text"
          name="name"
          defaultValue={preferences.peek().name}
          maxLength={20}
          autocomplete="given-name"
          required
          data-autofocus
        />
      </label>
      <button type="submit" class="button primary">
        {action}
      </button>
    </form>
  );
}
