import { batch, signal } from "@preact/signals";
import { byRank, rankOf } from "../cards/cards";
import { codes, type OwnCard } from "../cards/held";
import type { Reply } from "../net/socket";
import type { GameView } from "../protocol";

/** An opening that is being put together. Nobody else sees it until it is played. */
export class Tray {
  readonly groups = signal<OwnCard[][]>([]);
  /** The first group goes with the pile's top card. */
  readonly takesPile = signal(false);
  readonly verdict = signal<Reply | null>(null);

  constructor(
    private check: (move: string) => Promise<Reply>,
    private game: () => GameView,
  ) {}

  get isOpen(): boolean {
    return this.groups.value.length > 0;
  }

  get cards(): OwnCard[] {
    return this.groups.value.flat();
  }

  get points(): number {
    const top = this.takesPile.value ? this.game().pile.top_points : 0;
    return this.cards.reduce((sum, held) => sum + held.points, top);
  }

  get move(): string {
    return `${this.takesPile.value ? "take" : "meld"} ${this.groups.value.map(codes).join(" / ")}`;
  }

  startTake(groups: OwnCard[][]) {
    this.takesPile.value = true;
    this.set(groups);
  }

  /** Without `onto`, naturals join their rank's group, and a wild or two the last one. */
  add(cards: OwnCard[], onto?: number) {
    const groups = this.groups.value.map((group) => [...group]);
    for (const added of onto !== undefined || shareASequence(cards) ? [cards] : heaps(cards)) {
      const group = onto === undefined ? this.groupFor(added, groups) : groups[onto];
      if (group) group.push(...added);
      else groups.push([...added]);
    }
    this.set(groups);
  }

  private groupFor(added: OwnCard[], groups: OwnCard[][]): OwnCard[] | undefined {
    if (shareASequence(added)) return;
    const { staging } = this.game().offers;
    const rank = naturalRank(added);
    const usual = rank
      ? groups.find((group) => naturalRank(group) === rank && !shareASequence(group))
      : groups[groups.length - 1];
    const wantsItsOwn = rank
      ? added.length + (usual?.length ?? 0) > (staging?.second_meld_above ?? Infinity)
      : added.every((held) => held.melds_as.length);
    return wantsItsOwn && staging && added.length >= staging.smallest_meld ? undefined : usual;
  }

  putBack(index: number) {
    if (this.takesPile.value && index === 0) this.clear();
    else this.set(this.groups.value.filter((_, each) => each !== index));
  }

  clear() {
    this.takesPile.value = false;
    this.set([]);
  }

  /** The last verdict may have been about the connection, a pause or an older position. */
  checkAgain() {
    if (this.verdict.value?.type === "error") this.set([...this.groups.value]);
  }

  private async set(groups: OwnCard[][]) {
    batch(() => {
      this.groups.value = groups;
      this.verdict.value = null;
    });
    if (!groups.length) return;
    const verdict = await this.check(this.move);
    if (this.groups.value === groups) this.verdict.value = verdict;
  }
}

/** One card each of several ranks, which the server says could be in one meld. */
function shareASequence(cards: OwnCard[]): boolean {
  const [first, ...others] = cards.filter((held) => !held.wild);
  if (!first || !others.length || byRank([first, ...others]).length <= others.length) return false;
  return first.melds_as.some((kind) => others.every((held) => held.melds_as.includes(kind)));
}

/** A heap for each rank, with the wilds evening them out. */
function heaps(cards: OwnCard[]): OwnCard[][] {
  const ranks = byRank(cards.filter((held) => !held.wild));
  if (!ranks.length) return [cards];
  for (const wild of cards.filter((held) => held.wild)) {
    ranks.reduce((a, b) => (b.length < a.length ? b : a)).push(wild);
  }
  return ranks;
}

function naturalRank(group: OwnCard[]): string | undefined {
  const natural = group.find((held) => !held.wild);
  return natural && rankOf(natural.card);
}
