/** The words of the chosen language, from the catalogue that Python reads too. */

import type { Phrase } from "../api/types";
import { inLanguage } from "../app/addresses";
import { settings } from "../app/settings.svelte";
import { fill, type Args, type Catalogue } from "./fill";
import { COURSE_WORDS, LATER_WORDS } from "./later";
import { withPhraseBreaks } from "./phrases";

export const LANGUAGE_NAMES = { ja: "日本語", en: "English" };
export type Language = keyof typeof LANGUAGE_NAMES;

const FILES = import.meta.glob<Catalogue[string]>(
  [
    "../../../src/hearts/locales/*/*.json",
    // Only the terminal says these.
    "!../../../src/hearts/locales/*/{arena,cli,play,serve}.json",
  ],
  { import: "default" },
);

let current = $state.raw({ language: "en" as Language, catalogue: {} as Catalogue });
let wanted: Language;
let completing: Promise<void> | undefined;
let studying: Promise<void> | undefined;

export function language(): Language {
  return current.language;
}

export function t(key: string, args?: Args): string {
  return fill(current.catalogue, key, args);
}

export function hasWords(key: string): boolean {
  const [area, name] = key.split(/\.(.*)/);
  return current.catalogue[area]?.[name] !== undefined;
}

/** A phrase that the server sent. */
export function say(phrase: Phrase): string {
  return t(phrase.key, phrase.args);
}

export function listed(items: string[]): string {
  return items.join(t("common.comma"));
}

/** Loads the words of the first screen, in the language that `early.js` chose. */
export function startWords(): Promise<void> {
  // A reload must not ask again for a language that has been changed since.
  const search = location.search.replace(/[?&]lang=[^&]*/, "").replace(/^&/, "?");
  history.replaceState(null, "", location.pathname + search + location.hash);
  return show(document.documentElement.lang as Language, false);
}

/** Every page but the first screen waits for this. */
export function allWords(): Promise<void> {
  return (completing ??= show(wanted, true));
}

/** The course and the puzzles wait for this as well. */
export function courseWords(): Promise<void> {
  return (studying ??= allWords().then(() => show(wanted, true)));
}

export function setLanguage(chosen: Language): void {
  settings.language = chosen;
  void show(chosen, true);
}

/** Gives a page that is being prerendered its words. */
export async function prerenderIn(chosen: Language): Promise<void> {
  current = { language: chosen, catalogue: await catalogueOf(chosen, true) };
}

async function show(chosen: Language, whole: boolean): Promise<void> {
  wanted = chosen;
  const catalogue = await catalogueOf(chosen, whole);
  // Another language was chosen meanwhile, and has come first.
  if (chosen !== wanted && chosen !== current.language) return;
  const needsBreaks = chosen === "ja" && !CSS.supports("word-break", "auto-phrase");
  current = { language: chosen, catalogue: needsBreaks ? withPhraseBreaks(catalogue) : catalogue };
  document.documentElement.lang = chosen;
  history.replaceState(null, "", inLanguage(location.href, chosen));
}

async function catalogueOf(chosen: Language, whole: boolean): Promise<Catalogue> {
  const isWanted = (path: string) =>
    COURSE_WORDS.test(path) ? !!studying : whole || !LATER_WORDS.test(path);
  const paths = Object.keys(FILES).filter((path) => path.includes(`/${chosen}/`) && isWanted(path));
  const areas = paths.map(async (path) => [path.replace(/.*\/|\.json$/g, ""), await FILES[path]()]);
  return Object.fromEntries(await Promise.all(areas));
}
