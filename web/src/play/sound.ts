import { preferences } from "../preferences";

const TUNES = {
  card: { notes: [210], length: 0.05, volume: 0.1 },
  meld: { notes: [330, 392], length: 0.09, volume: 0.06 },
  canasta: { notes: [523, 659, 784, 1047], length: 0.2, volume: 0.06 },
  turn: { notes: [659, 880], length: 0.35, volume: 0.07 },
};

let audio: AudioContext | undefined;

// Browsers allow sound only after a tap or a key.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (!preferences.value.sound) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  });
}

export function sound(name: keyof typeof TUNES) {
  if (audio?.state !== "running" || !preferences.value.sound) return;
  const { notes, length, volume } = TUNES[name];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * length * 0.45;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setValueAtTime(volume, start);
    level.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
