/** Runs when the page is built. `hearts.pages` makes whole documents of what it returns. */

import { render } from "svelte/server";
import PrerenderedBoard from "../analysis/Prerendered.svelte";
import type { Schemas } from "../api/types";
import { usualLevel } from "../home/deal";
import FirstScreen from "../home/FirstScreen.svelte";
import RulesScreen from "../rules/RulesScreen.svelte";
import { LANGUAGE_NAMES, prerenderIn, type Language } from "../words/words.svelte";
import { prerenderedPath } from "./addresses";
import { prerenderAt } from "./router.svelte";
import routes from "./routes.json";
import { DEFAULT_RULES } from "./settings.svelte";

/** Takes each preset's rulebook, and returns the routes and the HTML by path and language. */
export async function prerender(books: Record<string, Schemas["Rulebook"]>) {
  const bodies: Record<string, Record<string, string>> = {};
  const presets = Object.keys(books);

  for (const language of Object.keys(LANGUAGE_NAMES) as Language[]) {
    await prerenderIn(language);
    const draw = (path: string, page: () => { body: string }) => {
      prerenderAt(path);
      // Nothing is hydrated, so Svelte's markers are of no use.
      (bodies[path] ??= {})[language] = page().body.replace(/<!--.*?-->/g, "");
    };
    const next = { rules: books[DEFAULT_RULES].rules, levels: [usualLevel()] };
    const rulesPath = prerenderedPath(`/rules/${DEFAULT_RULES}`, language);
    draw("/", () => render(FirstScreen, { props: { next, rulesPath } }));
    draw("/board", () => render(PrerenderedBoard));
    for (const [preset, book] of Object.entries(books))
      draw(`/rules/${preset}`, () => render(RulesScreen, { props: { book, presets } }));
  }
  return { routes, bodies };
}
