/** One's own name and portrait, as friends see them. */

import { settings } from "../app/settings.svelte";
import { PORTRAITS } from "../table/portraits";

/** It is undefined until one is chosen. */
export function ownPortrait(): number | undefined {
  return PORTRAITS.find((portrait) => portrait === settings.portrait);
}

export function ownProfile(): { name: string; portrait?: number } {
  return { name: settings.name, portrait: ownPortrait() };
}
