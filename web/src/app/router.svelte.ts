import { addressOf, pathAt } from "./addresses";

const here = () => pathAt(location.href) ?? location.pathname;

let path = $state(here());

addEventListener("popstate", () => (path = here()));

export function currentPath(): string {
  return path;
}

export function go(to: string, { replace = false } = {}): void {
  open(addressOf(to), replace);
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
  if (pathAt(link.href) === null) return;
  event.preventDefault();
  open(link.href, false);
}

function open(address: string, replace: boolean): void {
  history[replace ? "replaceState" : "pushState"](null, "", address);
  path = here();
  scrollTo(0, 0);
}
