import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { call, useAttempt, useLoaded } from "../net/http";
import type { CardCount, PadRound, PadView, SideEntry } from "../protocol";
import { Button, Choice, Problem } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Counter, NumberField } from "../ui/fields";
import { figure } from "../words";

const VALUES = [
  [50, "Jokers"],
  [20, "Aces and twos"],
  [10, "Kings to 8s"],
  [5, "7s and lower"],
] as const;

const NO_AND_YES = [
  [0, "No"],
  [1, "Yes"],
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
  const problems = (sum?.problems ?? []).filter((text) => isLast || !text.includes(": "));
  const buttons = (
    <>
      <Problem text={preview.problem || problems.join(" ") || failure} />
      <p class="running-sum" role="status">
        This round: <b>{figure(sum?.scores[side.value] ?? 0)}</b>
      </p>
      {!isLast && (
        <Button primary={!earlier} onClick={() => side.value++}>
          Next side
        </Button>
      )}
      {(isLast || earlier) && (
        <Button primary dimmed={!!sum?.problems.length} onClick={() => save(sides.value)}>
          Save
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={`Round ${round}: ${pad.sides[side.value]}`} onClose={onClose} buttons={buttons}>
      <Choice
        label="Side"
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
        <Button onClick={() => save([])}>Strike this round out</Button>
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
          label="Special hand"
          options={["", ...pad.specials].map((name) => [name, name || "None"] as const)}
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
          <Cards
            label="Melded cards"
            note="melded"
            cards={entry.melded}
            onChange={(melded) => onChange({ ...entry, melded })}
          />
          <Cards
            label="Cards left in hand"
            note="in hand"
            cards={entry.held}
            onChange={(held) => onChange({ ...entry, held })}
          />
        </>
      )}
    </div>
  );
}

function Cards({
  label,
  note,
  cards,
  onChange,
}: {
  label: string;
  note: string;
  cards?: CardCount;
  onChange: (cards: CardCount) => void;
}) {
  const counts = (cards?.by_value ?? [0, 0, 0, 0]) as number[];
  const tapped = VALUES.reduce((sum, [value], place) => sum + value * (counts[place] ?? 0), 0);
  const setCount = (place: number) => (count: number) =>
    onChange({
      by_value: counts.map((each, index) => (index === place ? count : each)) as CardCount["by_value"],
    });
  return (
    <div>
      <NumberField
        label={`${label}, in points`}
        value={cards?.total ?? (tapped || null)}
        placeholder="0"
        onChange={(total) => onChange({ total })}
      />
      <details>
        <summary>Or count the cards {note}</summary>
        <div class="menu">
          {VALUES.map(([value, name], place) => (
            <Counter
              key={value}
              label={`${name} ${note}`}
              value={counts[place] ?? 0}
              onChange={setCount(place)}
            />
          ))}
        </div>
      </details>
    </div>
  );
}
