/** How far this browser has come. A step is a scene, or the end of a part, by name. */

import { recall, store } from "../../app/stored";

const remembered = recall<{ at?: unknown; done?: unknown }>("lesson", {});

export const progress = $state({
  at: String(remembered.at ?? ""),
  done: Array.isArray(remembered.done) ? (remembered.done as string[]) : [],
});

export function moveTo(step: string): void {
  progress.at = step;
  store("lesson", progress);
}

export function markDone(step: string): void {
  if (!progress.done.includes(step)) progress.done.push(step);
  store("lesson", progress);
}
