import { signal } from "@preact/signals";

const FILES = import.meta.glob<string>("../art/courts/*.svg", { eager: true, import: "default" });

/** The address of each court figure that has arrived, by its card. */
export const courts = signal<Record<string, string>>({});

let isFetching = false;

/** Call this once a card is on the screen. The figures are heavy, so they wait for the fonts too. */
export async function fetchCourts() {
  if (isFetching) return;
  isFetching = true;
  await document.fonts.ready;
  for (const [path, address] of Object.entries(FILES)) {
    const image = new Image();
    image.onload = () => (courts.value = { ...courts.value, [path.slice(-6, -4)]: address });
    image.onerror = () => (isFetching = false); // the next court card tries again
    image.src = address;
  }
}
