import { expect, test, vi } from "vitest";
import type { GameView } from "../protocol";
import { Playback } from "./playback";
import { sound } from "./sound";

vi.mock("./sound", () => ({ sound: vi.fn() }));
vi.mock("./flights", () => ({ flyEvent: vi.fn() }));
vi.stubGlobal("document", { hidden: true });

test("your turn chimes once, as it comes", () => {
  const playback = new Playback();
  const chimes = [2, 1, 1, 2, 1].map((to_act) => {
    vi.mocked(sound).mockClear();
    playback.add({ id: "g", round: 1, seat: 1, to_act, events: [] } as unknown as GameView);
    return vi.mocked(sound).mock.calls.flat();
  });
  expect(chimes).toEqual([[], ["turn"], [], [], ["turn"]]);
});
