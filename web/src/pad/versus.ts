import { t } from "../words";

/** As in "Ann v Bob". */
export function versus(sides: string[]): string {
  return sides.reduce((one, other) => t("{one} v {other}", { one, other }));
}
