/** What the player is waiting for on this device. */

import { mount } from "svelte";
import { SvelteMap } from "svelte/reactivity";
import Downloading from "./Downloading.svelte";
import type { Download } from "./messages";

export interface Waiting {
  /** Python has given its first answer. */
  started: boolean;
  /** The page that made each request that has no answer yet. */
  requests: Map<number, string>;
  job: boolean;
  downloads: Record<"app" | "search", Download | null>;
}

export const waiting: Waiting = $state({
  started: false,
  requests: new SvelteMap(),
  job: false,
  downloads: { app: null, search: null },
});

let shown = false;

export function showWaiting(retry: () => void): void {
  if (!shown) mount(Downloading, { target: document.body, props: { waiting, retry } });
  shown = true;
}
