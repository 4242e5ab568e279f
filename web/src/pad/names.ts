/** The names of the people at a pad. */

import type { Pad } from "../api/pads";
import { recall, store } from "../app/stored";
import { t } from "../words/words.svelte";
import { sideNames } from "./sides";

export const rememberedNames = () => recall<string[]>("pad-names", []);

export const rememberNames = (names: string[]) => store("pad-names", names);

export const usualName = (seat: number) => t("pad.usual-name", { number: seat + 1 });

/** The first `count` names, with those left empty filled in. */
export function filledIn(names: string[], count: number): string[] {
  return Array.from({ length: count }, (_, seat) => names[seat]?.trim() || usualName(seat));
}

export function winText(pad: Pick<Pad, "names" | "rules">, winners: number[]): string {
  const names = sideNames(pad).filter((_, side) => winners.includes(side));
  const key = pad.rules.options.teams && names.length === 1 ? "pad.side-wins" : "pad.wins";
  return t(key, { names, count: names.length });
}

/** A long word may break in the middle. Left alone, it breaks before its last letter or two. */
export function withSoftHyphen(name: string): string {
  // A full-width space would begin the second line, where a plain one disappears.
  if (!/^\p{Script=Latin}{7,}$/u.test(name)) return name.replaceAll("\u3000", " ");
  const middle = Math.floor(name.length / 2);
  return `${name.slice(0, middle)}\u00ad${name.slice(middle)}`;
}
