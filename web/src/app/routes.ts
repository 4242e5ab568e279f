/**
 * `routes.json` lists every page but the first screen, for this router and for the HTML files.
 * A page's path is `/folder`, followed by whatever its `takes` pattern matches.
 */

import type { Component } from "svelte";
import Home from "../home/Home.svelte";
import { allWords } from "../words/words.svelte";
import ROUTES from "./routes.json";

/** A page is given what follows its folder: an id, a rules code, or nothing. */
type Page = Component<{ arg: string }>;

const PAGES = import.meta.glob<Page>(["../**/{*Page,New*}.svelte", "!../ui/*"], {
  import: "default",
});

export async function pageAt(path: string): Promise<{ page: Page; arg: string } | null> {
  if (path === "/") return { page: Home as Component, arg: "" };
  const [folder, ...segments] = path.replace(/^\/|\/$/g, "").split("/");
  const rest = segments.join("/");
  const route = ROUTES.find(
    (each) => each.folder === folder && new RegExp(`^(?:${each.takes ?? ""})$`).test(rest),
  );
  if (!route) return null;
  const [page] = await Promise.all([PAGES[`../${route.page}.svelte`](), allWords()]);
  return { page, arg: decoded(rest) };
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
