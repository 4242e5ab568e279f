import { addressOf, inLanguage, languageAt, pathAt } from "./addresses";

const here = () => pathAt(location.href) ?? location.pathname;

let path = $state(import.meta.env.SSR ? "/" : here());

let visits = 0;

addEventListener("popstate", () => {
  visits++;
  path = here();
  // Back must not undo a change of language at the next reload.
  history.replaceState(null, "", inLanguage(location.href, document.documentElement.lang));
});

export function currentPath(): string {
  return path;
}

/** Says which page is being prerendered, where there is no address bar. */
export function prerenderAt(shown: string): void {
  path = shown;
}

export function go(to: string, { replace = false } = {}): void {
  open(addressOf(to), replace);
}

/** Goes where some work leads, if anywhere, unless the player has gone elsewhere meanwhile. */
export async function goAfter(
  work: () => Promise<string | undefined>,
  { replace = false } = {},
): Promise<void> {
  const from = visits;
  const to = await work();
  if (to && visits === from) go(to, { replace });
}

/** Give the open page another path, for a reload or a copied link, without opening it anew. */
export function showAddress(shown: string): void {
  history.replaceState(null, "", addressOf(shown));
}

/** Follow a plain click on one of our own links without loading the page again. */
export function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute("download"))
    return;
  const named = languageAt(link.href);
  if (pathAt(link.href) === null || (named && named !== document.documentElement.lang)) return;
  event.preventDefault();
  open(link.href, false);
}

function open(address: string, replace: boolean): void {
  visits++;
  history[replace ? "replaceState" : "pushState"](null, "", address);
  path = here();
  // A phone's own Share button would send the address of the page that was loaded first.
  document.querySelector("link[rel=canonical]")?.remove();
  scrollTo(0, 0);
}
