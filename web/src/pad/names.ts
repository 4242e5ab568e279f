/** The names of the people at a pad. */

import { recall, store } from "../app/stored";
import { t } from "../words/words.svelte";

export const rememberedNames = () => recall<string[]>("pad-names", []);

export const rememberNames = (names: string[]) => store("pad-names", names);

export const usualName = (seat: number) => t("pad.usual-name", { number: seat + 1 });

/** The first `count` names, with those left empty filled in. */
export function filledIn(names: string[], count: number): string[] {
  return Array.from({ length: count }, (_, seat) => names[seat]?.trim() || usualName(seat));
}

export function winText(names: string[], winners: number[]): string {
  return t("pad.wins", { names: winners.map((seat) => names[seat]), count: winners.length });
}

/** A long word may break in the middle. Left alone, it breaks before its last letter or two. */
export function withSoftHyphen(name: string): string {
  if (!/^\p{Script=Latin}{7,}$/u.test(name)) return name;
  const middle = Math.floor(name.length / 2);
  return `${name.slice(0, middle)}\u00ad${name.slice(middle)}`;
}
