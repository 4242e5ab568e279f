/** The little that must be there before the first screen. The rest of the folder comes after it. */

import { takenOver } from "../app/takeover";
import { allWords } from "../words/words.svelte";

/** Chromium's offer to install, which it makes once and early. */
export const native = $state<{ offer?: Event & { prompt?(): Promise<unknown> } }>({});

export function startApp(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault(); // Or the browser would show a bar of its own, even over a game.
    native.offer = event;
  });
  // Without its script the site still works, and the next visit tries again.
  void takenOver
    .then(() => Promise.all([import("./app.svelte"), allWords()]))
    .then(([{ run }]) => run(), console.warn);
}
