/** How cards, points and rules are named, wherever they appear. */

import type { RulesInfo } from "../api/types";
import { language, say, t } from "./words.svelte";
import { rankText, suitOf } from "../cards/card";

/** For a screen reader: "queen of spades". */
export function cardName(card: string): string {
  const rank = "JQKA".includes(card[0]) ? t(`app.rank-${card[0]}`) : rankText(card);
  return t("app.card", { rank, suit: t(`common.suit-${suitOf(card)}`) });
}

/** A heart is −1 and a moon +26 under `show_minus`; otherwise they are 1 and −26. */
export function pointsText(rules: RulesInfo, points: number): string {
  return signedPoints(rules.options.show_minus, points);
}

export function signedPoints(minus: boolean, points: number): string {
  const shown = minus ? -points : points;
  if (shown < 0) return `−${-shown}`;
  return shown && minus ? `+${shown}` : String(Math.abs(shown));
}

export function presetName(rules: RulesInfo): string {
  return t(`preset.${rules.preset}`);
}

/** The preset's name, with any differences from it. */
export function rulesTitle(rules: RulesInfo): string {
  const [name, differences] = [presetName(rules), differencesText(rules)];
  return differences ? t("chooser.with", { name, differences }) : name;
}

export function differencesText(rules: RulesInfo): string {
  // One difference may hold a list of cards, so commas cannot part them.
  const texts = rules.differences.map(say);
  return texts.length ? texts.reduceRight((rest, first) => t("change.then", { first, rest })) : "";
}

export function placeText(rank: number): string {
  const form = new Intl.PluralRules(language(), { type: "ordinal" }).select(rank);
  return t(`app.place-${form}`, { rank });
}

/** Swedish dates are written as 2026-12-31, and unlike `toISOString` in the local time zone. */
export function isoDate(date = new Date()): string {
  return new Intl.DateTimeFormat("sv").format(date);
}

export function dateText(seconds: number): string {
  const format = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" } as const;
  return new Date(seconds * 1000).toLocaleString(language(), format);
}
