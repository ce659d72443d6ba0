import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { byRank, rankOf, rankWord, spoken } from "../cards/cards";
import { codes, keyed, type OwnCard, pick } from "../cards/held";
import type { Command, Reply } from "../net/socket";
import { preferences } from "../preferences";
import type { GameView, Hint, MeldView, TakeOffer } from "../protocol";
import type { Question } from "../ui/Dialog";
import { t } from "../words";
import { Tray } from "./tray";

/** Shows cards going from one named place of the table to another. Null is a card face down. */
export type ShowFlight = (cards: (string | null)[], from: string | OwnCard, to: string) => void;

interface MoveChoice {
  title: string;
  options: { move: string; label?: string; cards?: string[] }[];
  onChoose: (move: string) => void;
}

/** What the player has chosen so far, and the move that each tap stands for. The server judges it. */
export class Turn {
  readonly tray = new Tray(
    (move) => this.ask({ type: "check", move, ...this.position }),
    () => this.game,
  );
  readonly notice = signal("");
  readonly hint = signal<Hint | null>(null);
  readonly question = signal<Question | null>(null);
  readonly choice = signal<MoveChoice | null>(null);
  private readonly chosenKeys = signal<string[]>([]);
  /** The cards of a move that the server has yet to answer. */
  private readonly sent = signal<OwnCard[] | null>(null);
  private readonly dealt = computed(() => keyed(this.shown.value?.hand ?? []));
  readonly hand = computed(() => {
    const gone = [...this.tray.cards, ...(this.sent.value ?? [])].map((held) => held.key);
    return this.dealt.value.filter((held) => !gone.includes(held.key));
  });
  readonly chosen = computed(() =>
    this.hand.value.filter((held) => this.chosenKeys.value.includes(held.key)),
  );

  constructor(
    private shown: ReadonlySignal<GameView | null>,
    private ask: (command: Command) => Promise<Reply>,
    private showFlight: ShowFlight = () => {},
  ) {}

  get game(): GameView {
    return this.shown.value as GameView;
  }

  get isMine(): boolean {
    return this.game.seat !== null && this.game.to_act === this.game.seat;
  }

  get side() {
    return this.game.sides[(this.game.seats[(this.game.seat ?? 1) - 1]?.side ?? 1) - 1];
  }

  get canTake(): boolean {
    return this.game.offers.takes.length > 0 && this.game.pile.taken !== "never";
  }

  get isOpening(): boolean {
    return !this.side?.melds.length;
  }

  private get position() {
    return { game: this.game.id, entry: this.game.entry };
  }

  /** Drops what a new position has outdated. Cards chosen while waiting stay chosen. */
  watch(): () => void {
    let before = this.game;
    return this.shown.subscribe((game) => {
      if (!game || (game.id === before.id && game.entry === before.entry)) return;
      batch(() => {
        if (JSON.stringify(game.hand) !== JSON.stringify(before.hand)) this.chosenKeys.value = [];
        this.sent.value = this.hint.value = this.question.value = this.choice.value = null;
        this.notice.value = "";
        this.tray.clear();
      });
      before = game;
    });
  }

  choose(cards: OwnCard[]) {
    batch(() => {
      this.chosenKeys.value = cards.map((held) => held.key);
      this.notice.value = "";
      this.hint.value = null;
    });
  }

  isChosen = (card: OwnCard) => this.chosenKeys.value.includes(card.key);

  toggle = (cards: OwnCard[]) => this.chooseOf(cards, cards.every(this.isChosen) ? 0 : cards.length);

  /** A stack of naturals goes from all of them down; wilds are precious, so they count up. */
  cycle = (stack: OwnCard[]) => {
    const step = stack[0]?.wild ? 1 : stack.length;
    this.chooseOf(stack, (stack.filter(this.isChosen).length + step) % (stack.length + 1));
  };

  private chooseOf(cards: OwnCard[], count: number) {
    this.choose([...this.chosen.value.filter((held) => !cards.includes(held)), ...cards.slice(0, count)]);
  }

  cancel() {
    this.tray.clear();
    this.choose([]);
  }

  say(text: string) {
    this.hint.value = null;
    this.notice.value = text;
  }

  tapStock() {
    if (this.game.offers.draw && !this.sent.value) {
      this.showFlight([null], "stock", `hand-${this.game.seat}`);
    }
    this.play("draw");
  }

  tapPile() {
    const { phase, offers } = this.game;
    const chosen = this.chosen.value;
    if (!this.isMine) return this.play("take");
    if (phase !== "draw") return this.discard();
    if (this.tray.isOpen) return this.playTray();
    const [first] = offers.takes;
    if (!first) return this.say(offers.why_no_take ?? "");
    const top = this.game.pile.top ?? "";
    if (this.isOpening && this.game.pile.taken === "by-melding") {
      this.choose([]);
      return this.tray.startTake(pick(this.hand.value, first.groups));
    }
    const goWithTop =
      chosen.length > 1 && chosen.every((held) => held.wild || rankOf(held.card) === rankOf(top));
    if (goWithTop && this.game.pile.taken === "by-melding")
      return this.confirmTake(`take ${codes(chosen)}`, first);
    if (offers.takes.length === 1) return this.confirmTake(first.move, first);
    this.choice.value = {
      title: t("Take the pile how?"),
      options: offers.takes.map(({ move, groups, onto }) => ({
        move,
        cards: [top, ...groups.flat()],
        label: onto ? t("onto the sequence with the {card}", { card: spoken(onto) }) : undefined,
      })),
      onChoose: (move) => this.confirmTake(move, first),
    };
  }

  private confirmTake(move: string, { brings }: TakeOffer) {
    const take = () => {
      this.showFlight([this.game.pile.top], "pile", `zone-${this.side?.side}`);
      this.play(move);
    };
    if (!this.game.is_strict && !brings.length) return take();
    const text =
      this.game.pile.taken === "never"
        ? t("This is a strict no-touch game.")
        : brings.length
          ? t("Besides the top card, it brings these.")
          : "";
    this.question.value = {
      title: t("Take the pile?"),
      text,
      cards: [brings],
      yes: t("Take it"),
      onYes: take,
    };
  }

  meld(cards = this.chosen.value, onto?: MeldView) {
    if (!cards.length && onto)
      return this.say(t("First tap the cards to add to the {meld}.", { meld: onto.label }));
    if (!cards.length) return this.say(t("First tap the cards to meld."));
    const zone = `zone-${this.side?.side}`;
    if (onto)
      return this.play(
        `meld ${codes(cards)} on ${onto.name}`,
        cards,
        `meld-${this.side?.side}-${onto.place}`,
      );
    const isPlaying = this.isMine && this.game.phase === "play";
    if (this.isOpening && (isPlaying || this.tray.isOpen)) {
      this.tray.add(cards);
      return this.choose([]);
    }
    const ranks = byRank(cards.filter((held) => !held.wild)).length;
    if (isPlaying && (this.game.has_choices || ranks > 1)) return this.arrange(cards, zone);
    if (!this.isOpening && !ranks) return this.say(t("Tap the meld that is to get the wild."));
    this.play(`meld ${codes(cards)}`, cards, zone);
  }

  /** Whether a meld of the player's side is lit up for the chosen cards. */
  invites = (meld: MeldView) =>
    this.chosen.value.length > 0 && this.chosen.value.every((held) => held.joins.includes(meld.place));

  /** Where the cards could go to several melds, the server says which. */
  private async arrange(cards: OwnCard[], zone: string) {
    if (this.sent.value) return;
    const waiting: OwnCard[] = [];
    this.sent.value = waiting; // so that a second tap asks nothing
    const reply = await this.ask({ type: "arrange", cards: codes(cards), ...this.position });
    if (this.sent.value !== waiting) return;
    this.sent.value = null;
    if (reply.type === "error") this.say(reply.message);
    if (reply.type !== "arrangements") return;
    const [only, ...others] = reply.choices;
    const onChoose = (move: string) => this.play(move, cards, zone);
    if (only && !others.length) return onChoose(only.move);
    this.choice.value = { title: t("Where do they go?"), options: reply.choices, onChoose };
  }

  playTray() {
    this.play(this.tray.move);
  }

  /** Several of one rank will do, since a stack is chosen whole. */
  get discardable(): OwnCard | undefined {
    return byRank(this.chosen.value).length === 1 ? this.chosen.value[0] : undefined;
  }

  discard(held = this.discardable) {
    if (this.tray.isOpen) return this.say(t("First lay your opening down, or put it back."));
    if (!held)
      return this.say(
        this.chosen.value.length ? t("Tap just one card to discard.") : t("Tap the card to discard."),
      );
    if (held.why_no_discard && !this.game.offers.go_out) return this.say(held.why_no_discard);
    const discard = () => this.play(`discard ${held.card}`, [held], "pile");
    const word = rankWord(rankOf(held.card));
    const text = held.wild ? t("It is wild.") : held.fits && t("It fits one of your side’s melds.");
    const hasChoice = this.isMine && this.game.phase === "play" && this.hand.value.length > 1;
    if (!text || !hasChoice || !preferences.value.confirmDiscards || this.hint.value || this.game.lesson)
      return discard();
    this.question.value = {
      title: t("Discard the {rank}?", { rank: word }),
      text,
      yes: t("Discard it"),
      onYes: discard,
    };
  }

  async askForHint() {
    const reply = await this.ask({ type: "hint", ...this.position });
    if (reply.type === "error") this.say(reply.message);
    if (reply.type !== "hint") return;
    this.tray.clear();
    this.choose(pick(this.hand.value, [reply.cards]).flat());
    this.hint.value = reply;
  }

  async why(about: "pile" | "going-out"): Promise<string> {
    const reply = await this.ask({ type: "why", about, ...this.position });
    return reply.type === "explanation" ? reply.text : reply.type === "error" ? reply.message : "";
  }

  goOut() {
    const cards = this.game.offers.way_out;
    const onYes = () => this.send("go-out");
    if (!this.game.is_strict) return onYes();
    const text = t("These are the cards that you will meld. Check them against the twist.");
    this.question.value = { title: t("Go out like this?"), text, cards, yes: t("Go out"), onYes };
  }

  cut(share: number) {
    this.commit({ type: "cut", share, ...this.position }, []);
  }

  /** Some of these moves may come out of turn. */
  playExtra(move: string) {
    this.commit({ type: "play", move, ...this.position }, []);
  }

  send(type: "undo" | "go-out") {
    this.commit({ type, ...this.position }, []);
  }

  /** The cards leave the hand at once, and come back if the move is refused. */
  play(move: string, cards: OwnCard[] = [], to?: string) {
    if (this.sent.value) return;
    if (!this.isMine && this.game.to_act)
      return this.say([t("Wait for your turn."), this.game.prompt].join(" "));
    if (to && cards[0] && this.game.phase === "play")
      this.showFlight(
        cards.map((held) => held.card),
        cards[0],
        to,
      );
    this.commit({ type: "play", move, ...this.position }, cards);
  }

  private async commit(command: Command, cards: OwnCard[]) {
    if (this.sent.value) return;
    this.sent.value = cards;
    const reply = await this.ask(command);
    if (reply.type !== "error") return;
    this.sent.value = null;
    this.say(reply.message);
  }
}
