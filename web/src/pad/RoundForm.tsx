import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { call, useAttempt, useLoaded } from "../net/http";
import type { CardCount, PadRound, PadView, SideEntry } from "../protocol";
import { Button, Choice, Problem } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Counter, NumberField } from "../ui/fields";
import { figure, t, tx } from "../words";

const VALUES = [50, 20, 10, 5];

interface Labels {
  total: string;
  counting: string;
  /** In the order of `VALUES`. */
  byValue: string[];
}

const MELDED: Labels = {
  total: t("Melded cards, in points"),
  counting: t("Or count the cards melded"),
  byValue: [t("Jokers melded"), t("Aces and twos melded"), t("Kings to 8s melded"), t("7s and lower melded")],
};

const HELD: Labels = {
  total: t("Cards left in hand, in points"),
  counting: t("Or count the cards in hand"),
  byValue: [
    t("Jokers in hand"),
    t("Aces and twos in hand"),
    t("Kings to 8s in hand"),
    t("7s and lower in hand"),
  ],
};

const NO_AND_YES = [
  [0, t("No")],
  [1, t("Yes")],
] as const;

interface Props {
  pad: PadView;
  round: number;
  onSaved: (pad: PadView) => void;
  onClose: () => void;
}

/** What has been typed of a round outlives a reload, and a dialog that is closed by mistake. */
function useDraft(key: string, fresh: SideEntry[]) {
  const stored = () => {
    try {
      return JSON.parse(sessionStorage.getItem(key) ?? "") as SideEntry[];
    } catch {
      return fresh;
    }
  };
  const draft = useSignal(stored());
  useEffect(() => {
    try {
      sessionStorage.setItem(key, JSON.stringify(draft.value));
    } catch {
      // Storage is off, so the draft lasts only while the dialog is open.
    }
  }, [draft.value]);
  return draft;
}

export function RoundForm({ pad, round, onSaved, onClose }: Props) {
  const version = useSignal(pad.version).peek();
  const earlier = pad.rounds[round - 1]?.entries;
  const sides = useDraft(`${pad.id} ${version} ${round}`, earlier ?? pad.sides.map(() => ({})));
  const side = useSignal(0);
  const [attempt, failure] = useAttempt();
  const route = `/pads/${pad.id}`;
  const preview = useLoaded(
    () => call<PadRound[]>(`${route}/preview`, { round, version, sides: sides.value }),
    [sides.value],
  );
  const [sum] = preview.data ?? [];
  const save = (entries: SideEntry[]) =>
    attempt(async () => {
      onSaved(await call(`${route}/rounds`, { round, version, sides: entries }));
      onClose();
    });
  const isLast = side.value === pad.sides.length - 1;
  const problems = (sum?.faults ?? [])
    .filter((fault) => isLast || fault.side === null)
    .map((fault) => fault.text);
  const buttons = (
    <>
      <Problem text={preview.problem || problems.join(" ") || failure} />
      <p class="running-sum" role="status">
        {tx("This round: {score}", { score: <b>{figure(sum?.scores[side.value] ?? 0)}</b> })}
      </p>
      {!isLast && (
        <Button primary={!earlier} onClick={() => side.value++}>
          {t("Next side")}
        </Button>
      )}
      {(isLast || earlier) && (
        <Button primary dimmed={!!sum?.faults.length} onClick={() => save(sides.value)}>
          {t("Save")}
        </Button>
      )}
    </>
  );
  return (
    <Dialog
      title={t("Round {round}: {side}", { round, side: pad.sides[side.value] ?? "" })}
      onClose={onClose}
      buttons={buttons}
    >
      <Choice
        label={t("Side")}
        options={pad.sides.map((name, index) => [index, name] as const)}
        value={side.value}
        onChange={(index) => (side.value = index)}
      />
      <SideFields
        key={side.value}
        pad={pad}
        entry={sides.value[side.value] ?? {}}
        onChange={(entry) =>
          (sides.value = sides.value.map((each, index) => (index === side.value ? entry : each)))
        }
      />
      {earlier && round === pad.rounds.length && (
        <Button onClick={() => save([])}>{t("Strike this round out")}</Button>
      )}
    </Dialog>
  );
}

function SideFields({
  pad,
  entry,
  onChange,
}: {
  pad: PadView;
  entry: SideEntry;
  onChange: (entry: SideEntry) => void;
}) {
  const setCount = (key: string) => (count: number) =>
    onChange({ ...entry, counts: { ...entry.counts, [key]: count } });
  const scrollToTop = (element: HTMLElement | null) => {
    if (element && !element.dataset.shown) element.parentElement?.scrollTo(0, 0);
    element?.setAttribute("data-shown", "yes");
  };
  return (
    <div class="menu" ref={scrollToTop}>
      {pad.specials.length > 0 && (
        <Choice
          label={t("Special hand")}
          options={["", ...pad.specials].map(
            (name, place) => [name, pad.special_labels[place - 1] ?? t("None")] as const,
          )}
          value={entry.special ?? ""}
          onChange={(special) => onChange({ special })}
        />
      )}
      {!entry.special && (
        <>
          {pad.items.map(({ key, label, is_tick }) =>
            is_tick ? (
              <Choice<number>
                key={key}
                label={label}
                options={NO_AND_YES}
                value={entry.counts?.[key] ?? 0}
                onChange={setCount(key)}
              />
            ) : (
              <Counter key={key} label={label} value={entry.counts?.[key] ?? 0} onChange={setCount(key)} />
            ),
          )}
          <Cards labels={MELDED} cards={entry.melded} onChange={(melded) => onChange({ ...entry, melded })} />
          <Cards labels={HELD} cards={entry.held} onChange={(held) => onChange({ ...entry, held })} />
        </>
      )}
    </div>
  );
}

function Cards({
  labels,
  cards,
  onChange,
}: {
  labels: Labels;
  cards?: CardCount;
  onChange: (cards: CardCount) => void;
}) {
  const counts = (cards?.by_value ?? [0, 0, 0, 0]) as number[];
  const tapped = VALUES.reduce((sum, value, place) => sum + value * (counts[place] ?? 0), 0);
  const setCount = (place: number) => (count: number) =>
    onChange({
      by_value: counts.map((each, index) => (index === place ? count : each)) as CardCount["by_value"],
    });
  return (
    <div>
      <NumberField
        label={labels.total}
        value={cards?.total ?? (tapped || null)}
        placeholder="0"
        onChange={(total) => onChange({ total })}
      />
      <details>
        <summary>{labels.counting}</summary>
        <div class="menu">
          {labels.byValue.map((label, place) => (
            <Counter key={label} label={label} value={counts[place] ?? 0} onChange={setCount(place)} />
          ))}
        </div>
      </details>
    </div>
  );
}
