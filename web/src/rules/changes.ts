import type { RuleChoice } from "../protocol";

/** Options by group, as in a rule file. */
export type Changes = Record<string, Record<string, unknown>>;

export function withChanges(choice: RuleChoice, changes: Changes): RuleChoice {
  const options: Changes = { ...choice.options };
  for (const [group, values] of Object.entries(changes)) options[group] = { ...options[group], ...values };
  return { ...choice, options };
}

export function hasChanges(choice: RuleChoice): boolean {
  return Object.keys(choice.options ?? {}).length > 0;
}
