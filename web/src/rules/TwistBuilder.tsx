import { useSignal } from "@preact/signals";
import type { ClauseForm } from "../protocol";
import { Button, Choice, classes } from "../ui/controls";
import { IconButton } from "../ui/Icon";
import { t } from "../words";

type Clauses = Record<string, unknown>;

const RANKS = ["4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const SIZES = [3, 4, 5, 6, 7].map((size) => [size, String(size)] as const);
const UNSET = { choices: [], ranks: [], rank: "", size: 0, flag: false };
const FRESH = { choices: [["7"]], ranks: ["7"], rank: "7", size: 5, flag: true };

const isSet = (value: unknown) => (Array.isArray(value) ? value.length > 0 : !!value);

interface Props {
  forms: ClauseForm[];
  twist: Clauses;
  onChange: (twist: Clauses) => void;
}

export function TwistBuilder({ forms, twist, onChange }: Props) {
  const rounds = (twist.by_round ?? []) as Clauses[];
  const wanted = useSignal(0);
  const round = Math.min(wanted.value, rounds.length);
  const clauses = rounds[round - 1] ?? twist;
  const set = (key: string, value: unknown) =>
    onChange(
      round
        ? { by_round: rounds.map((each, index) => (index === round - 1 ? { ...each, [key]: value } : each)) }
        : { [key]: value },
    );
  const addRound = () => {
    onChange({ by_round: [...rounds, {}] });
    wanted.value = rounds.length + 1;
  };
  return (
    <section class="menu">
      <h3>{t("The twist")}</h3>
      {rounds.length > 0 && (
        <Choice<number>
          label={t("Clauses for")}
          options={[
            [0, t("Every round")],
            ...rounds.map((_, index) => [index + 1, t("Round {number}", { number: index + 1 })] as const),
          ]}
          value={round}
          onChange={(number) => (wanted.value = number)}
        />
      )}
      {forms
        .filter((form) => isSet(clauses[form.key]))
        .map((form) => (
          <div key={form.key} class="clause">
            <div class="heading-row">
              <strong>{form.label}</strong>
              <IconButton
                icon="close"
                label={t("Remove: {clause}", { clause: form.label })}
                onClick={() => set(form.key, UNSET[form.shape])}
              />
            </div>
            <ClauseValue form={form} value={clauses[form.key]} onChange={(value) => set(form.key, value)} />
          </div>
        ))}
      <select
        aria-label={t("Add a clause")}
        value=""
        onChange={({ currentTarget }) => {
          const form = forms.find((each) => each.key === currentTarget.value);
          if (form) set(form.key, FRESH[form.shape]);
          currentTarget.value = "";
        }}
      >
        <option value="">{t("Add a clause…")}</option>
        {forms
          .filter((form) => !isSet(clauses[form.key]))
          .map((form) => (
            <option key={form.key} value={form.key}>
              {form.label}
            </option>
          ))}
      </select>
      <div class="buttons">
        <Button onClick={addRound}>{rounds.length ? t("Add a round") : t("Vary it by round")}</Button>
        {round > 0 && (
          <Button onClick={() => onChange({ by_round: rounds.filter((_, index) => index !== round - 1) })}>
            {t("Remove round {number}", { number: round })}
          </Button>
        )}
      </div>
    </section>
  );
}

function ClauseValue({
  form,
  value,
  onChange,
}: {
  form: ClauseForm;
  value: unknown;
  onChange: (value: unknown) => void;
}) {
  switch (form.shape) {
    case "flag":
      return null;
    case "size":
      return <Choice<unknown> label={t("Cards")} options={SIZES} value={value} onChange={onChange} />;
    case "rank":
      return (
        <Ranks
          form={form}
          chosen={[value as string]}
          onChange={(ranks) => onChange(ranks.find((rank) => rank !== value) ?? "")}
        />
      );
    case "ranks":
      return <Ranks form={form} chosen={value as string[]} onChange={onChange} />;
  }
  const choices = value as string[][];
  const change = (at: number, ranks: string[]) =>
    onChange(choices.map((each, index) => (index === at ? ranks : each)).filter(isSet));
  return (
    <>
      {choices.map((ranks, index) => (
        <div key={index}>
          <small>{index ? t("or all of") : t("all of")}</small>
          <Ranks form={form} chosen={ranks} onChange={(chosen) => change(index, chosen)} />
        </div>
      ))}
      <Button onClick={() => onChange([...choices, ["A"]])}>{t("Or…")}</Button>
    </>
  );
}

function Ranks({
  form,
  chosen,
  onChange,
}: {
  form: ClauseForm;
  chosen: string[];
  onChange: (ranks: string[]) => void;
}) {
  const ranks = form.threes ? ["3", ...RANKS] : RANKS;
  return (
    <div class="rank-choice">
      {ranks.map((rank) => (
        <button
          key={rank}
          type="button"
          class={classes("button", chosen.includes(rank) && "primary")}
          aria-pressed={chosen.includes(rank)}
          onClick={() => onChange(ranks.filter((each) => chosen.includes(each) !== (each === rank)))}
        >
          {rank}
        </button>
      ))}
    </div>
  );
}
