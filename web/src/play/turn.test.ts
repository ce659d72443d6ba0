import { signal } from "@preact/signals";
import { describe, expect, test } from "vitest";
import { codes, pick } from "../cards/held";
import type { Command, Reply } from "../net/socket";
import type { GameView, HandCard, MeldView } from "../protocol";
import { Turn } from "./turn";

const KINGS = { name: "K", place: 0, label: "kings" } as MeldView;
const HEARTS = { name: "5H", place: 1, label: "hearts from 5 to 7" } as MeldView;
const REFUSAL: Reply = { type: "error", id: 1, code: "meld-size", message: "Too few." };

function hand(cards: string, facts: (card: string) => Partial<HandCard> = () => ({})): HandCard[] {
  return cards.split(" ").map((card) => {
    const wild = card === "JK" || card.startsWith("2");
    const plain = { card, points: 10, wild, new: false, fits: false, dead: false, why_no_discard: null };
    return { ...plain, joins: [], melds_as: [], ...facts(card) };
  });
}

/** Seat 1 has drawn. The test answers for the server. */
function seated(cards: HandCard[], melds: MeldView[] = [KINGS], more: object = {}) {
  const shown = signal({
    ...{ id: "g", entry: 1, seat: 1, to_act: 1, phase: "play", hand: cards, prompt: "Bo is playing." },
    ...{ seats: [{ side: 1 }], sides: [{ side: 1, melds }], pile: { taken: "by-melding" } },
    offers: { takes: [], staging: { smallest_meld: 3, second_meld_above: null } },
    ...more,
  } as unknown as GameView);
  const sent: Command[] = [];
  const waiting: ((reply: Reply) => void)[] = [];
  const turn = new Turn(shown, (command) => {
    sent.push(command);
    return new Promise((resolve) => waiting.push(resolve));
  });
  turn.watch();
  return {
    turn,
    sent,
    choose: (chosen: string) => turn.choose(pick(turn.hand.value, [chosen.split(" ")]).flat()),
    answer: async (reply: Reply) => waiting.shift()?.(reply),
    moveOn: (change: object = {}) => (shown.value = { ...shown.value, entry: 2, ...change }),
  };
}

describe("a move", () => {
  test("takes its cards from the hand at once, and a refusal brings them back", async () => {
    const { turn, sent, choose, answer } = seated(hand("QS QH 4C"));
    choose("QS QH");
    turn.meld();
    expect(sent).toEqual([{ type: "play", move: "meld QS QH", game: "g", entry: 1 }]);
    expect(codes(turn.hand.value)).toBe("4C");
    await answer(REFUSAL);
    expect([codes(turn.hand.value), turn.notice.value]).toEqual(["QS QH 4C", "Too few."]);
  });

  test("is sent once, however often it is tapped", () => {
    const { turn, sent } = seated(hand("4C"), [], { phase: "draw" });
    turn.press("stock");
    turn.press("stock");
    expect(sent).toHaveLength(1);
  });

  test("waits for the player's turn, and the chosen cards wait with it", () => {
    const { turn, sent, choose, moveOn } = seated(hand("4C 5C"), [KINGS], { to_act: 2 });
    choose("4C");
    turn.discard();
    expect([sent, turn.notice.value]).toEqual([[], "Wait for your turn. Bo is playing."]);
    moveOn({ to_act: 1 });
    expect([codes(turn.chosen.value), turn.notice.value]).toEqual(["4C", ""]);
  });

  test("asks before it discards a wild", () => {
    const { turn, sent, choose } = seated(hand("JK 4C"));
    choose("JK");
    turn.discard();
    expect([sent, turn.question.value?.title]).toEqual([[], "Discard the joker?"]);
    turn.question.value?.onYes();
    expect(sent).toMatchObject([{ move: "discard JK" }]);
  });
});

describe("cards of several ranks", () => {
  const arranged: Reply = { type: "arrangements", id: 1, choices: [{ move: "meld KS / QS", label: "" }] };

  test("are arranged by the server, once", async () => {
    const { turn, sent, choose, answer } = seated(hand("KS QS 4C"));
    choose("KS QS");
    turn.meld();
    turn.meld();
    await answer(arranged);
    expect(sent).toMatchObject([{ type: "arrange", cards: "KS QS" }, { move: "meld KS / QS" }]);
  });

  test("are not played in a later position", async () => {
    const { turn, sent, choose, answer, moveOn } = seated(hand("KS QS 4C"));
    choose("KS QS");
    turn.meld();
    moveOn();
    await answer(arranged);
    expect(sent).toHaveLength(1);
  });
});

test("the melds that light up are those that the server says every chosen card joins", () => {
  const cards = hand("JK KS", (card) => ({ joins: card === "JK" ? [0, 1] : [0] }));
  const { turn, choose } = seated(cards, [KINGS, HEARTS]);
  const lit = () => [KINGS, HEARTS].filter(turn.invites);
  expect(lit()).toEqual([]);
  choose("JK");
  expect(lit()).toEqual([KINGS, HEARTS]);
  choose("JK KS");
  expect(lit()).toEqual([KINGS]);
});

describe("the tray", () => {
  function staged(lots: string[], meldsAs: string[] = [], more: object = {}) {
    const table = seated(
      hand(lots.join(" "), () => ({ melds_as: meldsAs })),
      [],
      more,
    );
    for (const lot of lots) {
      table.choose(lot);
      table.turn.meld();
    }
    return table;
  }

  test("groups by rank, unless the cards can make a sequence", () => {
    expect(staged(["KS KH KD QS QH JK"]).turn.tray.move).toBe("meld KS KH KD / QS QH JK");
    expect(staged(["5H 6H 7H"]).turn.tray.move).toBe("meld 5H / 6H / 7H");
    expect(staged(["5H 6H 7H"], ["H"]).turn.tray.move).toBe("meld 5H 6H 7H");
  });

  test("sets wilds apart only where they make a meld", () => {
    const lots = ["KS KH KD KC", "JK 2H 2S"];
    expect(staged(lots, [], { has_choices: true }).turn.tray.move).toBe("meld KS KH KD KC JK 2H 2S");
    expect(staged(lots, ["wild"]).turn.tray.move).toBe("meld KS KH KD KC / JK 2H 2S");
  });

  test("starts a second meld of a rank only where there may be one", () => {
    const lots = ["KS KS KH KH KD", "KD KC KC"];
    const offers = { staging: { smallest_meld: 3, second_meld_above: 7 } };
    expect(staged(lots, [], { has_choices: true }).turn.tray.groups.value).toHaveLength(1);
    expect(staged(lots, [], { offers }).turn.tray.groups.value).toHaveLength(2);
  });

  test("shows only the verdict on what it holds", async () => {
    const { turn, answer } = staged(["KS KH", "KD"]);
    await answer(REFUSAL);
    expect(turn.tray.verdict.value).toBeNull();
    await answer(REFUSAL);
    expect(turn.tray.verdict.value).toBe(REFUSAL);
  });
});
