/** The words of the chosen language, from the catalogue that Python reads too. */

import type { Phrase } from "../api/types";
import { inLanguage, languageAt } from "../app/addresses";
import { settings } from "../app/settings.svelte";
import { fill, type Args, type Catalogue } from "./fill";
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

function isLanguage(code: string | null): code is Language {
  return Object.hasOwn(LANGUAGE_NAMES, code ?? "");
}

export function startWords(): Promise<void> {
  // `hearts --lang ja` opens `/?lang=ja`.
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is read once
  const asked = new URLSearchParams(location.search).get("lang");
  const named = asked ?? languageAt(location.href) ?? null;
  if (isLanguage(named)) settings.language = named;
  if (asked) {
    const search = location.search.replace(/[?&]lang=[^&]*/, "").replace(/^&/, "?");
    history.replaceState(null, "", location.pathname + search + location.hash);
  }
  const preferred = navigator.languages.map((tag) => tag.slice(0, 2)).find(isLanguage);
  return load(settings.language ?? preferred ?? "en");
}

export function setLanguage(chosen: Language): void {
  settings.language = chosen;
  void load(chosen);
}

async function load(wanted: Language): Promise<void> {
  const paths = Object.keys(FILES).filter((path) => path.includes(`/${wanted}/`));
  const areas = await Promise.all(
    paths.map(async (path) => [path.replace(/.*\/|\.json$/g, ""), await FILES[path]()]),
  );
  const catalogue = Object.fromEntries(areas);
  const needsBreaks = wanted === "ja" && !CSS.supports("word-break", "auto-phrase");
  current = { language: wanted, catalogue: needsBreaks ? withPhraseBreaks(catalogue) : catalogue };
  document.documentElement.lang = wanted;
  history.replaceState(null, "", inLanguage(location.href, wanted));
}
