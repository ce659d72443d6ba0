import { computed } from "@preact/signals";
import { screen } from "../ui/useSize";

/** A tablet or desktop (wide, tall) or a phone (sideways, upright). layouts.css arranges the table for each. */
export const shape = computed(() => {
  const { width, height } = screen.value;
  if (width >= 1000 && height >= 620 && width > height) return "wide";
  if (width >= 740 && height >= 800) return "tall";
  return width >= 620 && width > height * 1.15 ? "sideways" : "upright";
});

export const isPhone = computed(() => shape.value === "upright" || shape.value === "sideways");
