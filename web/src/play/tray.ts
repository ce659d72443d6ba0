import { batch, signal } from "@preact/signals";
import { rankOf } from "../cards/cards";
import type { Reply } from "../net/socket";
import type { GameView } from "../protocol";
import { intoGroups, looksLikeSequence, notation, type OwnCard } from "./phrasing";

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

  get move(): string {
    return `${this.takesPile.value ? "take" : "meld"} ${notation(this.groups.value)}`;
  }

  startTake(groups: OwnCard[][]) {
    this.takesPile.value = true;
    this.set(groups);
  }

  /** Without `onto`, naturals join their rank's group, and a wild or two the last one. */
  add(cards: OwnCard[], onto?: number) {
    const { has_sequences, has_choices } = this.game();
    const groups = this.groups.value.map((group) => [...group]);
    const isWhole = onto !== undefined || (has_sequences && looksLikeSequence(cards));
    for (const added of isWhole ? [cards] : intoGroups(cards)) {
      const rank = naturalRank(added);
      const usual = rank
        ? groups.findIndex((group) => naturalRank(group) === rank && !looksLikeSequence(group))
        : groups.length - 1;
      const standsAlone =
        has_choices && added.length > 2 && (!rank || added.length + (groups[usual]?.length ?? 0) > 7);
      const index = onto ?? (isWhole || standsAlone ? -1 : usual);
      if (groups[index]) groups[index].push(...added);
      else groups.push(added);
    }
    this.set(groups);
  }

  putBack(index: number) {
    if (this.takesPile.value && index === 0) this.clear();
    else this.set(this.groups.value.filter((_, each) => each !== index));
  }

  clear() {
    this.takesPile.value = false;
    this.set([]);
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

function naturalRank(group: OwnCard[]): string | undefined {
  const natural = group.find((held) => !held.wild);
  return natural && rankOf(natural.card);
}
