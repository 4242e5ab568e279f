/** How far this browser has come. A step is a scene, or the end of a part, by name. */

import { settings } from "../../app/settings.svelte";
import { recall, store } from "../../app/stored";

/** The place in one lesson. */
export interface Bookmark {
  progress: { at: string; done: string[] };
  moveTo: (step: string) => void;
  markDone: (step: string) => void;
}

const remembered = recall<{ at?: unknown; done?: unknown }>("lesson", {});

export const progress = $state({
  at: String(remembered.at ?? ""),
  done: Array.isArray(remembered.done) ? (remembered.done as string[]) : [],
});

/** Someone who has yet to learn the whole game, by the lesson or by playing one through. */
export function isNewcomer(): boolean {
  if (progress.done.includes("black-lady")) return false;
  return progress.done.length > 0 || !settings.hasFinishedGame;
}

/** Someone who left the lesson to try what its first part taught. */
export function knowsOnlyTheBasics(): boolean {
  return progress.done.includes("basics") && isNewcomer();
}

/** The page with all that there is to learn. `/learn` takes a newcomer straight to the lesson. */
export function learningPath(): string {
  return isNewcomer() ? "/course" : "/learn";
}

export function moveTo(step: string): void {
  progress.at = step;
  store("lesson", progress);
}

export function markDone(step: string): void {
  if (!progress.done.includes(step)) progress.done.push(step);
  store("lesson", progress);
}
