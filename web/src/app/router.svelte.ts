let path = $state(location.pathname);

addEventListener("popstate", () => (path = location.pathname));

export function currentPath(): string {
  return path;
}

export function go(to: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", to);
  path = location.pathname;
  scrollTo(0, 0);
}

/** Give the open page another address, for a reload or a copied link, without opening it anew. */
export function showAddress(address: string): void {
  history.replaceState(null, "", address);
}

/** Follow a plain click on one of our own links without loading the page again. */
export function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute("download"))
    return;
  if (link.origin !== location.origin || link.pathname.startsWith("/api/")) return;
  event.preventDefault();
  go(link.pathname + link.search + link.hash);
}
