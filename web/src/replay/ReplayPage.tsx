import { signal, useSignal } from "@preact/signals";
import { call, useLoaded } from "../net/http";
import type { Replay } from "../protocol";
import { go } from "../router";
import { DeadEnd } from "../ui/Page";
import { Replayer } from "./Replayer";

const FROM_FILE = "file";
const LARGEST_RECORD = 5_000_000;
const file = signal<File | undefined>(undefined);

export function openRecord(chosen: File | undefined) {
  file.value = chosen;
  if (chosen) go(`/r/${FROM_FILE}/0`);
}

async function load(game: string, round: number): Promise<Replay> {
  if (game !== FROM_FILE) return call(`/games/${game}/rounds/${round}`);
  if (!file.value) throw new Error("Open the record again from the home screen.");
  if (file.value.size > LARGEST_RECORD) throw new Error("The record is larger than the limit of 5 MB.");
  return call(round ? `/replays?round=${round}` : "/replays", file.value);
}

export function ReplayPage({
  game,
  round: first,
  startAt,
}: {
  game: string;
  round: number;
  startAt: number;
}) {
  const round = useSignal(first);
  const { data, problem } = useLoaded(() => load(game, round.value), [game, round.value]);
  const showRound = (number: number) => {
    history.replaceState(null, "", `/r/${game}/${number}`);
    round.value = number;
  };
  if (problem) return <DeadEnd message={problem} />;
  return data ? (
    <Replayer
      key={data.round}
      replay={data}
      showRound={showRound}
      startAt={data.round === first ? startAt : 0}
    />
  ) : null;
}
