import { call } from "../net/http";
import { preferences } from "../preferences";
import type { NewTable, Opponents, RuleChoice, TableLink } from "../protocol";
import { go } from "../router";
import { t } from "../words";

export async function openTable(table: NewTable) {
  go(`/t/${(await call<TableLink>("/tables", table)).link}`);
}

export function playNow(
  rules: RuleChoice = preferences.value.rules,
  bots: Opponents = preferences.value.bots,
) {
  return openTable({ name: preferences.value.name || t("You"), rules, bots });
}
