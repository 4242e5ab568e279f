/** Whether this tab could be reloaded just now without interrupting anybody. */

import { currentPath } from "../app/router.svelte";

const ONLY_READ = /^\/((daily|rules|statistics)(\/|$)|$)/;

let hidden = $state(document.hidden);
/** Whether the open page has been used since it came into view. */
let touched = $state(false);

document.addEventListener("visibilitychange", () => {
  hidden = document.hidden;
  touched = false;
});
for (const type of ["pointerdown", "keydown"])
  addEventListener(type, () => (touched = true), { capture: true });
$effect.root(() => {
  $effect(() => {
    currentPath();
    touched = false;
  });
});

export function isBetweenGames(): boolean {
  const [path, away] = [currentPath(), hidden];
  if (touched || document.querySelector("dialog[open]")) return false;
  if (!away) return path === "/";
  // Someone who always plays again never sees the first screen, but does put the phone away.
  return ONLY_READ.test(path) || document.querySelector("[data-phase=game-over]") !== null;
}
