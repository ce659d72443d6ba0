import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameView, Note } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { t, tn, tp } from "../words";
import { useFirstFit } from "./fitting";

export interface Remark {
  mark: Note["mark"] | "chat" | "reason";
  text: string;
}

/** In order of urgency, each with its name and its drawing. */
const MARKS = {
  chat: [t("Chat"), "M2 3h12v8H7l-3 3v-3H2z"],
  warning: [t("Warning"), "M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.1"],
  reason: [t("Reason"), "M6 14h4M6 11.5c0-2-2-2.5-2-5.5a4 4 0 0 1 8 0c0 3-2 3.5-2 5.5z"],
  "to-do": [t("To do"), "M3 3h10v10H3z"],
  rule: [t("Rule"), "M8 6.5a1.5 1.5 0 1 0 .01 0"],
  done: [tp("note", "Done"), "M3 8.5l3.5 3.5L13 4.5"],
} as const;
const URGENCY = Object.keys(MARKS);

function remarksOn(game: GameView): Remark[] {
  const turnCard = { mark: "rule", text: t("Turn card in {count}", { count: game.to_turn_card }) } as const;
  return game.to_turn_card ? [...game.notes, turnCard] : game.notes;
}

/** For notes that have no room to be written out. */
function summary({ mark }: Remark, count: number): string {
  if (mark === "chat") return t("Read the message");
  if (mark === "reason") return t("Read the reason");
  return tn("Read {count} reminder", "Read {count} reminders", count);
}

function Item({ remark: { mark, text }, children }: { remark: Remark; children?: ComponentChildren }) {
  return (
    <li class={`note note-${mark}`}>
      <svg viewBox="0 0 16 16" role="img" aria-label={MARKS[mark][0]}>
        <path d={MARKS[mark][1]} />
      </svg>
      <span>
        {text}
        {children}
      </span>
    </li>
  );
}

/** How many notes are written out. With 0 they are counted, and with -1 the prompt leaves no room even for that. */
interface Form {
  count: number;
  look: "" | "shared" | "shared packed";
}

function formsFor(notes: number): Form[] {
  const fewer = Array.from(
    { length: notes },
    (_, dropped): Form => ({ count: notes - dropped, look: "shared" }),
  );
  const packed = (notes ? [1, 0] : []).map((count): Form => ({ count, look: "shared packed" }));
  return [
    ...fewer,
    ...packed,
    ...(["", "shared", "shared packed"] as const).map((look) => ({ count: -1, look })),
  ];
}

interface Props {
  game: GameView;
  /** Put before the game's own notes. */
  first: Remark[];
  /** While a banner has the space. */
  isHidden?: boolean;
  /** The prompt, which comes first: the notes take the room that it leaves. */
  children: ComponentChildren;
}

/** The prompt's space. It shows as many notes as fit, then only their number, and a tap lists them all. */
export function Notes({ game, first, isHidden, children }: Props) {
  const remarks = [...first, ...remarksOn(game)];
  const urgent = [...remarks].sort((a, b) => URGENCY.indexOf(a.mark) - URGENCY.indexOf(b.mark));
  const [said, setSaid] = useState("");
  const forms = formsFor(remarks.length);
  const [box, step] = useFirstFit<HTMLDivElement>(forms.length, [said, remarks, isHidden]);
  useLayoutEffect(() => {
    // The prompt changes by itself, with a hint or a refusal.
    const prompt = box.current?.firstElementChild as Element;
    const observer = new MutationObserver(() => setSaid(prompt.textContent ?? ""));
    observer.observe(prompt, { subtree: true, childList: true, characterData: true });
    return () => observer.disconnect();
  }, []);
  const isOpen = useSignal(false);

  const { count, look } = forms[step] as Form;
  const shown = count === remarks.length ? remarks : urgent.slice(0, Math.max(count, 0));
  const more = remarks.length - shown.length;
  return (
    <>
      <div class={`voice ${look}`} hidden={isHidden} ref={box}>
        <div class="spoken">{children}</div>
        {urgent[0] && count >= 0 && (
          <ul class="notes" aria-label={t("Keep in mind")}>
            {shown.map((remark, index) => (
              <Item key={remark.text} remark={remark}>
                {more > 0 && index === count - 1 && <u class="more">{t("{count} more", { count: more })}</u>}
              </Item>
            ))}
            {!count && (
              <Item remark={{ mark: urgent[0].mark, text: "" }}>
                <u>{summary(urgent[0], more)}</u>
              </Item>
            )}
          </ul>
        )}
        {more > 0 && count >= 0 && (
          <button
            type="button"
            class="all-notes"
            aria-label={t("Keep in mind")}
            onClick={() => (isOpen.value = true)}
          />
        )}
      </div>
      {isOpen.value && (
        <Dialog title={t("Keep in mind")} onClose={() => (isOpen.value = false)}>
          <NoteList remarks={remarks} />
        </Dialog>
      )}
    </>
  );
}

export function NoteList({ remarks }: { remarks: Remark[] }) {
  return (
    <ul class="note-list">
      {remarks.map((remark) => (
        <Item key={remark.text} remark={remark} />
      ))}
    </ul>
  );
}
