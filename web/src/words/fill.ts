/** Putting a phrase into words, as `hearts.locales` does in Python. */

import type { Phrase } from "../api/types";

export type Catalogue = Record<string, Record<string, string | { one: string; other: string }>>;
export type Args = Record<string, unknown>;

export function fill(catalogue: Catalogue, key: string, args: Args = {}): string {
  const [area, name] = key.split(/\.(.*)/);
  const entry = catalogue[area]?.[name];
  if (entry === undefined) {
    console.error(`No words for ${key}`);
    return key;
  }
  const sentence = typeof entry === "string" ? entry : args.count === 1 ? entry.one : entry.other;
  return sentence.replace(/\{(\w+)\}/g, (_, slot: string) => inWords(catalogue, args[slot]));
}

function inWords(catalogue: Catalogue, argument: unknown): string {
  if (Array.isArray(argument)) {
    return argument.map((item) => inWords(catalogue, item)).join(fill(catalogue, "common.comma"));
  }
  if (typeof argument !== "object" || argument === null) return String(argument);
  const phrase = argument as Phrase;
  return fill(catalogue, phrase.key, phrase.args);
}
