/** The first screen's switch. Each of its sides keeps the house rules that were chosen on it. */

import { DEFAULT_RULES, settings } from "../app/settings.svelte";

const WINDOWS_RULES = "classic";

const isWindows = (code: string) => code.split(".")[0] === WINDOWS_RULES;

export function playsWindowsRules(): boolean {
  return isWindows(settings.rulesCode);
}

export function switchWindowsRules(on: boolean): void {
  const kept = settings.switchedOffRulesCode;
  const plain = on ? WINDOWS_RULES : DEFAULT_RULES;
  settings.switchedOffRulesCode = settings.rulesCode;
  settings.rulesCode = isWindows(kept) === on ? kept : plain;
}
