import { useSignal } from "@preact/signals";
import { call, useAttempt } from "../net/http";
import type { QuestionView, RuleChoice, RulesForm } from "../protocol";
import { Button, Choice, Problem } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { download } from "../ui/files";
import { t } from "../words";
import { type Changes, hasChanges, withChanges } from "./changes";
import { TwistBuilder } from "./TwistBuilder";

const LARGEST_FILE = 64_000;

interface Props {
  value: RuleChoice;
  form: RulesForm;
  problem?: string;
  onChange: (rules: RuleChoice) => void;
  onClose: () => void;
}

/** The answer that the choice gives, even while it clashes with another and the server has no account of it. */
function answerIn(options: Changes, question: QuestionView): number {
  const given = question.answers.findIndex(({ changes }) =>
    Object.entries(changes).every(([group, values]) =>
      Object.entries(values).every(([name, value]) => options[group]?.[name] === value),
    ),
  );
  return given < 0 ? question.chosen : given;
}

export function HouseRules({ value, form, problem, onChange, onClose }: Props) {
  const topics = [...new Set(form.questions.map((question) => question.topic))];
  const options: Changes = withChanges({ options: form.options }, value.options ?? {}).options ?? {};
  const change = (changes: Changes) => onChange(withChanges(value, changes));
  const buttons = (
    <>
      <Problem text={problem} />
      {hasChanges(value) && (
        <Button onClick={() => onChange({ ...value, name: "", options: {} })}>
          {t("Back to the usual")}
        </Button>
      )}
      <Button primary dimmed={!!problem} onClick={onClose}>
        {t("Done")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("House rules")} onClose={onClose} buttons={buttons}>
      {form.clauses.length > 0 && (
        <TwistBuilder
          forms={form.clauses}
          twist={options.twist ?? {}}
          onChange={(twist) => change({ twist })}
        />
      )}
      <p class="aside-note">{t("A dot • marks the usual answer.")}</p>
      {topics.map((topic) => (
        <section key={topic} class="questions">
          <h3>{topic}</h3>
          {form.questions
            .filter((question) => question.topic === topic)
            .map((question) => (
              <Choice
                key={question.text}
                label={question.text}
                options={question.answers.map(({ label }, index) => [index, label] as const)}
                usual={question.usual}
                value={answerIn(options, question)}
                onChange={(index) => change(question.answers[index]?.changes ?? {})}
              />
            ))}
        </section>
      ))}
      <Keeping value={value} form={form} onChange={onChange} />
    </Dialog>
  );
}

function Keeping({ value, form, onChange }: Pick<Props, "value" | "form" | "onChange">) {
  const [attempt, failure] = useAttempt();
  const done = useSignal("");
  const save = (event: SubmitEvent) => {
    event.preventDefault();
    const named = {
      ...value,
      name: String(new FormData(event.target as HTMLFormElement).get("name")).trim(),
    };
    attempt(async () => {
      await call("/rules/saved", named);
      onChange(named);
      done.value = t("Saved. “{name}” is now at the top of your list of games.", { name: named.name });
    });
  };
  const forget = () =>
    attempt(async () => {
      await call("/rules/forget", { name: value.name });
      done.value = t("“{name}” is no longer in your list.", { name: value.name ?? "" });
      onChange({ ...value, name: "" });
    });
  const open = (file?: File) =>
    attempt(async () => {
      if (!file) return;
      if (file.size > LARGEST_FILE) throw new Error(t("The rule file is larger than the limit of 64 kB."));
      const choice = await call<RuleChoice>("/rules/file", file);
      onChange(choice);
      done.value = t("Opened {name}.", { name: choice.name || file.name });
    });
  return (
    <section class="menu">
      <h3>{t("Keep these rules")}</h3>
      <form class="name-form" onSubmit={save}>
        <label>
          {t("A name for them")}
          <input key={value.name} type="text" name="name" defaultValue={value.name} maxLength={40} required />
        </label>
        <button type="submit" class="button">
          {t("Save")}
        </button>
      </form>
      <div class="buttons">
        <Button onClick={() => download(`${form.rules.name}.toml`, form.file)}>{t("Export a file")}</Button>
        <label class="button">
          {t("Import a file")}
          <input
            type="file"
            class="unseen"
            onChange={({ currentTarget }) => {
              open(currentTarget.files?.[0]);
              currentTarget.value = "";
            }}
          />
        </label>
        {value.name && <Button onClick={forget}>{t("Delete from my list")}</Button>}
      </div>
      <p role="status">{failure ? "" : done.value}</p>
      <Problem text={failure} />
    </section>
  );
}
