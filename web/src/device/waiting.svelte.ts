/** What the player is waiting for on this device. */

import { mount } from "svelte";
import Downloading from "./Downloading.svelte";
import type { Download } from "./messages";

export interface Waiting {
  requests: number;
  job: boolean;
  downloads: Record<"app" | "search", Download | null>;
}

export const waiting: Waiting = $state({
  requests: 0,
  job: false,
  downloads: { app: null, search: null },
});

let shown = false;

export function showWaiting(retry: () => void): void {
  if (!shown) mount(Downloading, { target: document.body, props: { waiting, retry } });
  shown = true;
}
