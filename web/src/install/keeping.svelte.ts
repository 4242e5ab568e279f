/** What has been done on this device to keep its data, and what the player has been offered. */

import { recall, store } from "../app/stored";

const ASK_AGAIN_MS = 7 * 24 * 3_600_000;

const FRESH = {
  /** There is something to lose. */
  used: false,
  /** The player has answered the offer to install, or in the app the offer to import. */
  offered: false,
  askedToPersist: 0,
};

export const memory = $state({ ...FRESH, ...recall("install", {}) });

export function remember(changes: Partial<typeof FRESH>): void {
  // Another tab may have stored more.
  store("install", Object.assign(memory, recall("install", {}), changes));
}

/** Browsers grant it to installed apps and to sites in regular use, so a refusal may not last. */
export function askToPersist({ again = false } = {}): void {
  if (!again && Date.now() - memory.askedToPersist < ASK_AGAIN_MS) return;
  remember({ askedToPersist: Date.now() });
  void navigator.storage?.persist?.();
}
